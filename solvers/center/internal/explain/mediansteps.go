package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// medianSteps finds each weighted median as a course does: sort, add the weights up, and stop at half.
func medianSteps(p Problem, s Solution) (*present.Steps, error) {
	worked, all := new(present.Steps), lists.Range(p.Points.Rows)
	show := func(say message.Message, order []int, cols []string, row func(k int) []*big.Rat, marked ...[2]int) {
		b := present.NewBoard(lists.Map(order, p.source.Names.Row), cols, lists.Map(order, row), exact.Brief)
		b.Marked = marked
		worked.Steps = append(worked.Steps, present.Step{Message: say, Board: b})
	}
	point := func(k int) []*big.Rat { return []*big.Rat{p.Point(k).X, p.Point(k).Y, p.Weight(k)} }
	sum := exact.Sum(lists.Map(all, p.Weight))
	half := exact.Quo(sum, exact.Int(2))
	if p.projection != nil {
		show(message.New("median.metres", "middle", compass(p.projection.Middle)), all, []string{"x", "y", "w"}, point)
	}
	show(message.New("median.start", "sum", sum, "half", half), all, []string{"x", "y", "w"}, point)

	var found [2]*big.Rat
	for axis, name := range axisNames {
		at := func(k int) *big.Rat { return p.Points.At(k, axis) }
		order, shown := slices.Clone(all), [2]*big.Rat{s.Center.X, s.Center.Y}[axis]
		slices.SortStableFunc(order, func(a, b int) int { return at(a).Cmp(at(b)) })
		running, soFar := make([]*big.Rat, len(all)), new(big.Rat)
		for _, k := range order {
			soFar = exact.Add(soFar, p.Weight(k))
			running[k] = soFar
		}
		cols, row := []string{name, "w", "Σw"}, func(k int) []*big.Rat { return []*big.Rat{at(k), p.Weight(k), running[k]} }
		show(message.New("median.sort", "axis", name), order, cols, row)

		first := slices.IndexFunc(order, func(k int) bool { return running[k].Cmp(half) >= 0 })
		last := slices.IndexFunc(order, func(k int) bool { return running[k].Cmp(half) > 0 })
		found[axis] = at(order[first])
		say := message.New("median.reach", "axis", name, "half", half, "at", found[axis])
		if at(order[last]).Cmp(found[axis]) > 0 {
			from, next := found[axis], at(order[last])
			if from.Cmp(shown) <= 0 && shown.Cmp(next) <= 0 {
				found[axis] = shown
			} else if shown.Cmp(next) > 0 {
				found[axis] = next
			}
			say = message.New("median.tie", "axis", name, "half", half, "from", from, "next", next, "at", found[axis])
		} else {
			last = first
		}
		show(say, order, cols, row, [2]int{first, 0}, [2]int{first, 2}, [2]int{last, 0})

		if p.Grid && !found[axis].IsInt() {
			below, above := new(big.Rat).SetInt(exact.Floor(found[axis])), new(big.Rat).SetInt(exact.Ceil(found[axis]))
			total := func(from *big.Rat) *big.Rat {
				return exact.Sum(lists.Map(all, func(k int) *big.Rat { return exact.Mul(p.Weight(k), exact.Abs(exact.Sub(at(k), from))) }))
			}
			found[axis] = shown
			said := message.New("median.round", "axis", name,
				"below", below, "low", total(below), "above", above, "high", total(above), "at", found[axis])
			show(said, order, cols, row)
		}
	}

	if found[0].Cmp(s.Center.X) != 0 || found[1].Cmp(s.Center.Y) != 0 {
		return nil, message.Internal("the steps do not lead to the answer")
	}
	said := message.New("median.total", "center", Label(s.Center), "total", s.Cost)
	show(said, all, []string{"x", "y", "w", "d", "w·d"}, func(k int) []*big.Rat {
		return append(point(k), p.distance(s.Center, k), exact.Mul(p.Weight(k), p.distance(s.Center, k)))
	})
	terms := lists.Map(all, func(k int) string { return exact.Brief(exact.Mul(p.Weight(k), p.distance(s.Center, k))) })
	worked.Steps[len(worked.Steps)-1].Lines = []string{"F = " + present.Sum(terms) + " = " + exact.Brief(s.Cost)}
	return worked, nil
}
