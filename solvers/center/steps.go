package center

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// steps works the problem as a textbook does: the rotation, the spans, the middle, the parity.
func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	n := p.points.Rows
	if n > limit.StepsPoints {
		return present.Refuse(message.New("limit.stepsPoints", "most", limit.StepsPoints)), nil
	}
	var lesson present.Steps
	names, cells := lists.Map(lists.Range(n), p.source.Names.Row), p.points.Rats()
	show := func(say message.Message, changed [][2]int, marked ...[2]int) {
		b := present.NewBoard(names, []string{"x", "y", "u", "v"}[:len(cells[0])], cells, exact.Brief)
		b.Changed, b.Marked = changed, marked
		lesson.Add(say, b)
	}
	show(message.New("rotation.start."+p.place()), nil)

	var added [][2]int
	for k := range cells {
		uv := p.point(k).rotated()
		cells[k], added = append(cells[k], uv[:]...), append(added, [2]int{k, 2}, [2]int{k, 3})
	}
	show(message.New("rotation.rotate"), added)

	b := newBox(p)
	for axis, name := range []string{"u", "v"} {
		say := message.New("rotation.span", "axis", name, "low", b.low[axis], "high", b.high[axis], "span", exact.Sub(b.high[axis], b.low[axis]))
		show(say, nil, [2]int{b.ends[axis][0], 2 + axis}, [2]int{b.ends[axis][1], 2 + axis})
	}

	// Each centre that is tried goes on a line of its own.
	try := func(code, label string, tried Solution) {
		uv, k := tried.Center.rotated(), len(cells)
		names, cells = append(names, label), append(cells, []*big.Rat{tried.Center.X, tried.Center.Y, uv[0], uv[1]})
		show(message.New(code, "u", uv[0], "v", uv[1], "center", tried.Center, "radius", tried.Radius), [][2]int{{k, 0}, {k, 1}, {k, 2}, {k, 3}})
	}
	middle := b.around(b.middle(0), b.middle(1))
	try("rotation.middle", "M", middle)
	chosen := n
	switch {
	case !p.grid:
	case middle.Center.X.IsInt() && middle.Center.Y.IsInt():
		show(message.New("rotation.onGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
	default:
		show(message.New("rotation.offGrid"), nil, [2]int{n, 2}, [2]int{n, 3})
		even, odd := b.nearest(0), b.nearest(1)
		try("rotation.even", "E", even)
		try("rotation.odd", "O", odd)
		chosen++
		if odd.Radius.Cmp(even.Radius) < 0 {
			chosen++
		}
	}
	found := Point{cells[chosen][0], cells[chosen][1]}
	s.Center = found
	if err := Verify(p, s); err != nil {
		return nil, message.Internal(err)
	}
	show(message.New("rotation.same", "center", found, "radius", s.Radius), nil, [2]int{chosen, 0}, [2]int{chosen, 1})
	return lesson, nil
}
