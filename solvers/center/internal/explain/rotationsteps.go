package explain

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// rotationSteps works the problem as a textbook does: the rotation, the spans, the middle, the parity.
func rotationSteps(p Problem, s Solution) (*present.Steps, error) {
	if !p.isPlain() {
		return nil, nil
	}
	n, worked := p.Points.Rows, new(present.Steps)
	names, cells := lists.Map(lists.Range(n), p.source.Names.Row), p.Points.Rats()
	show := func(say message.Message, changed [][2]int, marked ...[2]int) {
		b := present.NewBoard(names, []string{"x", "y", "u", "v"}[:len(cells[0])], cells, exact.Brief)
		b.Changed, b.Marked = changed, marked
		worked.Add(say, b)
	}
	if p.Grid {
		show(message.New("rotation.start.grid"), nil)
	} else {
		show(message.New("rotation.start.plane"), nil)
	}

	var added [][2]int
	for k := range cells {
		uv := solver.Rotate(p.Point(k))
		cells[k], added = append(cells[k], uv[:]...), append(added, [2]int{k, 2}, [2]int{k, 3})
	}
	show(message.New("rotation.rotate"), added)

	b := solver.Few{Problem: p.Problem}
	for axis, ends := range solver.Extremes(p.Points) {
		low, high := cells[ends[0]][2+axis], cells[ends[1]][2+axis]
		say := message.New("rotation.span", "axis", [2]string{"u", "v"}[axis], "low", low, "high", high, "span", exact.Sub(high, low))
		show(say, nil, [2]int{ends[0], 2 + axis}, [2]int{ends[1], 2 + axis})
		b.Members = append(b.Members, ends[:]...)
	}

	// Each centre that is tried goes on a line of its own.
	showCenter := func(label string, tried proof.Solution, say func(u, v *big.Rat, center string, radius *big.Rat) message.Message) {
		uv, k := solver.Rotate(tried.Center), len(cells)
		names, cells = append(names, label), append(cells, []*big.Rat{tried.Center.X, tried.Center.Y, uv[0], uv[1]})
		show(say(uv[0], uv[1], Label(tried.Center), tried.Cost), [][2]int{{k, 0}, {k, 1}, {k, 2}, {k, 3}})
	}
	middle := b.Around(b.Middle(0), b.Middle(1))
	showCenter("M", middle, sayMiddle)
	chosen := n
	switch {
	case !p.Grid:
	case middle.Center.X.IsInt() && middle.Center.Y.IsInt():
		show(message.New("rotation.onGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
	default:
		show(message.New("rotation.offGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
		even, odd := b.Nearest(0), b.Nearest(1)
		showCenter("E", even, sayEven)
		showCenter("O", odd, sayOdd)
		chosen++
		if odd.Cost.Cmp(even.Cost) < 0 {
			chosen++
		}
	}
	found := Point{X: cells[chosen][0], Y: cells[chosen][1]}
	tried := s
	tried.Center = found
	if err := verify(p, tried); err != nil {
		return nil, message.Internal(err)
	}
	if solver.Distance(found, s.Center).Sign() != 0 {
		chosen = len(cells)
		showCenter("C", s.Solution, sayOther)
	}
	show(message.New("rotation.same", "center", Label(s.Center), "radius", s.Cost), nil, [2]int{chosen, 0}, [2]int{chosen, 1})
	return worked, nil
}

func sayMiddle(u, v *big.Rat, center string, radius *big.Rat) message.Message {
	return message.New("rotation.middle", "u", u, "v", v, "center", center, "radius", radius)
}

func sayEven(u, v *big.Rat, center string, radius *big.Rat) message.Message {
	return message.New("rotation.even", "u", u, "v", v, "center", center, "radius", radius)
}

func sayOdd(u, v *big.Rat, center string, radius *big.Rat) message.Message {
	return message.New("rotation.odd", "u", u, "v", v, "center", center, "radius", radius)
}

func sayOther(u, v *big.Rat, center string, radius *big.Rat) message.Message {
	return message.New("rotation.other", "u", u, "v", v, "center", center, "radius", radius)
}
