package center

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/wire"
)

// steps works the problem as a textbook does: the rotation, the spans, the middle, the parity.
func steps(p Problem, s Solution, _ wire.Request, _ wire.Progress) (any, error) {
	n := p.points.Rows
	if n > limit.StepsPoints {
		return wire.Refuse("limit.stepsPoints", "most", limit.StepsPoints), nil
	}
	var lesson wire.Steps
	names, cells := wire.Labels(wire.Where(n, nil), p.source.Names.Row), p.points.Rats()
	show := func(say wire.Message, changed [][2]int, marked ...[2]int) {
		b := wire.NewBoard(names, []string{"x", "y", "u", "v"}[:len(cells[0])], cells, exact.Brief)
		b.Changed, b.Marked = changed, marked
		lesson.Add(say, b)
	}
	show(wire.Say("rotation.start."+p.place()), nil)

	var added [][2]int
	for k := range cells {
		uv := p.point(k).rotated()
		cells[k], added = append(cells[k], uv[:]...), append(added, [2]int{k, 2}, [2]int{k, 3})
	}
	show(wire.Say("rotation.rotate"), added)

	b := newBox(p)
	for axis, name := range []string{"u", "v"} {
		say := wire.Say("rotation.span", "axis", name, "low", b.low[axis], "high", b.high[axis], "span", exact.Sub(b.high[axis], b.low[axis]))
		show(say, nil, [2]int{b.ends[axis][0], 2 + axis}, [2]int{b.ends[axis][1], 2 + axis})
	}

	// Each centre that is tried goes on a line of its own.
	try := func(code, label string, tried Solution) {
		uv, k := tried.Center.rotated(), len(cells)
		names, cells = append(names, label), append(cells, []*big.Rat{tried.Center.X, tried.Center.Y, uv[0], uv[1]})
		show(wire.Say(code, "u", uv[0], "v", uv[1], "center", tried.Center, "radius", tried.Radius), [][2]int{{k, 0}, {k, 1}, {k, 2}, {k, 3}})
	}
	middle := b.around(b.middle(0), b.middle(1))
	try("rotation.middle", "M", middle)
	chosen := n
	switch {
	case !p.grid:
	case middle.Center.X.IsInt() && middle.Center.Y.IsInt():
		show(wire.Say("rotation.onGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
	default:
		show(wire.Say("rotation.offGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
		even, odd := b.nearest(0), b.nearest(1)
		try("rotation.even", "E", even)
		try("rotation.odd", "O", odd)
		if chosen++; odd.Radius.Cmp(even.Radius) < 0 {
			chosen++
		}
	}
	found := Point{cells[chosen][0], cells[chosen][1]}
	s.Center = found
	if err := Verify(p, s); err != nil {
		return nil, wire.Unproved(err)
	}
	show(wire.Say("rotation.same", "center", found, "radius", s.Radius), nil, [2]int{chosen, 0}, [2]int{chosen, 1})
	return lesson, nil
}
