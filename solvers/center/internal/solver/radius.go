package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// A Radius is the Case in which a place costs the greatest of each point's factor times its squared distance.
// The factor is the weight. With SquaresWeights it is the weight squared, and the cost is the root of that.
//
// Two or three points set the optimum. It keeps those that set it for some few, and adds the one that then costs most.
type Radius struct {
	Problem
	// lattice is nil if all the weight is at the heaviest point.
	*lattice
	start int
}

// digits is how many the roots have that a few points are solved with.
const digits = 40

// NewRadius returns that case of a problem.
func NewRadius(p Problem) Case {
	r, all, power := Radius{Problem: p, start: heaviestOf(p)}, sitesOf(p), 1
	// The centre is no farther from the heaviest point than about what that costs as the centre, over its weight.
	_, cost := all.farthest(p.Point(r.start), manhattan)
	reach := exact.Quo(cost, p.Weight(r.start))
	if !p.SquaresWeights {
		_, cost = all.farthest(p.Point(r.start), squared)
		reach, _ = Root(exact.Quo(cost, p.Weight(r.start)), 2)
		power = 2
	}
	if reach.Sign() > 0 {
		r.lattice = newLattice(p, p.Point(r.start), exact.Quo(reach, exact.Int(4)), power, all.list)
	}
	for k := 0; r.lattice != nil && p.SquaresWeights && k < len(r.sites); k++ {
		r.sites[k].weight *= r.sites[k].weight
	}
	return r
}

func (r Radius) factor(k int) *big.Rat { return r.Statement().Factor(k) }

// costliest returns the point that costs most from a place, to within the lattice.
func (r Radius) costliest(at Point) (index int) {
	if r.lattice == nil {
		return r.start
	}
	x, y, _ := r.measure(at)
	most := -1.0
	for k := range r.sites {
		s := &r.sites[k]
		if cost := s.weight * inner([2]float64{s.x - x, s.y - y}, [2]float64{s.x - x, s.y - y}); cost > most {
			index, most = s.index, cost
		}
	}
	return index
}

// Solve implements Case.
func (r Radius) Solve() proof.Solution {
	best := r.bound([]int{r.start}, []*big.Rat{exact.Int(1)})
	for hasGrown := r.lattice != nil; hasGrown; {
		k, before := r.costliest(best.Center), best
		others := slices.DeleteFunc(slices.Clone(best.Witnesses), func(i int) bool { return i == k })
		try := func(few ...int) {
			if masses := r.masses(few); masses != nil {
				if s := r.bound(few, masses); s.Cost.Cmp(best.Cost) > 0 {
					best = s
				}
			}
		}
		for place, i := range others {
			try(i, k)
			for _, j := range others[:place] {
				try(j, i, k)
			}
		}
		hasGrown = len(others) == len(before.Witnesses) && best.Cost != before.Cost
	}
	center := best.Center
	if r.lattice != nil {
		x, y, _ := r.measure(pointAt(exact.Add(center.X, half(r.unit)), exact.Add(center.Y, half(r.unit))))
		center = r.place([2]float64{x, y})
	}
	s := r.Price(center).Quote(center)
	s.Witnesses, s.Masses = best.Witnesses, allShortened(best.Masses, 15)
	return s
}

func shortened(x *big.Rat, digits int) *big.Rat {
	text, _ := exact.Round(x, digits)
	return exact.Parse(text)
}

func allShortened(list []*big.Rat, digits int) []*big.Rat {
	return lists.Map(lists.Range(len(list)), func(k int) *big.Rat { return shortened(list[k], digits) })
}

// bound returns the centre of some masses on a few points, and the least cost that they leave possible.
func (r Radius) bound(few []int, masses []*big.Rat) proof.Solution {
	s := proof.Solution{Center: pointAt(new(big.Rat), new(big.Rat)), Cost: new(big.Rat), Witnesses: few, Masses: masses}
	all, inverse := exact.Sum(masses), new(big.Rat)
	for k, i := range few {
		share := scaled(r.Point(i), exact.Quo(masses[k], all))
		s.Center, inverse = pointAt(exact.Add(s.Center.X, share.X), exact.Add(s.Center.Y, share.Y)), exact.Add(inverse, exact.Quo(masses[k], r.factor(i)))
	}
	for k, i := range few {
		s.Cost.Add(s.Cost, exact.Mul(masses[k], SquaredDistance(r.Point(i), s.Center)))
	}
	s.Cost.Quo(s.Cost, inverse)
	return s
}

// masses returns those that put the centre where two or three points cost the same, if that is between them.
func (r Radius) masses(few []int) []*big.Rat {
	if len(few) == 2 {
		return lists.Map(few, func(k int) *big.Rat { root, _ := Root(r.factor(k), digits); return shortened(root, digits) })
	}
	// From the first point, the place x has |x|² = t/f₀, and so 2x·a = a·a + t·(1/f₀ − 1/f₁), and likewise for b.
	a, b := minus(r.Point(few[1]), r.Point(few[0])), minus(r.Point(few[2]), r.Point(few[0]))
	det := determinant(a.X, a.Y, b.X, b.Y)
	if det.Sign() == 0 {
		return nil
	}
	solve := func(u, v *big.Rat) Point {
		return scaled(pointAt(determinant(u, a.Y, v, b.Y), determinant(a.X, u, b.X, v)), exact.Quo(big.NewRat(1, 2), det))
	}
	inverse := lists.Map(few, func(k int) *big.Rat { return new(big.Rat).Inv(r.factor(k)) })
	base, rate := solve(dot(a, a), dot(b, b)), solve(exact.Sub(inverse[0], inverse[1]), exact.Sub(inverse[0], inverse[2]))
	// That leaves |base + t·rate|² = t/f₀. Its smaller root is written so that nothing cancels.
	middle := exact.Sub(half(inverse[0]), dot(base, rate))
	discriminant := determinant(middle, dot(rate, rate), dot(base, base), middle)
	if discriminant.Sign() < 0 || middle.Sign() <= 0 {
		return nil
	}
	root, _ := Root(discriminant, digits)
	way := scaled(rate, exact.Quo(dot(base, base), exact.Add(middle, root)))
	x := pointAt(exact.Add(base.X, way.X), exact.Add(base.Y, way.Y))
	second, third := exact.Quo(determinant(x.X, x.Y, b.X, b.Y), det), exact.Quo(determinant(a.X, a.Y, x.X, x.Y), det)
	masses := []*big.Rat{exact.Sub(exact.Int(1), exact.Add(second, third)), second, third}
	if slices.MinFunc(masses, exact.Cmp).Sign() <= 0 {
		return nil
	}
	return allShortened(masses, digits)
}

// Price implements Case.
func (r Radius) Price(at Point) Price {
	k := r.costliest(at)
	way := minus(at, r.Point(k))
	price := Price{Cost: exact.Mul(r.factor(k), dot(way, way)), slope: scaled(way, exact.Mul(exact.Int(2), r.factor(k))), Farthest: k, isApproximate: true}
	if r.SquaresWeights && price.Cost.Sign() > 0 {
		price.Cost, _ = Root(price.Cost, 17)
		price.slope = scaled(price.slope, exact.Quo(big.NewRat(1, 2), price.Cost))
	}
	return price
}

// Optima implements Case. There is only one.
func (Radius) Optima(s proof.Solution) Region { return Only(s.Center) }
