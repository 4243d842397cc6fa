package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/game"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// A walkthrough solves a game as a course does: dominance, best replies, and the equations of its mixed equilibria.
type walkthrough struct {
	Problem
	Steps
	kept [2][]int // the strategies still in play
}

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if max(p.Size(0), p.Size(1)) > limit.StepsSide {
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	}
	w := &walkthrough{Problem: p, kept: p.everything()}
	if p.Minimize {
		w.Show(message.New("nash.start.min", "a", p.player(0), "b", p.player(1)), w.board(w.kept))
	} else {
		w.Show(message.New("nash.start.max", "a", p.player(0), "b", p.player(1)), w.board(w.kept))
	}
	for struck := true; struck; {
		struck = w.strike(w.byPure) || w.strike(w.byMix)
	}
	if len(w.kept[0])+len(w.kept[1]) > 2 {
		w.Show(message.New("nash.undominated", "rows", len(w.kept[0]), "cols", len(w.kept[1])), w.board(w.kept))
	}
	w.bestReplies()
	// The pure equilibria come first, and are done with.
	pure := len(p.PureEquilibria())
	chosen := max(pure, p.chosen(s))
	if chosen < len(s.Equilibria) {
		w.mixed(chosen, s.Equilibria[chosen])
	}
	for k := pure; k < len(s.Equilibria) && len(s.Equilibria)-pure <= limit.DerivedEquilibria; k++ {
		if k != chosen {
			w.mixed(k, s.Equilibria[k])
		}
	}
	if sets, _ := convexSets(p, s); len(sets) <= limit.DerivedEquilibria {
		for _, set := range sets {
			w.Show(message.New("nash.range", "parts", []message.Message{set.Says}), w.board(p.everything()))
		}
	}
	end := w.board(p.everything(), 0, 1)
	end.Marked = p.PureEquilibria()
	if s.Complete {
		w.Show(message.New("nash.end", "pure", pure, "mixed", len(s.Equilibria)-pure), end)
	} else {
		w.Show(message.New("nash.endPartial", "pure", pure, "mixed", len(s.Equilibria)-pure), end)
	}
	return w.Steps, nil
}

func (p Problem) everything() [2][]int {
	return [2][]int{lists.Range(p.Size(0)), lists.Range(p.Size(1))}
}

// board shows some strategies, with stars on the given players' best replies among them.
func (w *walkthrough) board(kept [2][]int, starred ...int) present.Board {
	return present.Board{Rows: lists.Map(kept[0], w.name(0)), Cols: lists.Map(kept[1], w.name(1)), Cells: cells(w.Part(kept), starred...)}
}

// lines returns some of one player's strategies as rows or as columns.
func lines(side int, strategies ...int) api.Lines {
	return [2]api.Lines{{Rows: strategies}, {Cols: strategies}}[side]
}

// strike removes the first strategy for which dominator finds a mix, and reports whether there was one.
// The strategy and the mix go by those still in play.
func (w *walkthrough) strike(dominator func(side, k int) []*big.Rat) bool {
	for side, kept := range w.kept {
		for k := range kept {
			mix := dominator(side, k)
			if mix == nil {
				continue
			}
			b, name := w.board(w.kept), func(k int) string { return w.name(side)(kept[k]) }
			b.Struck, b.Ticked = lines(side, k), lines(side, payoff.Support(mix)...)
			gains := w.Part(w.kept).Gains[side]
			w.Show(message.New("nash.dominated", "player", w.player(side), "name", name(k), "by", present.Mix(mix, name),
				"better", w.list(gains.Transposed().Against(mix)), "worse", w.list(gains[k])), b)
			w.kept[side] = slices.Delete(kept, k, k+1)
			return true
		}
	}
	return false
}

func (w *walkthrough) list(gains []*big.Rat) string {
	return strings.Join(exact.Strings(gains, func(x *big.Rat) string { return exact.Fraction(w.Payoff(x)) }), ", ")
}

func (w *walkthrough) byPure(side, k int) []*big.Rat {
	by := slices.Index(w.kept[side], w.Dominator(side, w.kept[side][k], w.kept))
	if by < 0 {
		return nil
	}
	return payoff.Pure(len(w.kept[side]), by)
}

func (w *walkthrough) byMix(side, k int) []*big.Rat {
	part := w.Part(w.kept)
	if slices.Contains(slices.Concat(part.BestReplies(side)...), k) {
		return nil
	}
	mix, margin := part.Gains[side].Challenger(k, maximin)
	if margin.Sign() <= 0 {
		return nil
	}
	return mix
}

func maximin(t payoff.Table) (mix []*big.Rat, value *big.Rat) {
	p, err := game.New(t, false)
	if err != nil {
		panic(err) // the limits of a zero-sum game are the wider
	}
	s := game.Solve(p)
	return s.Row, s.Value
}

func (w *walkthrough) bestReplies() {
	w.Show(message.New("nash.replies.row", "player", w.player(0)), w.board(w.kept, 0))
	b := w.board(w.kept, 0, 1)
	w.Show(message.New("nash.replies.col", "player", w.player(1)), b)
	b.Marked = w.Part(w.kept).PureEquilibria()
	var named []string
	for _, cell := range b.Marked {
		named = append(named, "("+b.Rows[cell[0]]+", "+b.Cols[cell[1]]+")")
	}
	if named == nil {
		w.Show(message.New("nash.noPure"), b)
	} else {
		w.Show(message.New("nash.pure", "cells", strings.Join(named, ", ")), b)
	}
}

// mixed derives an equilibrium from the strategies that it uses, and checks the others.
func (w *walkthrough) mixed(k int, e proof.Equilibrium) {
	used := [2][]int{payoff.Support(e.Mixes[0]), payoff.Support(e.Mixes[1])}
	b := w.board(w.everything())
	b.Ticked = api.Lines{Rows: used[0], Cols: used[1]}
	names := func(side int) string { return strings.Join(lists.Map(used[side], w.name(side)), ", ") }
	w.Show(message.New("nash.supports", "k", k+1, "a", w.player(0), "rows", names(0), "b", w.player(1), "cols", names(1)), b)
	for side := range 2 {
		if len(used[1-side]) > 1 {
			w.indifference(side, e)
		}
	}
	b = w.board(w.everything())
	b.AddMargins("p", exact.Strings(e.Mixes[0], exact.Fraction), "q", exact.Strings(e.Mixes[1], exact.Fraction))
	b.AddMargins("u", exact.Strings(w.earnings(0, e.Mixes), exact.Fraction), "v", exact.Strings(w.earnings(1, e.Mixes), exact.Fraction))
	for _, i := range used[0] {
		b.Marked = append(b.Marked, [2]int{i, w.Size(1) + 1})
	}
	for _, j := range used[1] {
		b.Marked = append(b.Marked, [2]int{w.Size(0) + 1, j})
	}
	if len(used[0])+len(used[1]) == w.Size(0)+w.Size(1) {
		w.Show(message.New("nash.allUsed", "u", exact.Fraction(e.Payoffs[0]), "v", exact.Fraction(e.Payoffs[1])), b)
	} else {
		w.Show(message.New("nash.unused", "u", exact.Fraction(e.Payoffs[0]), "v", exact.Fraction(e.Payoffs[1])), b)
	}
}

// indifference writes the equations that make the strategies which one player uses equally good, and solves them for the
// other's mix. In a degenerate game they leave a range, at whose end an unused strategy becomes as good too.
func (w *walkthrough) indifference(side int, e proof.Equilibrium) {
	other := 1 - side
	used, replies := payoff.Support(e.Mixes[side]), payoff.Best(w.Gains[side].Against(e.Mixes[other]))
	var shown [2][]int
	shown[side], shown[other] = replies, payoff.Support(e.Mixes[other])
	unknowns := present.Unknowns([2]string{"p", "q"}[other], shown[other])
	payoffs := func(own int) []*big.Rat {
		return lists.Map(shown[other], func(k int) *big.Rat { return w.Payoff(w.Gains[side][own][k]) })
	}
	sum := func(own int) string { return present.Linear(payoffs(own), unknowns) }
	// The unknowns are the probabilities and the common payoff.
	system := payoff.Table{append(slices.Repeat([]*big.Rat{exact.Int(1)}, len(unknowns)), new(big.Rat))}
	for _, own := range used {
		system = append(system, append(payoffs(own), exact.Int(-1)))
	}
	_, rank := system.Reduce(len(unknowns) + 1)
	isSettled := rank > len(unknowns)

	var lines []string
	if len(used) > 1 {
		lines = []string{strings.Join(lists.Map(used, sum), " = ")}
	}
	unused := slices.DeleteFunc(slices.Clone(replies), func(own int) bool { return slices.Contains(used, own) })
	for _, own := range unused {
		if !isSettled {
			lines = append(lines, sum(used[0])+map[bool]string{false: " ≥ ", true: " ≤ "}[w.Minimize]+sum(own))
		}
	}
	withMargin := func(texts []string) present.Board {
		b, margins := w.board(shown), [2][]string{}
		margins[other] = texts
		b.AddMargins("p", margins[0], "q", margins[1])
		return b
	}
	names := func(strategies []int) string { return strings.Join(lists.Map(strategies, w.name(side)), ", ") }
	values := lists.Map(shown[other], func(k int) string { return exact.Fraction(e.Mixes[other][k]) })
	solution := strings.Join(lists.Map(lists.Range(len(values)), func(k int) string { return unknowns[k] + " = " + values[k] }), ", ")
	player, paid := w.player(side), exact.Fraction(e.Payoffs[side])
	posed := message.New("nash.equations", "player", player, "other", w.player(other), "names", names(used))
	solved := message.New("nash.solved", "solution", solution, "player", player, "payoff", paid)
	if !isSettled {
		posed = message.New("nash.inequalities", "player", player, "other", w.player(other), "names", names(used), "by", names(unused))
		solved = message.New("nash.extreme", "solution", solution, "player", player, "payoff", paid, "names", names(unused))
	}
	w.Show(posed, withMargin(unknowns), append(lines, present.Sum(unknowns)+" = 1")...)
	w.Show(solved, withMargin(values))
}
