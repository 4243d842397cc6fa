package explain

import (
	"math/big"
	"sync"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A Problem is a set of points and one of the cases, with the text that it was read from.
type Problem struct {
	solver.Problem
	*variant
	// pricer returns the case's solver, which is set up when it is first needed.
	pricer func() solver.Case
	whole  bool // every point is a grid cell
	// projection is nil unless the text is in degrees.
	projection *projection
	// candidates is nil unless the place must be one of some.
	candidates *candidates

	source  input.Input // the names and places in the text
	contest bool
	terms   api.Terms
}

// A variant lists the parts of one case.
type variant struct {
	newCase func(solver.Problem) solver.Case
	// verifyPrice checks only what a place is said to cost.
	verify, verifyByScan, verifyPrice func(proof.Problem, proof.Solution) error
	metric                            metric
	// isTotal says that the cost is a sum, and isSquare that it is the square of the value. isBounded says that it
	// is a decimal between two bounds.
	isTotal, isSquare, isBounded bool

	// why puts the proof into words, and blame the reason why another place is worse.
	why   func(Problem, Solution) []message.Message
	blame func(p Problem, s Solution, theirs Point, price solver.Price) message.Message
	// draw adds the proof to a picture.
	draw func(*drawing)
	// steps returns nil for a problem that courses do not work.
	steps func(Problem, Solution) (*present.Steps, error)
}

// A metric is a way to measure a distance.
type metric int

const (
	streets metric = iota
	straight
	squared
)

// A Point is a place in the plane.
type Point = proof.Point

// A Solution is a centre and its cost, with the proof.
type Solution struct {
	proof.Solution
	// ranking is nil unless the centre is one of some candidates.
	ranking *ranking
}

func newProblem(statement solver.Problem, v *variant) Problem {
	statement.SquaresWeights = v.metric == straight && v.isBounded && !v.isTotal
	pricer := sync.OnceValue(func() solver.Case { return v.newCase(statement) })
	return Problem{Problem: statement, variant: v, pricer: pricer, whole: statement.Points.IsWhole()}
}

// isPlain reports whether the problem is the contest's, on the grid or off it.
func (p Problem) isPlain() bool {
	return p.metric == streets && !p.isTotal && !p.IsWeighted() && p.projection == nil && p.candidates == nil
}

func (p Problem) place() string {
	if p.Grid {
		return "grid"
	}
	return "plane"
}

func floats(a Point) [2]float64 { return [2]float64{exact.Float(a.X), exact.Float(a.Y)} }

// length returns the length that a cost stands for. A root that is no fraction has some more digits than are asked for.
func (p Problem) length(cost *big.Rat, digits int) *big.Rat {
	if !p.isSquare {
		return cost
	}
	root, _ := solver.Root(cost, digits)
	return root
}

// distance returns that from a place to point k, without its weight.
func (p Problem) distance(from Point, k int) *big.Rat {
	if p.metric == streets {
		return solver.Distance(from, p.Point(k))
	}
	root, _ := solver.Root(solver.SquaredDistance(from, p.Point(k)), 17)
	return root
}

// optima returns the places that are as good as a solution's. Other candidates do not count.
func (p Problem) optima(s Solution) solver.Region {
	if p.candidates != nil {
		return solver.Only(s.Center)
	}
	return p.pricer().Optima(s.Solution)
}
