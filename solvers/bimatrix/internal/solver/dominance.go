package solver

import (
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
)

// Dominator returns one of a player's kept strategies that beats a given one against all the opponent's kept ones, or -1.
func (g Game) Dominator(side, strategy int, kept [2][]int) int {
	gains := g.Gains[side]
	for _, k := range kept[side] {
		if !slices.ContainsFunc(kept[1-side], func(j int) bool { return exact.Cmp(gains[k][j], gains[strategy][j]) <= 0 }) {
			return k
		}
	}
	return -1
}

// Undominated returns the strategies that are left when those with a Dominator are removed, again and again.
// No equilibrium uses another.
func (g Game) Undominated() [2][]int {
	kept := [2][]int{lists.Range(g.Size(0)), lists.Range(g.Size(1))}
	for side, idle := 0, 0; idle < 2; side = 1 - side {
		left := slices.DeleteFunc(slices.Clone(kept[side]), func(k int) bool { return g.Dominator(side, k, kept) >= 0 })
		idle++
		if len(left) < len(kept[side]) {
			kept[side], idle = left, 1
		}
	}
	return kept
}

// undominatedByMixes also removes the strategies that a mix beats, for as long as a share of the limit of work lasts.
// Those are the strategies that are a best reply to no mix (Pearce, 1984), so their labels are never tight.
func (g Game) undominatedByMixes() [2][]int {
	all := g.Undominated()
	g = g.Part(all)
	p, kept := newPair(g), [2][]int{lists.Range(g.Size(0)), lists.Range(g.Size(1))}
	for side, idle := 0, 0; idle < 2; side = 1 - side {
		idle++
		safe := slices.Concat(g.Part(kept).BestReplies(side)...)
		for place, k := range slices.Backward(kept[side]) {
			if slices.Contains(safe, place) || p.work() > limit.EquilibriumWork/8 || p.polytopes[1-side].Reach(g.Size(1-side)+k) {
				continue
			}
			p.polytopes[side].Tighten(k)
			kept[side], idle = slices.Delete(kept[side], place, place+1), 1
		}
	}
	for side := range kept {
		kept[side] = lists.Map(kept[side], func(k int) int { return all[side][k] })
	}
	return kept
}
