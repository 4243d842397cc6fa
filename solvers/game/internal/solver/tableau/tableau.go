// Package tableau guesses the optimal basis of a matrix game by the simplex method, in floats or in any longer precision.
//
// The column player wants the least v such that A·y ≤ v, with y ≥ 0 summing to 1. The variables are
// the rows' slacks and y, and each goes by the number of the constraint that keeps it from being negative.
//
// Products are rounded before they are added, so that no platform fuses them and every one guesses alike.
package tableau

import (
	"math"
	"math/big"
	"slices"
)

// A Tableau gives each of m basic variables as an affine function of the n others.
// A last row does so for the objective, and a last column holds the constants.
type Tableau struct {
	m, n        int
	entries     arithmetic
	basic, free []int
	// dual is set while it is the opponent's tableau, in which just the other variables are basic.
	dual bool
	// noise is the least number that is not taken for rounding error, where payoffs differ by about 1.
	noise float64
	// accuracy is how far below zero Optimize may leave a constant or a cost.
	accuracy float64
	// enough is an objective so low that a feasible basis need go no further.
	enough float64

	// values holds the constants as the ratio test sees them: perturbed, and never far below zero.
	values []float64
	// cost is the last row. length is that of each column's edge, as it was when last measured.
	cost, length []float64
	pivots       int
	progress     func(done float64)
}

// A Shape is the size of a game, and how its constraints are numbered.
type Shape struct {
	Rows, Cols int
	// FirstRow and FirstCol are the numbers of the constraints of row 0 and of column 0.
	FirstRow, FirstCol int
	// Dual says that bases are to be told by the active constraints of the row player, who has just the others.
	Dual bool
}

// An arithmetic holds a tableau's entries, column by column, and pivots on them.
type arithmetic interface {
	// column returns a column in floats, which last until the next call.
	column(j int) []float64
	// row fills a buffer with a row.
	row(i int, buffer []float64)
	// pivot solves a row for the variable of a column, and puts the result into the other rows.
	// Every column must be asked for at least once in each run of [delayed] pivots.
	pivot(leave, enter int)
	// rewrite applies an affine map to the entries, which then make columns of the given height.
	// The map may be given them in several parts, each with what stands for 1 in it.
	rewrite(height int, change func(entries []float64, one float64))
}

// InFloats returns the tableau of a game at a pure strategy. It has load put each A[i][j] in place i + j·height.
func InFloats(s Shape, load func(payoffs []float64, height int), progress func(done float64)) *Tableau {
	f := &floats{entries: make([]float64, (s.Rows+1)*(s.Cols+1))}
	f.reshape(s.Rows + 1)
	load(f.entries, f.height)
	return start(s, f, 0x1p-42, progress)
}

// InLimbs is InFloats with a number of binary places, a multiple of [LimbBits] up to [MostPlaces].
// The payoffs come times 2^places.
func InLimbs(s Shape, places int, payoff func(i, j int) *big.Int, progress func(done float64)) *Tableau {
	return start(s, newLimbs(s.Rows, s.Cols, places/LimbBits, payoff), math.Ldexp(1, 20-places), progress)
}

// start sets up the vertex at which the column player plays the safest pure strategy c, answered by row r.
// Then y[c] = 1 − Σ y[j], and v = A[r]·y + slack[r].
func start(s Shape, payoffs arithmetic, noise float64, progress func(float64)) *Tableau {
	m, n := s.Rows, s.Cols
	t := &Tableau{m: m, n: n, entries: payoffs, dual: s.Dual, noise: noise, accuracy: noise, enough: math.Inf(-1), progress: progress}
	t.basic, t.free = make([]int, m), make([]int, n)
	r, c, safest := 0, 0, math.Inf(1)
	for j := range n {
		column, top := payoffs.column(j), 0
		for i, x := range column[:m] {
			if x > column[top] {
				top = i
			}
		}
		if column[top] < safest {
			r, c, safest = top, j, column[top]
		}
		t.free[j] = s.FirstCol + j
	}
	for i := range m {
		t.basic[i] = s.FirstRow + i
	}
	t.basic[r], t.free[c] = t.free[c], t.basic[r]
	payoffs.rewrite(m+1, func(entries []float64, one float64) {
		pure, constants := entries[c*(m+1):][:m+1], entries[n*(m+1):]
		for j := range n {
			if column := entries[j*(m+1):][:m+1]; j != c {
				cost := column[r] - pure[r]
				for i, x := range pure {
					column[i] = cost - (column[i] - x)
				}
				column[r] = -one
			}
		}
		top := pure[r]
		for i, x := range pure {
			constants[i], pure[i] = top-x, one
		}
		constants[r], pure[r] = one, 0
	})
	t.measure()
	return t
}

// Active returns which constraints are active in the basis.
func (t *Tableau) Active() []bool {
	active := slices.Repeat([]bool{t.dual}, t.m+t.n)
	for _, constraint := range t.free {
		active[constraint] = !t.dual
	}
	return active
}

// MoveTo pivots to the basis with the given active constraints, and reports whether it got there.
// It stops short of one that is singular in this precision.
func (t *Tableau) MoveTo(active []bool) (arrived bool) {
	arrived = true
	for j := range t.n {
		if active[t.free[j]] != t.dual {
			continue
		}
		column := t.entries.column(j)
		leave, pivot := -1, t.noise*edgeLength(column)
		for i, constraint := range t.basic {
			if active[constraint] != t.dual && math.Abs(column[i]) > pivot {
				leave, pivot = i, math.Abs(column[i])
			}
		}
		if leave < 0 {
			arrived = false
			continue
		}
		t.pivot(leave, j)
	}
	return arrived
}

// Loosen changes the aim, at a feasible basis: it is now to get some slack into the tied constraints that are active,
// while the other active ones stay so. The other tied ones are known to have no slack. The tableau must not be dual.
func (t *Tableau) Loosen(tied []bool) {
	// Long edges magnify the errors, and those that are cleared here can no longer show it.
	t.measure()
	t.noise *= max(1, slices.Max(t.length)/float64(t.m))
	t.entries.rewrite(t.m+1, func(entries []float64, one float64) {
		for j, constraint := range t.free {
			column := entries[j*(t.m+1):][:t.m+1]
			column[t.m] = -one
			if !tied[constraint] {
				clear(column)
			}
		}
		constants := entries[t.n*(t.m+1):]
		for i, constraint := range t.basic {
			if tied[constraint] {
				constants[i] = 0
			}
		}
		constants[t.m] = 0
	})
	t.accuracy, t.enough = t.noise, -math.Sqrt(t.noise)
	t.measure()
}

// Correct replaces the constants and the costs of a tableau in floats: for each constraint, by the slack in it of the player
// for whom it is not active. They may all be magnified alike, which lets Optimize see finer detail than before.
// It then stops at half the digits, because the next correction does better than pivots on noise.
func (t *Tableau) Correct(slacks []float64, progress func(done float64)) {
	t.accuracy, t.pivots, t.progress = math.Sqrt(t.noise), 0, progress
	t.entries.rewrite(t.m+1, func(entries []float64, _ float64) {
		for i, constraint := range t.basic {
			entries[t.n*(t.m+1)+i] = slacks[constraint]
		}
		for j, constraint := range t.free {
			entries[j*(t.m+1)+t.m] = slacks[constraint]
		}
	})
	t.measure()
}

// IsWellConditioned reports whether no edge is so long that it costs most of the digits.
func (t *Tableau) IsWellConditioned() bool {
	t.measure()
	return slices.Max(t.length)*t.noise < 0x1p-10
}

// transpose turns to the other player's tableau at the same basis. The constants and the costs change places,
// and the rest is the negative transpose.
func (t *Tableau) transpose() {
	m, n := t.m, t.n
	old := make([]float64, (m+1)*(n+1))
	t.entries.rewrite(n+1, func(entries []float64, _ float64) {
		copy(old, entries)
		for j := range n + 1 {
			for i, x := range old[j*(m+1):][:m+1] {
				if (i < m) == (j < n) {
					x = -x
				}
				entries[i*(n+1)+j] = x
			}
		}
	})
	t.m, t.n, t.basic, t.free, t.dual = n, m, t.free, t.basic, !t.dual
	t.measure()
}

// measure takes the costs and all the lengths afresh.
func (t *Tableau) measure() {
	t.cost, t.length = make([]float64, t.n+1), make([]float64, t.n)
	t.entries.row(t.m, t.cost)
	for j := range t.length {
		t.length[j] = edgeLength(t.entries.column(j))
	}
}

// edgeLength returns how far the point moves for a unit of a column's variable.
func edgeLength(column []float64) float64 { return math.Sqrt(1 + squares(column[:len(column)-1])) }

// pivot exchanges a basic and a non-basic variable.
func (t *Tableau) pivot(leave, enter int) {
	t.length[enter] = max(1, t.length[enter]/math.Abs(t.entries.column(enter)[leave]))
	t.entries.pivot(leave, enter)
	t.entries.row(t.m, t.cost)
	t.basic[leave], t.free[enter] = t.free[enter], t.basic[leave]
	t.pivots++
	if t.pivots%delayed != 0 {
		return
	}
	for j, cost := range t.cost {
		if column := t.entries.column(j); cost < 0 && j < t.n {
			t.length[j] = edgeLength(column)
		}
	}
	t.progress(float64(t.pivots) / float64(t.pivots+min(t.m, t.n)))
}
