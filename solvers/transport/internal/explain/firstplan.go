package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// firstPlan fills one cell after another, by a method of choosing them. Each closes one row or column, also where it uses up
// two, so the basis comes to have one cell less than there are rows and columns.
func (w *walkthrough) firstPlan(method string) {
	left := [2][]*big.Rat{slices.Clone(w.amounts[rows]), slices.Clone(w.amounts[cols])}
	closed := [2][]int{{}, {}}
	for {
		open := lists.Where(len(w.costs), func(cell int) bool {
			ends := w.ends(cell)
			return !slices.Contains(closed[rows], ends[rows]) && !slices.Contains(closed[cols], ends[cols])
		})
		if len(open) == 0 {
			return
		}
		cell, why, penalties := w.choose(method, open)
		amounts, struck := marginOf("a", "b", left, exact.Short), api.Lines{Rows: slices.Clone(closed[rows]), Cols: slices.Clone(closed[cols])}
		i, j := w.ends(cell)[rows], w.ends(cell)[cols]
		supply, demand := left[rows][i], left[cols][j]
		w.plan[cell] = slices.MinFunc([]*big.Rat{supply, demand}, (*big.Rat).Cmp)
		left[rows][i], left[cols][j] = exact.Sub(supply, w.plan[cell]), exact.Sub(demand, w.plan[cell])
		side := cols
		if left[rows][i].Sign() == 0 && len(closed[rows]) < len(w.names[rows])-1 {
			side = rows
		}
		closed[side] = append(closed[side], w.ends(cell)[side])

		parts, name := why, w.names[side][w.ends(cell)[side]]
		said := message.New("modi.fill", "parts", parts, "supply", exact.Short(supply), "demand", exact.Short(demand),
			"amount", exact.Short(w.plan[cell]), "name", name)
		if w.plan[cell].Sign() == 0 {
			said = message.New("modi.fillZero", "parts", parts, "name", name)
		} else if supply.Cmp(demand) == 0 && len(open) > 1 {
			said = message.New("modi.fillBoth", "parts", parts, "amount", exact.Short(supply), "name", name)
		}
		// Penalties are shown with the table that they were worked out from.
		if penalties == nil {
			amounts, struck = marginOf("a", "b", left, exact.Short), api.Lines{Rows: slices.Clone(closed[rows]), Cols: slices.Clone(closed[cols])}
		}
		b := w.board(append([]margin{amounts}, penalties...)...)
		b.Marked, b.Struck = [][2]int{{i, j}}, struck
		w.Show(said, b)
	}
}

// choose returns the open cell that a method fills next, and why. Vogel's also returns its penalties, to be shown.
func (w *walkthrough) choose(method string, open []int) (cell int, why []message.Message, penalties []margin) {
	if method != "cheapest" && method != "vogel" {
		return open[0], []message.Message{message.New("modi.northwest", "cell", w.name(open[0]))}, nil
	}
	// Of equal costs the first comes first.
	slices.SortFunc(open, func(a, b int) int {
		if order := w.costs[a].compare(w.costs[b]); order != 0 {
			return order
		}
		return a - b
	})
	cell, why = open[0], []message.Message{message.New("modi.cheapest", "cell", w.name(open[0]))}
	if method == "cheapest" {
		return cell, why, nil
	}
	m := margin{titles: [2]string{"d", "d"}}
	var largest price
	for side, names := range w.names {
		m.texts[side] = make([]string, len(names))
		for k, name := range names {
			own := slices.DeleteFunc(slices.Clone(open), func(cell int) bool { return w.ends(cell)[side] != k })
			if len(own) < 2 {
				continue
			}
			penalty := w.costs[own[1]].minus(w.costs[own[0]])
			m.texts[side][k] = penalty.String()
			if largest.number == nil || penalty.compare(largest) > 0 || penalty.compare(largest) == 0 && w.costs[own[0]].compare(w.costs[cell]) < 0 {
				cell, largest = own[0], penalty
				why[0] = message.New("modi.vogel", "name", name, "penalty", penalty.String(), "cell", w.name(cell))
			}
		}
	}
	texts := slices.Concat(m.texts[:]...)
	if largest.number != nil && len(lists.Where(len(texts), func(k int) bool { return texts[k] == largest.String() })) > 1 {
		why = slices.Insert(why, 0, message.New("modi.vogel.tie"))
	}
	if len(open) == len(w.costs) {
		why = slices.Insert(why, 0, message.New("modi.vogel.rule"))
	}
	return cell, why, []margin{m}
}
