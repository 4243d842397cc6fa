package game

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

// A lesson solves a game as a textbook does: by a saddle point if there is one, and otherwise,
// after dominance, by the 2×2 formula, the graph or the simplex method.
type lesson struct {
	present.Steps
	Problem
	all        gains
	rows, cols []int // the strategies still in play
	found      Solution
}

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	t := p.table
	if max(t.Rows, t.Cols) > limit.StepsSide {
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	}
	l := &lesson{Problem: p, all: t.Rats(), rows: lists.Range(t.Rows), cols: lists.Range(t.Cols)}
	l.found = Solution{Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols)}
	l.Add(message.New("minimax.start."+api.Sense(p.minimize)), l.board())
	l.all = p.gains()
	if p.minimize {
		l.Add(message.New("minimax.negate"), l.board())
	}
	if !l.saddleTest() {
		l.dominance()
		if len(l.rows) > 2 && len(l.cols) > 2 {
			l.simplex()
		} else {
			l.graph()
			l.formula()
		}
	}
	return l.Steps, l.conclude(s)
}

func (l *lesson) game() gains { return l.all.part(l.rows, l.cols) }

func (l *lesson) board() present.Board {
	return present.NewBoard(lists.Map(l.rows, l.source.Names.Row), lists.Map(l.cols, l.source.Names.Col), l.game(), exact.Brief)
}

// margins returns the board with a further column and row.
func (l *lesson) margins(colName string, col []*big.Rat, rowName string, row []*big.Rat, format func(*big.Rat) string) present.Board {
	b := l.board()
	for i, x := range col {
		b.Cells[i] = append(b.Cells[i], format(x))
	}
	b.Cells = append(b.Cells, append(exact.Strings(row, format), ""))
	b.Rows, b.Cols = append(b.Rows, rowName), append(b.Cols, colName)
	return b
}

// saddleTest compares what each player can secure with a pure strategy, and reports whether that settles the game.
func (l *lesson) saddleTest() bool {
	minima, maxima := l.all.worst(), l.all.opponent().worst()
	for j, x := range maxima {
		maxima[j] = exact.Neg(x)
	}
	lower, upper := slices.MaxFunc(minima, (*big.Rat).Cmp), slices.MinFunc(maxima, (*big.Rat).Cmp)
	i, j := slices.Index(minima, lower), slices.Index(maxima, upper)
	b := l.margins("min", minima, "max", maxima, exact.Brief)
	b.Marked = [][2]int{{i, len(maxima)}, {len(minima), j}}
	l.Add(message.New("minimax.security", "lower", lower, "upper", upper), b)
	if lower.Cmp(upper) != 0 {
		l.Add(message.New("minimax.noSaddle", "lower", lower, "upper", upper), b)
		return false
	}
	b.Marked = [][2]int{{i, j}}
	l.Add(message.New("minimax.saddle", "row", b.Rows[i], "col", b.Cols[j], "value", lower), b)
	l.found.Value, l.found.Row[i], l.found.Col[j] = lower, exact.Int(1), exact.Int(1)
	return true
}

// dominance strikes out, one at a time, the strategies that another is at least as good as.
func (l *lesson) dominance() {
	for {
		g, b := l.game(), l.board()
		if rows := g.dominated(); len(rows) > 0 {
			i, by := rows[0], g.dominator(rows[0])
			b.Struck.Rows, b.Ticked.Rows, l.rows = []int{i}, []int{by}, slices.Delete(l.rows, i, i+1)
			l.Add(message.New("minimax.dominatedRow", "name", b.Rows[i], "by", b.Rows[by]), b)
		} else if cols := g.opponent().dominated(); len(cols) > 0 {
			j, by := cols[0], g.opponent().dominator(cols[0])
			b.Struck.Cols, b.Ticked.Cols, l.cols = []int{j}, []int{by}, slices.Delete(l.cols, j, j+1)
			l.Add(message.New("minimax.dominatedCol", "name", b.Cols[j], "by", b.Cols[by]), b)
		} else {
			l.Add(message.New("minimax.undominated", "rows", len(l.rows), "cols", len(l.cols)), b)
			return
		}
	}
}

// graph cuts a 2×n or m×2 game down to the two lines that meet at the best point of the envelope.
func (l *lesson) graph() {
	g, b := l.game(), l.board()
	if len(l.rows) == len(l.cols) {
		return
	}
	side, sign, ends, names, lines, ticks := "row", 1, b.Rows, b.Cols, &l.cols, &b.Ticked.Cols
	if len(l.rows) > 2 {
		g, side, sign, ends, names, lines, ticks = g.opponent(), "col", -1, b.Cols, b.Rows, &l.rows, &b.Ticked.Rows
	}
	// Without a saddle point the peak is not at an end.
	corners := g.corners()
	peak := g.peak(corners)
	e := g.envelope(sign, corners[peak].t)
	e.name(side, ends, names)
	one, two := min(corners[peak-1].line, corners[peak].line), max(corners[peak-1].line, corners[peak].line)
	*ticks, *lines = []int{one, two}, []int{(*lines)[one], (*lines)[two]}
	l.Add(message.New("minimax.graph."+side, "a", names[one], "b", names[two]), b)
	l.Steps.Steps[len(l.Steps.Steps)-1].Graph = e
}

// formula solves a 2×2 game by making each player's two strategies equally good.
func (l *lesson) formula() {
	g := l.game()
	a, b, c, d := g[0][0], g[0][1], g[1][0], g[1][1]
	divisor := exact.Sub(exact.Add(a, d), exact.Add(b, c))
	p, q := exact.Quo(exact.Sub(d, c), divisor), exact.Quo(exact.Sub(d, b), divisor)
	x, y := []*big.Rat{p, exact.Sub(exact.Int(1), p)}, []*big.Rat{q, exact.Sub(exact.Int(1), q)}
	l.found.Value = exact.Quo(exact.Sub(exact.Mul(a, d), exact.Mul(b, c)), divisor)
	l.take(x, y)
	l.Add(message.New("minimax.formula", "a", a, "b", b, "c", c, "d", d, "divisor", divisor), l.board())
	board := l.margins("p", x, "q", y, exact.Fraction)
	board.Marked = [][2]int{{0, 2}, {2, 0}}
	l.Add(message.New("minimax.formulaResult", "p", exact.Fraction(p), "q", exact.Fraction(q), "value", exact.Fraction(l.found.Value)), board)
}

// take records the probabilities of the strategies still in play.
func (l *lesson) take(x, y []*big.Rat) {
	for k, i := range l.rows {
		l.found.Row[i] = x[k]
	}
	for k, j := range l.cols {
		l.found.Col[j] = y[k]
	}
}

// conclude shows the result beside the whole table, once the verifier has accepted it.
func (l *lesson) conclude(s Solution) error {
	l.found.Value = l.columnPlayer().signed(l.found.Value)
	if err := Verify(l.Problem, l.found); err != nil {
		return message.Internal(err)
	}
	equal := func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }
	code := "minimax.same"
	if !slices.EqualFunc(l.found.Row, s.Row, equal) || !slices.EqualFunc(l.found.Col, s.Col, equal) {
		code = "minimax.equal"
	}
	l.all, l.rows, l.cols = l.table.Rats(), lists.Range(l.table.Rows), lists.Range(l.table.Cols)
	b := l.margins("p", l.found.Row, "q", l.found.Col, exact.Fraction)
	l.Steps.Steps = append(l.Steps.Steps, present.Step{Message: message.New(code, "value", exact.Fraction(s.Value)), Board: b})
	return nil
}
