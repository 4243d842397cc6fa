package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A walkthrough is the Hungarian method as a textbook gives it, on a square table of fractions in which nil is forbidden.
type walkthrough struct {
	present.Steps
	Problem
	n          int
	cells      [][]*big.Rat
	rows, cols []string
	match      []int // zeros of which no two share a line
	// A row or column is ticked if it can be reached from a row without a chosen zero.
	rowTicks, colTicks []bool
}

// detailedRounds is how many times the search for the covering lines is shown tick by tick.
const detailedRounds = 3

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if max(p.table.Rows, p.table.Cols) > limit.StepsSide {
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	}
	w := &walkthrough{Problem: p, n: max(p.table.Rows, p.table.Cols), cells: p.table.Rats()}
	w.rows, w.cols = lists.Map(lists.Range(p.table.Rows), p.source.Names.Row), lists.Map(lists.Range(p.table.Cols), p.source.Names.Col)
	if s.worst != nil {
		w.Add(message.New("hungarian.worst", "worst", s.worst), w.board())
	}
	w.prepare()
	w.reduceRows()
	w.reduceCols()
	w.match = solver.Unmatched(w.n)
	for round := 0; w.chooseZeros(s) < w.n; round++ {
		w.cover(round < detailedRounds)
		if adjusted := w.adjust(); !adjusted {
			return w.Steps, nil
		}
	}
	err := w.conclude(s)
	return w.Steps, err
}

func (w *walkthrough) board() present.Board {
	return present.NewBoard(w.rows, w.cols, w.cells, exact.Brief)
}

// prepare shows the table, turns the largest total into the smallest, and pads the table to a square.
func (w *walkthrough) prepare() {
	t := w.table
	if w.minimize {
		w.Add(message.New("hungarian.start.min"), w.board())
	} else {
		w.Add(message.New("hungarian.start.max"), w.board())
	}
	ones := func(n int) []*big.Rat { return slices.Repeat([]*big.Rat{exact.Int(1)}, n) }
	filled := [2]bool{t.Rows <= t.Cols, t.Cols <= t.Rows}
	w.Add(message.New("program.assignment"), w.board(), present.Program(w.cells, [2][]*big.Rat{ones(t.Rows), ones(t.Cols)}, filled, w.minimize)...)
	w.MarkProgram()
	allowed := slices.DeleteFunc(slices.Concat(w.cells...), func(x *big.Rat) bool { return x == nil })
	if !w.minimize && len(allowed) > 0 {
		top := exact.Add(slices.MaxFunc(allowed, (*big.Rat).Cmp), new(big.Rat))
		for _, x := range allowed {
			x.Sub(top, x)
		}
		w.Add(message.New("hungarian.flip", "top", top), w.board())
	}
	if t.Rows == t.Cols {
		return
	}
	w.rows = append(w.rows, slices.Repeat([]string{"∅"}, w.n-t.Rows)...)
	w.cols = append(w.cols, slices.Repeat([]string{"∅"}, w.n-t.Cols)...)
	w.cells = append(w.cells, make([][]*big.Rat, w.n-t.Rows)...)
	var added [][2]int
	for i := range w.cells {
		for j := len(w.cells[i]); j < w.n; j++ {
			w.cells[i], added = append(w.cells[i], new(big.Rat)), append(added, [2]int{i, j})
		}
	}
	b := w.board()
	b.Changed = added
	if w.tall() {
		w.Add(message.New("hungarian.padCols", "n", w.n-t.Cols), b)
	} else {
		w.Add(message.New("hungarian.padRows", "n", w.n-t.Rows), b)
	}
}

func (w *walkthrough) reduceRows() {
	amounts, changed := w.reduce(func(i, j int) **big.Rat { return &w.cells[i][j] })
	if changed {
		w.Add(message.New("hungarian.rows", "amounts", amounts), w.board())
	} else {
		w.Add(message.New("hungarian.rowsDone", "amounts", amounts), w.board())
	}
}

func (w *walkthrough) reduceCols() {
	amounts, changed := w.reduce(func(j, i int) **big.Rat { return &w.cells[i][j] })
	if changed {
		w.Add(message.New("hungarian.cols", "amounts", amounts), w.board())
	} else {
		w.Add(message.New("hungarian.colsDone", "amounts", amounts), w.board())
	}
}

// reduce subtracts from each line its least number. It lists these, and reports whether any was not zero.
func (w *walkthrough) reduce(cell func(line, k int) **big.Rat) (list string, changed bool) {
	amounts := exact.Zeros(w.n)
	for line := range w.n {
		var least *big.Rat
		for k := range w.n {
			if x := *cell(line, k); x != nil && (least == nil || x.Cmp(least) < 0) {
				least, amounts[line] = x, x
			}
		}
		for k := range w.n {
			if x := cell(line, k); *x != nil {
				*x = exact.Sub(*x, least)
			}
		}
	}
	list = message.List(lists.Range(w.n), func(k int) string { return exact.Brief(amounts[k]) })
	return list, slices.ContainsFunc(amounts, func(x *big.Rat) bool { return x.Sign() != 0 })
}

func (w *walkthrough) isZero(i, j int) bool { return w.cells[i][j] != nil && w.cells[i][j].Sign() == 0 }

// chooseZeros chooses as many zeros as it can with no two in a line, and returns how many. Once there are enough,
// every optimal assignment lies on zeros, and it chooses those of the solution.
func (w *walkthrough) chooseZeros(s Solution) (count int) {
	owner := lists.Invert(w.match, w.n)
	var place func(i int, seen []bool) bool
	place = func(i int, seen []bool) bool {
		for _, moving := range []bool{false, true} {
			for j := range w.n {
				if w.isZero(i, j) && !seen[j] && (owner[j] >= 0) == moving {
					seen[j] = true
					if !moving || place(owner[j], seen) {
						w.match[i], owner[j] = j, i
						return true
					}
				}
			}
		}
		return false
	}
	for i := range w.n {
		if w.match[i] >= 0 || place(i, make([]bool, w.n)) {
			count++
		}
	}
	w.rowTicks, w.colTicks = make([]bool, w.n), make([]bool, w.n)
	if count < w.n {
		w.Add(message.New("hungarian.choose", "count", count, "n", w.n), w.marked())
		return count
	}
	owner = lists.Invert(s.Match, w.n)
	for i := range w.match {
		if i < len(s.Match) && s.Match[i] >= 0 {
			w.match[i] = s.Match[i]
		} else {
			w.match[i] = slices.Index(owner, -1)
			owner[w.match[i]] = i
		}
	}
	w.Add(message.New("hungarian.complete", "n", w.n), w.marked())
	return count
}

// marked returns the board with the chosen zeros and the ticks.
func (w *walkthrough) marked() present.Board {
	b := w.board()
	for i, j := range w.match {
		if j >= 0 {
			b.Marked = append(b.Marked, [2]int{i, j})
		}
	}
	b.Ticked = api.Lines{
		Rows: lists.Where(w.n, func(i int) bool { return w.rowTicks[i] }),
		Cols: lists.Where(w.n, func(j int) bool { return w.colTicks[j] }),
	}
	return b
}

func (w *walkthrough) lines() api.Lines {
	return api.Lines{
		Rows: lists.Where(w.n, func(i int) bool { return !w.rowTicks[i] }),
		Cols: lists.Where(w.n, func(j int) bool { return w.colTicks[j] }),
	}
}

// cover finds the fewest lines that cover the zeros, by König's construction.
func (w *walkthrough) cover(detailed bool) {
	show := func(lines string, say message.Message) {
		if detailed && lines != "" {
			w.Add(say, w.marked())
		}
	}
	rows := tick(w.rowTicks, w.rows, func(i int) bool { return w.match[i] < 0 })
	show(rows, message.New("hungarian.tickFree", "lines", rows))
	for {
		cols := tick(w.colTicks, w.cols, func(j int) bool {
			return len(lists.Where(w.n, func(i int) bool { return w.rowTicks[i] && w.isZero(i, j) })) > 0
		})
		if cols == "" {
			break
		}
		show(cols, message.New("hungarian.tickCols", "lines", cols))
		rows = tick(w.rowTicks, w.rows, func(i int) bool { return w.colTicks[w.match[i]] })
		show(rows, message.New("hungarian.tickRows", "lines", rows))
	}
	b := w.marked()
	b.Struck = w.lines()
	if count := len(b.Struck.Rows) + len(b.Struck.Cols); detailed {
		w.Add(message.New("hungarian.cover", "count", count, "n", w.n), b)
	} else {
		w.Add(message.New("hungarian.coverAgain", "count", count, "n", w.n), b)
	}
}

// tick ticks the lines that are due and have no tick yet, and lists their labels. It returns "" if there are none.
func tick(ticks []bool, labels []string, due func(k int) bool) string {
	fresh := lists.Where(len(ticks), func(k int) bool { return !ticks[k] && due(k) })
	for _, k := range fresh {
		ticks[k] = true
	}
	return message.List(fresh, func(k int) string { return labels[k] })
}

// adjust makes a new zero, and reports whether it could.
func (w *walkthrough) adjust() bool {
	var least *big.Rat
	for i, row := range w.cells {
		for j, x := range row {
			if x != nil && w.rowTicks[i] && !w.colTicks[j] && (least == nil || x.Cmp(least) < 0) {
				least = x
			}
		}
	}
	for i, row := range w.cells {
		for j, x := range row {
			switch {
			case x == nil || least == nil:
			case w.rowTicks[i] && !w.colTicks[j]:
				row[j] = exact.Sub(x, least)
			case !w.rowTicks[i] && w.colTicks[j]:
				row[j] = exact.Add(x, least)
			}
		}
	}
	b := w.board()
	b.Struck = w.lines()
	if least == nil {
		w.Add(message.New("hungarian.infeasible"), b)
		return false
	}
	w.Add(message.New("hungarian.adjust", "least", least), b)
	w.Rounds++
	return true
}

// conclude reads the chosen cells off the first table.
func (w *walkthrough) conclude(s Solution) error {
	b := w.Steps.Steps[0].Board
	var terms []string
	for i, j := range w.match {
		if !w.isZero(i, j) {
			return message.Internal("the steps do not lead to the answer")
		}
		if i < w.table.Rows && j < w.table.Cols {
			b.Marked, terms = append(b.Marked, [2]int{i, j}), append(terms, exact.Brief(w.table.At(i, j)))
		}
	}
	w.Show(message.New("hungarian.same", "total", s.Total), b, "F = "+present.Sum(terms)+" = "+exact.Brief(s.Total))
	return nil
}
