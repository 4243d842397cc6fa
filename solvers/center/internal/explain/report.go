package explain

import (
	"errors"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Radius, p.source.Notation)
	res.Contest = p.contest && p.grid
	res.Center = &api.Center{X: exact.String(s.Center.X), Y: exact.String(s.Center.Y), Place: p.place()}
	res.Proof = Proof{res.Value, s.Witnesses}
	res.Why = []message.Message{message.New("center.why.reach.plane", "center", Label(s.Center), "radius", s.Radius)}
	if p.grid {
		res.Why = []message.Message{message.New("center.why.reach.grid", "center", Label(s.Center), "radius", s.Radius)}
	}
	if s.Radius.Sign() > 0 {
		res.Why = append(res.Why, lowerBound(p, s))
	}
	return res
}

// lowerBound says why no centre does better.
func lowerBound(p Problem, s Solution) message.Message {
	first, last := s.Witnesses[0], s.Witnesses[len(s.Witnesses)-1]
	a, b, apart := p.label(first), p.label(last), solver.Distance(p.point(first), p.point(last))
	points, radius, less := message.List(s.Witnesses, p.label), s.Radius, exact.Sub(s.Radius, exact.Int(1))
	switch {
	case !p.grid:
		return message.New("center.why.plane", "a", a, "b", b, "apart", apart, "points", points, "radius", radius, "less", less)
	case !p.whole:
		return message.New("center.why.cells", "a", a, "b", b, "apart", apart, "points", points, "radius", radius, "less", less)
	case !needsParity(p, s):
		return message.New("center.why.pair", "a", a, "b", b, "apart", apart, "points", points, "radius", radius, "less", less)
	}
	return message.New("center.why.parity", "a", a, "b", b, "apart", apart, "points", points, "radius", radius, "less", less,
		"middle", Label(planeOptimum(p)))
}

// needsParity reports whether the points are grid cells, and no two of them are far enough apart to prove
// the radius. Then it is the parity of u and v that keeps a cell from doing as well as the plane's optimum.
func needsParity(p Problem, s Solution) bool {
	if !p.grid || !p.whole {
		return false
	}
	apart := solver.Distance(p.point(s.Witnesses[0]), p.point(s.Witnesses[len(s.Witnesses)-1]))
	return len(s.Witnesses) != 2 || apart.Cmp(exact.Sub(exact.Add(s.Radius, s.Radius), exact.Int(1))) < 0
}

// planeOptimum returns the best centre that need not be a grid cell.
func planeOptimum(p Problem) Point { return solver.Solve(p.points, false).Center }

func restore(_ Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	if saved.Center == nil {
		return Solution{}, errors.New("there is no centre")
	}
	numbers, ok := exact.ParseAll([]string{saved.Center.X, saved.Center.Y, proved.Radius})
	if !ok {
		return Solution{}, errors.New("the centre or the radius is not a number")
	}
	return Solution{Center: Point{X: numbers[0], Y: numbers[1]}, Radius: numbers[2], Witnesses: proved.Witnesses}, nil
}
