package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// A walkthrough solves a game as a textbook does: by a saddle point if there is one, and otherwise,
// after dominance, by the 2×2 formula, the graph or the simplex method.
type walkthrough struct {
	present.Steps
	Problem
	all        gains
	rows, cols []int // the strategies still in play
	found      proof.Solution
	graphs     map[int]*Envelope // by step
}

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	t := p.table
	if max(t.Rows, t.Cols) > limit.StepsSide {
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	}
	w := &walkthrough{Problem: p, all: t.Rats(), rows: lists.Range(t.Rows), cols: lists.Range(t.Cols)}
	w.found = proof.Solution{Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols)}
	if p.minimize {
		w.Add(message.New("minimax.start.min"), w.board())
		w.all = p.gains()
		w.Add(message.New("minimax.negate"), w.board())
	} else {
		w.Add(message.New("minimax.start.max"), w.board())
	}
	if settled := w.saddleTest(); !settled {
		w.dominance()
		if len(w.rows) > 2 && len(w.cols) > 2 {
			w.simplex()
		} else {
			w.graph()
			w.formula()
		}
	}
	if err := w.conclude(s); err != nil {
		return nil, err
	}
	var worked Steps
	for k, step := range w.Steps.Steps {
		worked.Steps = append(worked.Steps, Step{step, w.graphs[k]})
	}
	return worked, nil
}

func (w *walkthrough) game() gains { return w.all.part(w.rows, w.cols) }

func (w *walkthrough) board() present.Board {
	return present.NewBoard(lists.Map(w.rows, w.source.Names.Row), lists.Map(w.cols, w.source.Names.Col), w.game(), exact.Brief)
}

// margins returns the board with a further column and row.
func (w *walkthrough) margins(colName string, col []*big.Rat, rowName string, row []*big.Rat, format func(*big.Rat) string) present.Board {
	b := w.board()
	b.AddMargins(colName, exact.Strings(col, format), rowName, exact.Strings(row, format))
	return b
}

// saddleTest compares what each player can secure with a pure strategy, and reports whether that settles the game.
func (w *walkthrough) saddleTest() bool {
	minima, maxima := w.all.worst(), w.all.opponent().worst()
	for j, x := range maxima {
		maxima[j] = exact.Neg(x)
	}
	lower, upper := slices.MaxFunc(minima, (*big.Rat).Cmp), slices.MinFunc(maxima, (*big.Rat).Cmp)
	i, j := slices.Index(minima, lower), slices.Index(maxima, upper)
	b := w.margins("min", minima, "max", maxima, exact.Brief)
	b.Marked = [][2]int{{i, len(maxima)}, {len(minima), j}}
	w.Add(message.New("minimax.security", "lower", lower, "upper", upper), b)
	if lower.Cmp(upper) != 0 {
		w.Add(message.New("minimax.noSaddle", "lower", lower, "upper", upper), b)
		return false
	}
	b.Marked = [][2]int{{i, j}}
	w.Add(message.New("minimax.saddle", "row", b.Rows[i], "col", b.Cols[j], "value", lower), b)
	w.found.Value, w.found.Row[i], w.found.Col[j] = lower, exact.Int(1), exact.Int(1)
	return true
}

// dominance strikes out, one at a time, the strategies that another is at least as good as.
func (w *walkthrough) dominance() {
	for {
		g, b := w.game(), w.board()
		if rows := g.dominated(); len(rows) > 0 {
			i, by := rows[0], g.dominator(rows[0])
			b.Struck.Rows, b.Ticked.Rows, w.rows = []int{i}, []int{by}, slices.Delete(w.rows, i, i+1)
			w.Add(message.New("minimax.dominatedRow", "name", b.Rows[i], "by", b.Rows[by]), b)
		} else if cols := g.opponent().dominated(); len(cols) > 0 {
			j, by := cols[0], g.opponent().dominator(cols[0])
			b.Struck.Cols, b.Ticked.Cols, w.cols = []int{j}, []int{by}, slices.Delete(w.cols, j, j+1)
			w.Add(message.New("minimax.dominatedCol", "name", b.Cols[j], "by", b.Cols[by]), b)
		} else if !w.dominanceByMix() {
			w.Add(message.New("minimax.undominated", "rows", len(w.rows), "cols", len(w.cols)), b)
			return
		}
	}
}

// dominanceByMix strikes out a strategy that a mix of others is at least as good as, and reports whether there was one.
// It leaves a game with a side of two to the graph, which shows the same.
func (w *walkthrough) dominanceByMix() bool {
	g, b := w.game(), w.board()
	if len(w.rows) <= 2 || len(w.cols) <= 2 {
		return false
	}
	list := func(numbers []*big.Rat) string { return strings.Join(exact.Strings(numbers, exact.Fraction), ", ") }
	if i, mix := g.dominatedByMix(); i >= 0 {
		b.Struck.Rows, b.Ticked.Rows, w.rows = []int{i}, payoff.Support(mix), slices.Delete(w.rows, i, i+1)
		by := present.Mix(mix, func(k int) string { return b.Rows[k] })
		w.Add(message.New("minimax.mixedRow", "name", b.Rows[i], "by", by, "payoffs", list(payoff.Table(g).Transposed().Against(mix))), b)
		return true
	}
	j, mix := g.opponent().dominatedByMix()
	if j >= 0 {
		b.Struck.Cols, b.Ticked.Cols, w.cols = []int{j}, payoff.Support(mix), slices.Delete(w.cols, j, j+1)
		by := present.Mix(mix, func(k int) string { return b.Cols[k] })
		w.Add(message.New("minimax.mixedCol", "name", b.Cols[j], "by", by, "payoffs", list(payoff.Table(g).Against(mix))), b)
	}
	return j >= 0
}

// graph cuts a 2×n or m×2 game down to the two lines that meet at the best point of the envelope.
func (w *walkthrough) graph() {
	g, b := w.game(), w.board()
	if len(w.rows) == len(w.cols) {
		return
	}
	side, sign, ends, names, lines, ticks := "row", 1, b.Rows, b.Cols, &w.cols, &b.Ticked.Cols
	if len(w.rows) > 2 {
		g, side, sign, ends, names, lines, ticks = g.opponent(), "col", -1, b.Cols, b.Rows, &w.rows, &b.Ticked.Rows
	}
	// Without a saddle point the peak is not at an end.
	corners := g.corners()
	peak := g.peak(corners)
	e := g.envelope(sign, corners[peak].t)
	e.name(side, ends, names)
	one, two := min(corners[peak-1].line, corners[peak].line), max(corners[peak-1].line, corners[peak].line)
	*ticks, *lines = []int{one, two}, []int{(*lines)[one], (*lines)[two]}
	w.graphs = map[int]*Envelope{len(w.Steps.Steps): e}
	if side == "row" {
		w.Add(message.New("minimax.graph.row", "a", names[one], "b", names[two]), b)
	} else {
		w.Add(message.New("minimax.graph.col", "a", names[one], "b", names[two]), b)
	}
}

// formula solves a 2×2 game by making each player's two strategies equally good.
func (w *walkthrough) formula() {
	g := w.game()
	a, b, c, d := g[0][0], g[0][1], g[1][0], g[1][1]
	divisor := exact.Sub(exact.Add(a, d), exact.Add(b, c))
	p, q := exact.Quo(exact.Sub(d, c), divisor), exact.Quo(exact.Sub(d, b), divisor)
	x, y := []*big.Rat{p, exact.Sub(exact.Int(1), p)}, []*big.Rat{q, exact.Sub(exact.Int(1), q)}
	w.found.Value = exact.Quo(exact.Sub(exact.Mul(a, d), exact.Mul(b, c)), divisor)
	w.take(x, y)
	w.Add(message.New("minimax.formula", "a", a, "b", b, "c", c, "d", d, "divisor", divisor), w.board())
	board := w.margins("p", x, "q", y, exact.Fraction)
	board.Marked = [][2]int{{0, 2}, {2, 0}}
	w.Add(message.New("minimax.formulaResult", "p", exact.Fraction(p), "q", exact.Fraction(q), "value", exact.Fraction(w.found.Value)), board)
}

// take records the probabilities of the strategies still in play.
func (w *walkthrough) take(x, y []*big.Rat) {
	for k, i := range w.rows {
		w.found.Row[i] = x[k]
	}
	for k, j := range w.cols {
		w.found.Col[j] = y[k]
	}
}

// conclude shows the result beside the whole table, once the verifier has accepted it.
func (w *walkthrough) conclude(s Solution) error {
	w.found.Value = w.columnPlayer().Signed(w.found.Value)
	if err := proof.Verify(w.statement(), w.found); err != nil {
		return message.Internal(err)
	}
	equal := func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }
	say := message.New("minimax.same", "value", exact.Fraction(s.Value))
	if !slices.EqualFunc(w.found.Row, s.Row, equal) || !slices.EqualFunc(w.found.Col, s.Col, equal) {
		say = message.New("minimax.equal", "value", exact.Fraction(s.Value))
	}
	w.all, w.rows, w.cols = w.table.Rats(), lists.Range(w.table.Rows), lists.Range(w.table.Cols)
	b := w.margins("p", w.found.Row, "q", w.found.Col, exact.Fraction)
	w.Steps.Steps = append(w.Steps.Steps, present.Step{Message: say, Board: b})
	return nil
}
