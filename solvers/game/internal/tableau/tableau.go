// Package tableau guesses the optimal basis of a matrix game by the simplex method in floating point.
//
// The column player wants the least v such that A·y ≤ v, with y ≥ 0 summing to 1. The variables are
// numbered as walls: row i's slack is wall i, and y[j] is wall m + j.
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

// A tableau gives each basic variable, and v, as an affine function of the others.
type tableau struct {
	m, n int
	// columns holds, for each non-basic variable, its coefficient in each of the m basic ones.
	columns      []float64
	values, cost []float64
	basic, free  []int
	// length is a column's squared length plus 1, or 0 where it has not been needed since it changed.
	length []float64
}

// Guess returns which walls are at zero in the last basis reached. The m×n payoffs are given
// column by column, and are overwritten.
func Guess(payoffs []float64, m, n int, progress func(done float64)) (active []bool) {
	t := start(payoffs, m, n)
	for step := range 20*(m+n) + 100 { // noise can make it circle; the exact method takes over from anywhere
		enter := t.steepestEdge()
		if enter < 0 {
			break
		}
		leave := t.ratioTest(t.column(enter))
		if leave < 0 {
			break
		}
		if t.pivot(leave, enter); step%32 == 31 {
			progress(1 - math.Exp(-float64(step)/float64(min(m, n))))
		}
	}
	active = make([]bool, m+n)
	for _, wall := range t.free {
		active[wall] = true
	}
	return active
}

func (t *tableau) column(j int) []float64 { return t.columns[j*t.m : (j+1)*t.m] }

// start sets up the vertex at which the column player plays the safest pure strategy c, answered by row r.
// Then y[c] = 1 − Σ y[j], and v = A[r]·y + slack[r].
func start(payoffs []float64, m, n int) *tableau {
	t := &tableau{m: m, n: n, columns: payoffs, values: make([]float64, m), cost: make([]float64, n), length: make([]float64, n)}
	r, c := 0, 0
	for j := range n {
		column, top := t.column(j), 0
		for i, x := range column {
			if x > column[top] {
				top = i
			}
		}
		if t.free = append(t.free, m+j); j == 0 || column[top] < t.column(c)[r] {
			r, c = top, j
		}
	}
	pure := t.column(c)
	for j := range n {
		if column := t.column(j); j != c {
			t.cost[j] = column[r] - pure[r]
			for i := range column {
				column[i] = t.cost[j] - (column[i] - pure[i])
			}
			column[r] = -1
		}
	}
	for i, top := 0, pure[r]; i < m; i++ {
		_, uneven := math.Modf(float64(i) * math.Phi)
		t.values[i], t.basic, pure[i] = top-pure[i]+float64(jitter*(1+uneven)), append(t.basic, i), 1
	}
	t.values[r], pure[r], t.cost[c], t.basic[r], t.free[c] = 1, 0, 1, m+c, r
	return t
}

// steepestEdge returns the variable that lowers v the most per unit of distance moved, or -1.
func (t *tableau) steepestEdge() int {
	enter, steepest := -1, 0.0
	for j, cost := range t.cost {
		if cost >= -costTolerance {
			continue
		}
		if t.length[j] == 0 {
			t.length[j] = 1 + squares(t.column(j))
		}
		if slope := cost * cost / t.length[j]; slope > steepest {
			enter, steepest = j, slope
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
	edge := t.column(enter)
	pivot := edge[leave]
	substitute := func(column []float64) (factor float64) {
		factor = -column[leave] / pivot
		addMultiple(column, edge, factor)
		column[leave] = factor
		return factor
	}
	t.values[leave] = max(t.values[leave], 0)
	substitute(t.values)
	for j := range t.n {
		if column := t.column(j); j != enter && column[leave] != 0 {
			t.cost[j] += float64(substitute(column) * t.cost[enter])
			t.length[j] = 0
		}
	}
	edge[leave] = 1
	for i := range edge {
		edge[i] /= pivot
	}
	t.cost[enter], t.length[enter] = t.cost[enter]/pivot, 0
	t.basic[leave], t.free[enter] = t.free[enter], t.basic[leave]
}
