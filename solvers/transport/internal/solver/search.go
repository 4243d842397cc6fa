package solver

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/transport/internal/proof"
)

// A search branches on optional columns, depth first. It bounds each case by its flow and, if that is not enough, by an ascent.
type search struct {
	*relaxation
	ascent *ascent // or nil
	report func(done float64)
	// best holds the bounds of the best plan so far, and total is its total.
	best  [][2]*big.Rat
	total *big.Rat
	// bound is the best total of the cases that the limit of work has left open.
	bound *big.Rat
	// work counts the routes and sums of the cases solved so far, up to mostWork.
	work, mostWork int
	done           float64
}

func newSearch(f *forest, mostWork int, report func(float64)) *search {
	return &search{relaxation: newRelaxation(f, f.bounds, func(float64) {}), ascent: newAscent(f), report: report, mostWork: mostWork}
}

// The steps of an ascent at the root, and in a case that goes on from its parent's potentials.
const firstSteps, laterSteps = 120, 40

// stepsPerFlow is about how many steps take as long as solving a flow again.
const stepsPerFlow = 8

func (s *search) isBetter(a, b *big.Rat) bool {
	return b == nil || exact.Cmp(s.signed(a), s.signed(b)) < 0
}

// dive looks for a good plan within some bounds. It decides one column after another, each the way that it leans.
func (s *search) dive(bounds [][2]*big.Rat) {
	for bounds = slices.Clone(bounds); ; {
		flows := s.solve(bounds)
		loads, total := s.loads(flows), s.Total(flows)
		s.work += len(s.entries) + len(s.nodes)
		if s.broken(loads, bounds) != none || !s.isBetter(total, s.total) {
			return
		}
		below := s.belowLeast(loads)
		if len(below) == 0 {
			s.best, s.total = s.decided(loads), total
			return
		}
		sum := slices.MaxFunc(below, func(a, b int) int {
			return cmp.Compare(math.Abs(s.share(loads, a)-0.5), math.Abs(s.share(loads, b)-0.5))
		})
		s.decide(bounds, sum, s.share(loads, sum) >= 0.5)
	}
}

func (s *search) decide(bounds [][2]*big.Rat, sum int, isOpen bool) {
	bounds[sum] = s.forest.bounds[sum]
	if !isOpen {
		bounds[sum] = closedBounds()
	}
}

// explore returns the cases within some bounds, which are a share of the whole search. An ascent may go on from some potentials.
func (s *search) explore(bounds [][2]*big.Rat, inherited []int64, share float64) []proof.Case {
	flows := s.solve(bounds)
	loads, total := s.loads(flows), s.Total(flows)
	s.work += len(s.entries) + len(s.nodes)
	below, node := s.belowLeast(loads), s.broken(loads, bounds)
	switch {
	case node != none:
		return s.leaf(proof.Case{Potentials: s.clash(flows, loads, bounds, node), IsClash: true}, share)
	case !s.isBetter(total, s.total):
	case len(below) == 0:
		s.best, s.total = s.decided(loads), total
	case s.work <= s.mostWork:
		return s.split(bounds, loads, inherited, share)
	case s.isBetter(total, s.bound):
		s.bound = total
	}
	return s.leaf(proof.Case{Potentials: s.potentials()}, share)
}

func (s *search) leaf(c proof.Case, share float64) []proof.Case {
	s.done += share
	s.report(max(s.done, min(1, float64(s.work)/float64(s.mostWork))))
	return []proof.Case{c}
}

// split settles a case that its flow does not: by an ascent, or else by a fork on the column that is most in doubt.
func (s *search) split(bounds [][2]*big.Rat, loads []*big.Rat, inherited []int64, share float64) []proof.Case {
	doubtful, leaning := s.belowLeast(loads), func(sum int) float64 { return s.share(loads, sum) }
	potentials, steps := slices.Clone(inherited), laterSteps
	if s.ascent != nil && potentials == nil {
		potentials, steps = s.ascent.start(s.potentials()), firstSteps
		s.dive(bounds)
	}
	for goal := (*big.Rat)(nil); s.ascent != nil && goal != s.total; { // a better plan is worth another climb
		goal = s.total
		isReached, openness := s.ascent.climb(potentials, bounds, goal, steps)
		s.work += steps * len(s.entries) / stepsPerFlow
		if isReached {
			return s.leaf(proof.Case{Potentials: s.ascent.proof(potentials, bounds)}, share)
		}
		leaning, doubtful = func(sum int) float64 { return openness[sum-s.sumOf(proof.Cols, 0)] }, s.undecidedIn(bounds)
		guess := slices.Clone(bounds)
		for _, sum := range doubtful {
			if math.Abs(leaning(sum)-0.5) > 0.2 {
				s.decide(guess, sum, leaning(sum) > 0.5)
			}
		}
		s.dive(guess)
	}
	sum := slices.MinFunc(doubtful, func(a, b int) int { return cmp.Compare(math.Abs(leaning(a)-0.5), math.Abs(leaning(b)-0.5)) })
	undecided, cases := bounds[sum], map[bool][]proof.Case{}
	for _, isOpen := range []bool{leaning(sum) >= 0.5, leaning(sum) < 0.5} {
		s.decide(bounds, sum, isOpen)
		cases[isOpen] = s.explore(bounds, potentials, share/2)
	}
	bounds[sum] = undecided
	return slices.Concat([]proof.Case{{Column: sum - s.sumOf(proof.Cols, 0)}}, cases[false], cases[true])
}

// undecidedIn returns the optional columns that some bounds neither open nor close.
func (s *search) undecidedIn(bounds [][2]*big.Rat) []int {
	return slices.DeleteFunc(s.optionalSums(), func(sum int) bool { return bounds[sum][proof.Least].Sign() > 0 || bounds[sum][proof.Most].Sign() == 0 })
}
