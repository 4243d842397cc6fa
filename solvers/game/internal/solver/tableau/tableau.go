// Package tableau guesses the optimal basis of a matrix game by the simplex method in floating point.
//
// The column player wants the least v such that A·y ≤ v, with y ≥ 0 summing to 1. The variables are
// numbered as their constraints: row i's slack is number i, and y[j] is number m + j.
//
// Products are rounded before they are added, so that no platform fuses them and every one guesses alike.
package tableau

import "math"

// The tolerances suit payoffs that differ from each other by about 1.
const (
	// costTolerance is the least fall in v, per unit of a variable, that is not taken for rounding noise.
	costTolerance = 1e-11
	// pivotTolerance is the least pivot that is not taken for a zero.
	pivotTolerance = 1e-9
	// overshoot is how far below zero a variable may go if that allows a larger pivot (Harris).
	overshoot = 1e-12
	// jitter is added, unevenly, to the slacks, so that ties do not make the method stall.
	jitter = 1e-9
)

// candidates is how many columns are measured afresh before each pivot. Lengths that are
// a few pivots old are good enough to say which.
const candidates = 12

// A tableau gives each basic variable, and v, as an affine function of the others.
//
// A pivot adds a multiple of its edge to every column. That waits until there are several edges to add
// in one pass, which halves the traffic to memory, or until the column is needed.
type tableau struct {
	m, n int
	// columns holds, for each non-basic variable, its coefficient in each of the m basic ones.
	columns      []float64
	values, cost []float64
	basic, free  []int
	// length is each column's squared length plus 1, as it was when last measured.
	length []float64

	edges  [delayed][]float64
	owed   [][delayed]float64 // by column: the multiple of each edge that is yet to be added
	pivots int
}

// Guess returns which constraints are active in the last basis reached. It asks for the payoffs column by column.
func Guess(m, n int, payoff func(i, j int) float64, progress func(done float64)) (active []bool) {
	t := start(m, n, payoff)
	for step := range 20*(m+n) + 100 { // noise can make it circle; the exact method takes over from anywhere
		enter := t.steepestEdge()
		if enter < 0 {
			break
		}
		leave := t.ratioTest(t.column(enter))
		if leave < 0 {
			break
		}
		t.pivot(leave, enter)
		if step%32 == 31 {
			progress(1 - math.Exp(-float64(step)/float64(min(m, n))))
		}
	}
	active = make([]bool, m+n)
	for _, constraint := range t.free {
		active[constraint] = true
	}
	return active
}

// column returns a column, brought up to date.
func (t *tableau) column(j int) []float64 {
	column := t.columns[j*t.m : (j+1)*t.m]
	if owed := &t.owed[j]; *owed != [delayed]float64{} {
		addMultiples(column, &t.edges, owed)
		*owed = [delayed]float64{}
	}
	return column
}

// start sets up the vertex at which the column player plays the safest pure strategy c, answered by row r.
// Then y[c] = 1 − Σ y[j], and v = A[r]·y + slack[r].
func start(m, n int, payoff func(i, j int) float64) *tableau {
	t := &tableau{m: m, n: n, columns: make([]float64, m*n), values: make([]float64, m), owed: make([][delayed]float64, n)}
	t.cost, t.length = make([]float64, n), make([]float64, n)
	for k := range t.edges {
		t.edges[k] = make([]float64, m)
	}
	r, c := 0, 0
	for j := range n {
		column, top := t.column(j), 0
		for i := range m {
			column[i] = payoff(i, j)
			if column[i] > column[top] {
				top = i
			}
		}
		t.free = append(t.free, m+j)
		if j == 0 || column[top] < t.column(c)[r] {
			r, c = top, j
		}
	}
	pure := t.column(c)
	for j := range n {
		if column := t.column(j); j != c {
			t.cost[j] = column[r] - pure[r]
			for i := range m {
				column[i] = t.cost[j] - (column[i] - pure[i])
			}
			column[r] = -1
			t.length[j] = 1 + squares(column)
		}
	}
	for i, top := 0, pure[r]; i < m; i++ {
		_, uneven := math.Modf(float64(i) * math.Phi)
		t.values[i], t.basic, pure[i] = top-pure[i]+float64(jitter*(1+uneven)), append(t.basic, i), 1
	}
	t.values[r], pure[r], t.cost[c], t.basic[r], t.free[c] = 1, 0, 1, m+c, r
	t.length[c] = float64(m)
	return t
}

// steepestEdge returns a variable that lowers v about the most per unit of distance moved, or -1.
func (t *tableau) steepestEdge() int {
	var best [candidates]struct {
		column int
		slope  float64
	}
	for j, cost := range t.cost {
		if slope := cost * -math.Abs(cost) / t.length[j]; slope > best[0].slope && cost < -costTolerance {
			k := 0
			for ; k+1 < candidates && slope > best[k+1].slope; k++ {
				best[k] = best[k+1]
			}
			best[k].column, best[k].slope = j, slope
		}
	}
	enter, steepest := -1, 0.0
	for _, c := range best {
		if j := c.column; c.slope > 0 {
			t.length[j] = 1 + squares(t.column(j))
			if slope := t.cost[j] * t.cost[j] / t.length[j]; slope > steepest {
				enter, steepest = j, slope
			}
		}
	}
	return enter
}

// ratioTest returns the basic variable with the largest pivot among those that reach zero about first, or -1.
func (t *tableau) ratioTest(column []float64) int {
	reach := math.Inf(1)
	for i, x := range column {
		if x < -pivotTolerance {
			reach = min(reach, (max(t.values[i], 0)+overshoot)/-x)
		}
	}
	leave, pivot := -1, -pivotTolerance
	for i, x := range column {
		if x < pivot && t.values[i]/-x <= reach {
			leave, pivot = i, x
		}
	}
	return leave
}

// pivot exchanges a basic and a non-basic variable.
func (t *tableau) pivot(leave, enter int) {
	column, slot := t.column(enter), t.pivots%delayed
	pivot, edge, fall := column[leave], t.edges[slot], t.cost[enter]
	// With 1 added in the pivot's row, adding the right multiple leaves that multiple in that row.
	copy(edge, column)
	edge[leave]++
	step := max(t.values[leave], 0) / -pivot
	for i, x := range column {
		t.values[i] += float64(step * x)
		column[i] = x / pivot
	}
	a, b, c, d := t.edges[0][leave], t.edges[1][leave], t.edges[2][leave], t.edges[3][leave]
	for j := range t.owed {
		owed := &t.owed[j]
		entry := t.columns[j*t.m+leave] + float64(owed[0]*a) + float64(owed[1]*b) + float64(owed[2]*c) + float64(owed[3]*d)
		owed[slot] = entry / -pivot
		t.cost[j] += float64(owed[slot] * fall)
	}
	t.values[leave], column[leave], t.owed[enter][slot], t.cost[enter] = step, 1/pivot, 0, fall/pivot
	t.length[enter] = max(1, t.length[enter]/(pivot*pivot))
	t.basic[leave], t.free[enter] = t.free[enter], t.basic[leave]
	t.pivots++
	if slot == delayed-1 {
		for j := range t.n {
			if column := t.column(j); t.cost[j] < 0 {
				t.length[j] = 1 + squares(column)
			}
		}
	}
}
