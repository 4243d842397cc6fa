package explain

import (
	"math/big"

	"saddle/solvers/center/internal/proof/diamond"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// diamondVariant makes the greatest weighted distance along streets least.
var diamondVariant = variant{
	newCase: solver.NewDiamond, verify: diamond.Verify, verifyByScan: diamond.VerifyByScan, verifyPrice: diamond.VerifyPrice,
	why: whyDiamond, blame: blameFarthest, draw: drawDiamonds, steps: rotationSteps,
}

func whyDiamond(p Problem, s Solution) []message.Message {
	center, radius := p.where(s.Center), p.amount(s.Cost)
	why := []message.Message{message.New("center.why.reach.plane", "center", center, "radius", radius)}
	switch {
	case p.IsWeighted():
		why[0] = message.New("center.why.reach.weighted", "center", center, "radius", radius)
	case p.Grid:
		why[0] = message.New("center.why.reach.grid", "center", center, "radius", radius)
	}
	if s.Cost.Sign() > 0 {
		why = append(why, lowerBound(p, s))
	}
	return why
}

// lowerBound says why no centre does better.
func lowerBound(p Problem, s Solution) message.Message {
	first, last := s.Witnesses[0], s.Witnesses[len(s.Witnesses)-1]
	a, b, apart := p.label(first), p.label(last), p.measure(p.distance(p.Point(first), last))
	points, radius, less := p.listed(s.Witnesses), p.amount(s.Cost), exact.Sub(s.Cost, exact.Int(1))
	switch {
	case p.IsWeighted() && p.Grid:
		return message.New("center.why.weighted.grid", "points", points, "radius", radius)
	case p.IsWeighted():
		return message.New("center.why.weighted.plane", "a", a, "b", b, "apart", apart,
			"v", p.Weight(first), "w", p.Weight(last), "radius", radius)
	case !p.Grid:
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
	if !p.Grid || !p.whole || p.IsWeighted() {
		return false
	}
	apart := p.distance(p.Point(s.Witnesses[0]), s.Witnesses[len(s.Witnesses)-1])
	return len(s.Witnesses) != 2 || apart.Cmp(exact.Sub(exact.Add(s.Cost, s.Cost), exact.Int(1))) < 0
}

// planeOptimum returns the best centre that need not be a grid cell.
func planeOptimum(p Problem) Point {
	inPlane := p.pricer().(solver.Diamond) // a copy, which already knows the extreme points
	inPlane.Grid = false
	return inPlane.Solve().Center
}

func blameFarthest(p Problem, s Solution, theirs Point, price solver.Price) message.Message {
	far, radius := p.apart(price.Cost, s.Cost)
	if k := price.Farthest; p.IsWeighted() {
		return message.New("center.check.heavy", "point", p.label(k), "distance", p.measure(p.distance(theirs, k)), "weight", p.Weight(k),
			"cost", far, "center", p.where(s.Center), "radius", radius).
			InPractice(message.New("practice.wrong.heavy", "point", p.label(k), "cost", far))
	}
	return message.New("center.check.far", "point", p.label(price.Farthest), "distance", far, "center", p.where(s.Center), "radius", radius).
		InPractice(message.New("practice.wrong.far", "point", p.label(price.Farthest), "distance", far))
}

// drawDiamonds draws the diamond that holds every point or, with weights, how far each witness lets the centre go.
func drawDiamonds(d *drawing) {
	around := func(a Point, radius *big.Rat) {
		x, y := a.X, a.Y
		left, right := Point{X: exact.Sub(x, radius), Y: y}, Point{X: exact.Add(x, radius), Y: y}
		top, bottom := Point{X: x, Y: exact.Add(y, radius)}, Point{X: x, Y: exact.Sub(y, radius)}
		d.outline(left, top, right, bottom)
	}
	if d.p.IsWeighted() {
		for _, k := range d.s.Witnesses {
			around(d.p.Point(k), exact.Quo(d.s.Cost, d.p.Weight(k)))
		}
		return
	}
	around(d.s.Center, d.s.Cost)
	if needsParity(d.p, d.s) {
		d.PlaneOptimum = new(d.place(planeOptimum(d.p)))
	}
}
