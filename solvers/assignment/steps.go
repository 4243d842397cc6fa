package assignment

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A lesson is the Hungarian method as a textbook gives it, on a square table of fractions in which nil is forbidden.
type lesson struct {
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
	l := &lesson{Problem: p, n: max(p.table.Rows, p.table.Cols), cells: p.table.Rats()}
	l.prepare()
	l.reduce("hungarian.rows", func(line, k int) **big.Rat { return &l.cells[line][k] })
	l.reduce("hungarian.cols", func(line, k int) **big.Rat { return &l.cells[k][line] })
	l.match = unmatched(l.n)
	for round := 0; l.chooseZeros() < l.n; round++ {
		l.cover(round < detailedRounds)
		if !l.adjust() {
			return l.Steps, nil
		}
	}
	return l.Steps, l.conclude(s)
}

func (l *lesson) board() present.Board { return present.NewBoard(l.rows, l.cols, l.cells, exact.Brief) }

// prepare shows the table, turns the largest total into the smallest, and pads the table to a square.
func (l *lesson) prepare() {
	t := l.table
	l.rows, l.cols = lists.Map(lists.Range(t.Rows), l.source.Names.Row), lists.Map(lists.Range(t.Cols), l.source.Names.Col)
	l.Add(message.New("hungarian.start."+api.Sense(l.minimize)), l.board())
	allowed := slices.DeleteFunc(slices.Concat(l.cells...), func(x *big.Rat) bool { return x == nil })
	if !l.minimize && len(allowed) > 0 {
		top := exact.Add(slices.MaxFunc(allowed, (*big.Rat).Cmp), new(big.Rat))
		for _, x := range allowed {
			x.Sub(top, x)
		}
		l.Add(message.New("hungarian.flip", "top", top), l.board())
	}
	if t.Rows == t.Cols {
		return
	}
	l.rows, l.cols = append(l.rows, slices.Repeat([]string{"∅"}, l.n-t.Rows)...), append(l.cols, slices.Repeat([]string{"∅"}, l.n-t.Cols)...)
	l.cells = append(l.cells, make([][]*big.Rat, l.n-t.Rows)...)
	var added [][2]int
	for i := range l.cells {
		for j := len(l.cells[i]); j < l.n; j++ {
			l.cells[i], added = append(l.cells[i], new(big.Rat)), append(added, [2]int{i, j})
		}
	}
	b, code := l.board(), "hungarian.padRows"
	b.Changed = added
	if l.tall() {
		code = "hungarian.padCols"
	}
	l.Add(message.New(code, "n", l.n-min(t.Rows, t.Cols)), b)
}

// reduce subtracts from each line its least number.
func (l *lesson) reduce(code string, cell func(line, k int) **big.Rat) {
	amounts := exact.Zeros(l.n)
	for line := range l.n {
		var least *big.Rat
		for k := range l.n {
			if x := *cell(line, k); x != nil && (least == nil || x.Cmp(least) < 0) {
				least, amounts[line] = x, x
			}
		}
		for k := range l.n {
			if x := cell(line, k); *x != nil {
				*x = exact.Sub(*x, least)
			}
		}
	}
	if !slices.ContainsFunc(amounts, func(x *big.Rat) bool { return x.Sign() != 0 }) {
		code += "Done"
	}
	l.Add(message.New(code, "amounts", message.List(lists.Range(l.n), func(k int) string { return exact.Brief(amounts[k]) })), l.board())
}

func (l *lesson) isZero(i, j int) bool { return l.cells[i][j] != nil && l.cells[i][j].Sign() == 0 }

// chooseZeros chooses as many zeros as it can with no two in a line, and returns how many.
func (l *lesson) chooseZeros() (count int) {
	owner := invert(l.match, l.n)
	var place func(i int, seen []bool) bool
	place = func(i int, seen []bool) bool {
		for _, moving := range []bool{false, true} {
			for j := range l.n {
				if l.isZero(i, j) && !seen[j] && (owner[j] >= 0) == moving {
					seen[j] = true
					if !moving || place(owner[j], seen) {
						l.match[i], owner[j] = j, i
						return true
					}
				}
			}
		}
		return false
	}
	for i := range l.n {
		if l.match[i] >= 0 || place(i, make([]bool, l.n)) {
			count++
		}
	}
	l.rowTicks, l.colTicks = make([]bool, l.n), make([]bool, l.n)
	if count < l.n {
		l.Add(message.New("hungarian.choose", "count", count, "n", l.n), l.marked())
	} else {
		l.Add(message.New("hungarian.complete", "n", l.n), l.marked())
	}
	return count
}

// marked returns the board with the chosen zeros and the ticks.
func (l *lesson) marked() present.Board {
	b := l.board()
	for i, j := range l.match {
		if j >= 0 {
			b.Marked = append(b.Marked, [2]int{i, j})
		}
	}
	b.Ticked = api.Lines{Rows: lists.Where(l.n, func(i int) bool { return l.rowTicks[i] }), Cols: lists.Where(l.n, func(j int) bool { return l.colTicks[j] })}
	return b
}

func (l *lesson) lines() api.Lines {
	return api.Lines{Rows: lists.Where(l.n, func(i int) bool { return !l.rowTicks[i] }), Cols: lists.Where(l.n, func(j int) bool { return l.colTicks[j] })}
}

// cover finds the fewest lines that cover the zeros, by König's construction.
func (l *lesson) cover(detailed bool) {
	tick := func(code string, ticks []bool, labels []string, due func(k int) bool) bool {
		fresh := lists.Where(l.n, func(k int) bool { return !ticks[k] && due(k) })
		for _, k := range fresh {
			ticks[k] = true
		}
		if detailed && len(fresh) > 0 {
			l.Add(message.New(code, "lines", message.List(fresh, func(k int) string { return labels[k] })), l.marked())
		}
		return len(fresh) > 0
	}
	tick("hungarian.tickFree", l.rowTicks, l.rows, func(i int) bool { return l.match[i] < 0 })
	for tick("hungarian.tickCols", l.colTicks, l.cols, func(j int) bool {
		return len(lists.Where(l.n, func(i int) bool { return l.rowTicks[i] && l.isZero(i, j) })) > 0
	}) {
		tick("hungarian.tickRows", l.rowTicks, l.rows, func(i int) bool { return l.colTicks[l.match[i]] })
	}
	b, code := l.marked(), "hungarian.coverAgain"
	b.Struck = l.lines()
	if detailed {
		code = "hungarian.cover"
	}
	l.Add(message.New(code, "count", len(b.Struck.Rows)+len(b.Struck.Cols), "n", l.n), b)
}

// adjust makes a new zero, and reports whether it could.
func (l *lesson) adjust() bool {
	var least *big.Rat
	for i, row := range l.cells {
		for j, x := range row {
			if x != nil && l.rowTicks[i] && !l.colTicks[j] && (least == nil || x.Cmp(least) < 0) {
				least = x
			}
		}
	}
	for i, row := range l.cells {
		for j, x := range row {
			switch {
			case x == nil || least == nil:
			case l.rowTicks[i] && !l.colTicks[j]:
				row[j] = exact.Sub(x, least)
			case !l.rowTicks[i] && l.colTicks[j]:
				row[j] = exact.Add(x, least)
			}
		}
	}
	b := l.board()
	b.Struck = l.lines()
	if least == nil {
		l.Add(message.New("hungarian.infeasible"), b)
		return false
	}
	l.Add(message.New("hungarian.adjust", "least", least), b)
	return true
}

// conclude reads the chosen cells off the first table, once the solution's own proof has accepted them.
func (l *lesson) conclude(s Solution) error {
	t, found := l.table, s
	found.Match = l.match[:t.Rows]
	b := l.Steps.Steps[0].Board
	for i, j := range found.Match {
		if j >= t.Cols {
			found.Match[i] = -1
		} else {
			b.Marked = append(b.Marked, [2]int{i, j})
		}
	}
	if err := Verify(l.Problem, found); err != nil {
		return message.Internal(err)
	}
	code := "hungarian.same"
	if !slices.Equal(found.Match, s.Match) {
		code = "hungarian.equal"
	}
	l.Steps.Steps = append(l.Steps.Steps, present.Step{Message: message.New(code, "total", s.Total), Board: b})
	return nil
}
