package solver

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/transport/internal/proof"
)

// solveUnderRules returns the best plan, and the bounds that it is the best within: those of its own open and closed columns.
// Of equally good choices of columns it prefers that of an earlier plan.
func solveUnderRules(f *forest, earlier []proof.Flow, progress func(float64)) (s proof.Solution, bounds [][2]*big.Rat) {
	bounds = f.undecided()
	if f.Optional {
		search := search{relaxation: newRelaxation(f, f.bounds, func(float64) {}), report: progress}
		if earlier != nil {
			search.explore(f.decided(f.loads(earlier)), 0)
		}
		s.Cases, s.Bound = search.explore(f.undecided(), 1), search.bound
		if search.best != nil {
			bounds = search.best
		}
		if s.Bound != nil && search.total != nil && f.signed(s.Bound).Cmp(f.signed(search.total)) >= 0 {
			s.Bound = nil
		}
	}
	// Without a full plan, columns that stay below their least are closed one by one.
	for {
		r := newRelaxation(f, bounds, progress)
		s.Flows = r.solve(bounds)
		loads := f.loads(s.Flows)
		if sum := f.emptiest(loads); sum != none {
			bounds[sum] = closedBounds()
			continue
		}
		s.Total, s.Potentials, s.Blocks = f.Total(s.Flows), [2][]*big.Rat{}, r.potentials()
		for side, amounts := range f.Amounts {
			s.Potentials[side], s.Blocks = s.Blocks[:amounts.Rows:amounts.Rows], s.Blocks[amounts.Rows:]
		}
		node := f.broken(loads, bounds)
		s.IsPartial = node != none
		if s.IsPartial && !f.Optional {
			s.Cases = []proof.Case{{Potentials: f.clash(s.Flows, loads, bounds, node), IsClash: true}}
		}
		return s, f.decided(loads)
	}
}

func closedBounds() [2]*big.Rat { return [2]*big.Rat{new(big.Rat), new(big.Rat)} }

// optionalSums returns those of the columns that may be closed.
func (f *forest) optionalSums() (sums []int) {
	for j := 0; f.Optional && j < f.Amounts[proof.Cols].Rows; j++ {
		if sum := f.sumOf(proof.Cols, j); f.bounds[sum][proof.Least].Sign() > 0 {
			sums = append(sums, sum)
		}
	}
	return sums
}

// undecided returns the bounds under which optional columns may take anything up to their most.
func (f *forest) undecided() [][2]*big.Rat {
	bounds := slices.Clone(f.bounds)
	for _, sum := range f.optionalSums() {
		bounds[sum][proof.Least] = new(big.Rat)
	}
	return bounds
}

// decided returns the bounds under which the optional columns with a load are open, and the others closed.
func (f *forest) decided(loads []*big.Rat) [][2]*big.Rat {
	bounds := slices.Clone(f.bounds)
	for _, sum := range f.optionalSums() {
		if loads[sum].Sign() == 0 {
			bounds[sum] = closedBounds()
		}
	}
	return bounds
}

// belowLeast returns the optional columns that have a load, but less than their least.
func (f *forest) belowLeast(loads []*big.Rat) []int {
	return slices.DeleteFunc(f.optionalSums(), func(sum int) bool {
		return loads[sum].Sign() == 0 || exact.Cmp(loads[sum], f.bounds[sum][proof.Least]) >= 0
	})
}

// share returns how much of its least a sum has.
func (f *forest) share(loads []*big.Rat, sum int) float64 {
	return exact.Float(loads[sum]) / exact.Float(f.bounds[sum][proof.Least])
}

// emptiest returns the one of those that is furthest from its least, or none.
func (f *forest) emptiest(loads []*big.Rat) int {
	below := f.belowLeast(loads)
	if len(below) == 0 {
		return none
	}
	return slices.MinFunc(below, func(a, b int) int { return cmp.Compare(f.share(loads, a), f.share(loads, b)) })
}

// A search branches on optional columns, depth first, and bounds each case by its relaxation.
type search struct {
	*relaxation
	report func(done float64)
	// best holds the bounds of the best plan so far, and total is its total.
	best  [][2]*big.Rat
	total *big.Rat
	// bound is the best total of the cases that the limit of work has left open.
	bound *big.Rat
	work  int
	done  float64
}

// explore returns the cases within some bounds, which are a share of the whole search.
func (s *search) explore(bounds [][2]*big.Rat, share float64) []proof.Case {
	flows := s.solve(bounds)
	loads, total := s.loads(flows), s.Total(flows)
	s.work += len(s.entries) + len(s.nodes)
	below, node := s.belowLeast(loads), s.broken(loads, bounds)
	switch {
	case node != none:
		return s.leaf(proof.Case{Potentials: s.clash(flows, loads, bounds, node), IsClash: true}, share)
	case s.total != nil && !s.isBetter(total, s.total):
	case len(below) == 0:
		s.best, s.total = s.decided(loads), total
	case s.work <= limit.CaseWork:
		return s.fork(bounds, loads, below, share)
	case s.bound == nil || s.isBetter(total, s.bound):
		s.bound = total
	}
	return s.leaf(proof.Case{Potentials: s.potentials()}, share)
}

func (s *search) isBetter(a, b *big.Rat) bool { return exact.Cmp(s.signed(a), s.signed(b)) < 0 }

func (s *search) leaf(c proof.Case, share float64) []proof.Case {
	s.done += share
	s.report(max(s.done, min(1, float64(s.work)/limit.CaseWork)))
	return []proof.Case{c}
}

// fork splits on the column that is nearest to half its least, and takes the nearer way first.
func (s *search) fork(bounds [][2]*big.Rat, loads []*big.Rat, below []int, share float64) []proof.Case {
	offMiddle := func(sum int) float64 { return math.Abs(s.share(loads, sum) - 0.5) }
	sum := slices.MinFunc(below, func(a, b int) int { return cmp.Compare(offMiddle(a), offMiddle(b)) })
	undecided, first := bounds[sum], 0
	if s.share(loads, sum) >= 0.5 {
		first = 1
	}
	var cases [2][]proof.Case
	for _, way := range []int{first, 1 - first} {
		bounds[sum] = [2][2]*big.Rat{closedBounds(), s.forest.bounds[sum]}[way]
		cases[way] = s.explore(bounds, share/2)
	}
	bounds[sum] = undecided
	return slices.Concat([]proof.Case{{Column: sum - s.sumOf(proof.Cols, 0)}}, cases[0], cases[1])
}
