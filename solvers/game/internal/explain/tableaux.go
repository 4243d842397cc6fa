package explain

import (
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// A classroomTableau maximises Σy subject to A·y + s = 1, for a table A of positive payoffs.
// Its last row is the objective and its last column the right-hand side.
type classroomTableau struct {
	cells     [][]*big.Rat
	variables []string
	basic     []int
}

// makePositive adds a number to every payoff, if they are not all positive, and returns it.
func (w *walkthrough) makePositive() *big.Rat {
	least := slices.MinFunc(w.game().worst(), (*big.Rat).Cmp)
	if least.Sign() > 0 {
		return new(big.Rat)
	}
	shift := exact.Sub(exact.Int(1), least)
	for _, x := range slices.Concat(w.game()...) {
		x.Add(x, shift)
	}
	w.Add(message.New("minimax.shift", "shift", shift), w.board())
	return shift
}

// programs writes the linear programs of both players, which are dual to each other.
func (w *walkthrough) programs() []string {
	x, y, g := present.Unknowns("x", w.rows), present.Unknowns("y", w.cols), payoff.Table(w.game())
	lines := []string{"f = " + present.Sum(x) + " → min"}
	for _, column := range g.Transposed() {
		lines = append(lines, present.Linear(column, x)+" ≥ 1")
	}
	lines = append(lines, "xᵢ ≥ 0", "z = "+present.Sum(y)+" → max")
	for _, row := range g {
		lines = append(lines, present.Linear(row, y)+" ≤ 1")
	}
	return append(lines, "yⱼ ≥ 0")
}

// simplex solves the game that is left by tableaux in fractions.
func (w *walkthrough) simplex() {
	m, n, shift := len(w.rows), len(w.cols), w.makePositive()
	w.Add(message.New("minimax.programs"), w.board(), w.programs()...)
	t := w.tableau()
	w.Add(message.New("minimax.tableau"), t.board())
	for stalled := false; ; {
		enter := t.entering(stalled)
		if enter < 0 {
			break
		}
		leave := t.leaving(enter)
		b, ratio := t.board(), t.ratio(leave, enter)
		b.AddMargins("b/"+t.variables[enter], lists.Map(lists.Range(m+1), func(i int) string {
			if i == m || t.cells[i][enter].Sign() <= 0 {
				return ""
			}
			return exact.Fraction(t.ratio(i, enter))
		}), "", nil)
		b.Marked, b.Ticked = [][2]int{{leave, enter}}, api.Lines{Rows: []int{leave}, Cols: []int{enter}}
		if stalled {
			w.Add(message.New("minimax.chooseBland", "enter", t.variables[enter], "leave", b.Rows[leave], "ratio", exact.Fraction(ratio)), b)
		} else {
			w.Add(message.New("minimax.choosePivot", "enter", t.variables[enter], "leave", b.Rows[leave], "ratio", exact.Fraction(ratio)), b)
		}
		say := message.New("minimax.pivot", "pivot", exact.Fraction(t.cells[leave][enter]), "enter", t.variables[enter])
		if t.cells[leave][enter].Cmp(exact.Int(1)) == 0 {
			say = message.New("minimax.pivotOne", "enter", t.variables[enter])
		}
		t.pivot(leave, enter)
		w.Add(say, t.board())
		w.MarkBasis()
		stalled = ratio.Sign() == 0
	}

	total, x, y, b := t.cells[m][n+m], exact.Zeros(m), exact.Zeros(n), t.board()
	for i, variable := range t.basic {
		x[i], b.Marked = exact.Quo(t.cells[m][n+i], total), append(b.Marked, [2]int{m, n + i})
		if variable < n {
			y[variable], b.Marked = exact.Quo(t.cells[i][n+m], total), append(b.Marked, [2]int{i, n + m})
		}
	}
	w.found.Value = exact.Sub(new(big.Rat).Inv(total), shift)
	w.take(x, y)
	z, value := exact.Fraction(total), exact.Fraction(w.found.Value)
	optimum := []string{"x* = (" + listed(t.cells[m][n:n+m]) + ")", "y* = (" + listed(lists.Map(lists.Range(n), func(j int) *big.Rat { return exact.Mul(y[j], total) })) + ")"}
	if shift.Sign() == 0 {
		w.Add(message.New("minimax.optimalUnshifted", "total", z, "value", value), b, optimum...)
	} else {
		w.Add(message.New("minimax.optimal", "total", z, "shift", shift, "value", value), b, optimum...)
	}
}

func (w *walkthrough) tableau() *classroomTableau {
	m, n, one := len(w.rows), len(w.cols), exact.Int(1)
	t := &classroomTableau{variables: slices.Concat(
		lists.Map(w.cols, func(j int) string { return "y" + strconv.Itoa(j+1) }),
		lists.Map(w.rows, func(i int) string { return "s" + strconv.Itoa(i+1) }),
	)}
	for i, row := range w.game() {
		row = slices.Concat(row, exact.Zeros(m), []*big.Rat{one})
		row[n+i] = one
		t.cells, t.basic = append(t.cells, row), append(t.basic, n+i)
	}
	t.cells = append(t.cells, slices.Concat(slices.Repeat([]*big.Rat{exact.Int(-1)}, n), exact.Zeros(m+1)))
	return t
}

func (t *classroomTableau) board() present.Board {
	rows := lists.Map(t.basic, func(k int) string { return t.variables[k] })
	b := present.NewBoard(append(rows, "z"), append(slices.Clip(t.variables), "b"), t.cells, exact.Fraction)
	b.MarginRows, b.MarginCols = 1, 1
	return b
}

// entering returns the column with the most negative number in the last row, or by Bland's rule the first negative; or -1.
func (t *classroomTableau) entering(bland bool) int {
	enter, costs := -1, t.cells[len(t.basic)]
	for j := range t.variables {
		if costs[j].Sign() < 0 && (enter < 0 || !bland && costs[j].Cmp(costs[enter]) < 0) {
			enter = j
		}
	}
	return enter
}

func (t *classroomTableau) ratio(i, j int) *big.Rat {
	return exact.Quo(t.cells[i][len(t.variables)], t.cells[i][j])
}

// leaving returns the row with the least ratio; of several, the one with the first variable.
func (t *classroomTableau) leaving(enter int) int {
	rows := lists.Where(len(t.basic), func(i int) bool { return t.cells[i][enter].Sign() > 0 })
	return slices.MinFunc(rows, func(a, b int) int {
		if order := t.ratio(a, enter).Cmp(t.ratio(b, enter)); order != 0 {
			return order
		}
		return t.basic[a] - t.basic[b]
	})
}

func (t *classroomTableau) pivot(leave, enter int) {
	payoff.Table(t.cells).Pivot(leave, enter)
	t.basic[leave] = enter
}
