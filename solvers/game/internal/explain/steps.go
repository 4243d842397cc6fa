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

// A walkthrough solves a game as a textbook does.
type walkthrough struct {
	present.Steps
	Problem
	all        gains
	rows, cols []int // the strategies still in play
	// found is what the method has come to. One that only bounds the value finds nothing.
	found  proof.Solution
	graphs map[int]*Envelope // by step
}

func steps(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	t := p.table
	if max(t.Rows, t.Cols) > limit.StepsSide {
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	}
	w := &walkthrough{Problem: p, all: t.Rats(), rows: lists.Range(t.Rows), cols: lists.Range(t.Cols)}
	w.found = proof.Solution{Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols)}
	var err error
	if p.isNature {
		err = w.criteria()
	} else if why := w.solve(s, req.Method); why != nil {
		return present.Refuse(why.Or("method", "simplex")), nil
	} else {
		err = w.conclude(s)
	}
	var worked Steps
	for k, step := range w.Steps.Steps {
		worked.Steps = append(worked.Steps, Step{step, w.graphs[k]})
	}
	return worked, err
}

// solve follows a method, or says why that does not apply. Without one it takes a saddle point if there is one, and
// otherwise, after dominance, the 2×2 formula, the graph or the simplex method.
func (w *walkthrough) solve(s Solution, method string) *message.Message {
	if w.minimize {
		w.Add(message.New("minimax.start.min"), w.board())
		w.all = w.gains()
		w.Add(message.New("minimax.negate"), w.board())
	} else {
		w.Add(message.New("minimax.start.max"), w.board())
	}
	hasSaddle := w.saddleTest(s)
	switch {
	case method == "simplex":
		w.simplex()
	case method == "fictitious":
		w.fictitiousPlay()
	case hasSaddle && method != "":
		w.Show(message.New("minimax.needless"), w.board())
	case hasSaddle:
	case method == "inverse":
		return w.inverse()
	default:
		w.dominance()
		switch {
		case len(w.rows) <= 2 || len(w.cols) <= 2:
			w.graph(method == "graph")
			w.formula()
		case method == "graph":
			return new(message.New("method.noGraph", "rows", len(w.rows), "cols", len(w.cols)))
		default:
			w.simplex()
		}
	}
	return nil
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

func listed(numbers []*big.Rat) string {
	return strings.Join(exact.Strings(numbers, exact.Fraction), ", ")
}

// saddleTest compares what each player can secure with a pure strategy, and reports whether that settles the game.
func (w *walkthrough) saddleTest(s Solution) bool {
	minima, maxima := w.all.worst(), w.all.opponent().worst()
	for j, x := range maxima {
		maxima[j] = exact.Neg(x)
	}
	lower, upper := slices.MaxFunc(minima, (*big.Rat).Cmp), slices.MinFunc(maxima, (*big.Rat).Cmp)
	i, j := slices.Index(minima, lower), slices.Index(maxima, upper)
	// Of several saddle points, that of the solution is taken.
	if row, col := payoff.Support(s.Row)[0], payoff.Support(s.Col)[0]; minima[row].Cmp(maxima[col]) == 0 {
		i, j = row, col
	}
	b := w.margins("min", minima, "max", maxima, exact.Brief)
	b.Marked = [][2]int{{i, len(maxima)}, {len(minima), j}}
	w.Add(message.New("minimax.security", "lower", lower, "upper", upper), b,
		"α = max min aᵢⱼ = max("+listed(minima)+") = "+exact.Brief(lower), "β = min max aᵢⱼ = min("+listed(maxima)+") = "+exact.Brief(upper))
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
	if i, mix := g.dominatedByMix(); i >= 0 {
		b.Struck.Rows, b.Ticked.Rows, w.rows = []int{i}, payoff.Support(mix), slices.Delete(w.rows, i, i+1)
		by := present.Mix(mix, func(k int) string { return b.Rows[k] })
		w.Add(message.New("minimax.mixedRow", "name", b.Rows[i], "by", by, "payoffs", listed(payoff.Table(g).Transposed().Against(mix))), b)
		return true
	}
	j, mix := g.opponent().dominatedByMix()
	if j >= 0 {
		b.Struck.Cols, b.Ticked.Cols, w.cols = []int{j}, payoff.Support(mix), slices.Delete(w.cols, j, j+1)
		by := present.Mix(mix, func(k int) string { return b.Cols[k] })
		w.Add(message.New("minimax.mixedCol", "name", b.Cols[j], "by", by, "payoffs", listed(payoff.Table(g).Against(mix))), b)
	}
	return j >= 0
}

// graph cuts a 2×n or m×2 game down to the two lines that meet at the best point of the envelope. A 2×2 game
// needs none, unless it was asked for.
func (w *walkthrough) graph(isAsked bool) {
	g, b := w.game(), w.board()
	if len(w.rows) == len(w.cols) && !isAsked {
		return
	}
	side, sign, ends, names, lines, ticks := "row", 1, b.Rows, b.Cols, &w.cols, &b.Ticked.Cols
	if len(w.rows) > 2 {
		g, side, sign, ends, names, lines, ticks = g.opponent(), "col", -1, b.Cols, b.Rows, &w.rows, &b.Ticked.Rows
	}
	unknown := map[string]string{"row": "p", "col": "q"}[side]
	equations := lists.Map(lists.Range(len(names)), func(k int) string {
		first, second := exact.Mul(g[0][k], exact.Int(sign)), exact.Mul(g[1][k], exact.Int(sign))
		return names[k] + ": " + present.Linear([]*big.Rat{first, second}, []string{unknown, "(1 − " + unknown + ")"}) + " = " +
			present.Sum([]string{present.Linear([]*big.Rat{exact.Sub(first, second)}, []string{unknown}), exact.Brief(second)})
	})
	// Without a saddle point the peak is not at an end.
	corners := g.corners()
	peak := g.peak(corners)
	e := g.envelope(sign, corners[peak].t)
	e.name(side, ends, names)
	one, two := min(corners[peak-1].line, corners[peak].line), max(corners[peak-1].line, corners[peak].line)
	*ticks, *lines = []int{one, two}, []int{(*lines)[one], (*lines)[two]}
	w.graphs = map[int]*Envelope{len(w.Steps.Steps): e}
	if side == "row" {
		w.Add(message.New("minimax.graph.row", "a", names[one], "b", names[two]), b, equations...)
	} else {
		w.Add(message.New("minimax.graph.col", "a", names[one], "b", names[two]), b, equations...)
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
	w.Add(message.New("minimax.formula", "a", a, "b", b, "c", c, "d", d, "divisor", divisor), w.board(),
		equation("p", a, c, b, d), equation("q", a, b, c, d))
	board := w.margins("p", x, "q", y, exact.Fraction)
	board.Marked = [][2]int{{0, 2}, {2, 0}}
	w.Add(message.New("minimax.formulaResult", "p", exact.Fraction(p), "q", exact.Fraction(q), "value", exact.Fraction(w.found.Value)), board)
}

// equation writes a·p + b·(1 − p) = c·p + d·(1 − p) = v.
func equation(unknown string, a, b, c, d *big.Rat) string {
	mix := []string{unknown, "(1 − " + unknown + ")"}
	return present.Linear([]*big.Rat{a, b}, mix) + " = " + present.Linear([]*big.Rat{c, d}, mix) + " = v"
}

// take records the probabilities of the strategies still in play.
func (w *walkthrough) take(x, y []*big.Rat) {
	w.found.Row, w.found.Col = exact.Zeros(w.table.Rows), exact.Zeros(w.table.Cols)
	for k, i := range w.rows {
		w.found.Row[i] = x[k]
	}
	for k, j := range w.cols {
		w.found.Col[j] = y[k]
	}
}

// conclude verifies what the method found, and ends on the solution beside the whole table. Where the two differ,
// it shows that both are optimal.
func (w *walkthrough) conclude(s Solution) error {
	w.all, w.rows, w.cols = w.table.Rats(), lists.Range(w.table.Rows), lists.Range(w.table.Cols)
	say := message.New("minimax.exact", "value", exact.Fraction(s.Value))
	if w.found.Value != nil {
		w.found.Value = w.columnPlayer().Signed(w.found.Value)
		if err := proof.Verify(w.statement(), w.found); err != nil {
			return message.Internal(err)
		}
		say = message.New("minimax.same", "value", exact.Fraction(s.Value))
		if listed(w.found.Row) != listed(s.Row) || listed(w.found.Col) != listed(s.Col) {
			w.showChecked(message.New("minimax.found", "value", exact.Fraction(s.Value)), w.found)
			say = message.New("minimax.other", "value", exact.Fraction(s.Value))
		}
	}
	w.showChecked(say, s.Solution)
	return nil
}

// showChecked shows two mixes, and what each pure strategy gives against the other player's.
func (w *walkthrough) showChecked(say message.Message, s proof.Solution) {
	b := w.margins("p", s.Row, "q", s.Col, exact.Fraction)
	table := payoff.Table(w.all)
	b.AddMargins("A·q", exact.Strings(table.Against(s.Col), exact.Fraction), "p·A", exact.Strings(table.Transposed().Against(s.Row), exact.Fraction))
	w.Show(say, b, "p = ("+listed(s.Row)+")", "q = ("+listed(s.Col)+")", "v = "+exact.Fraction(s.Value))
}
