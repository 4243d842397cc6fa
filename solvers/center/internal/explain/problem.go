package explain

import (
	"math/big"
	"strings"
	"sync"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A Problem is a set of points and one of the three cases, with the text that it was read from.
type Problem struct {
	solver.Problem
	*variant
	// pricer returns the case's solver, which is set up when it is first needed.
	pricer func() solver.Case
	whole  bool // every point is a grid cell
	// projection is nil unless the text is in degrees.
	projection *projection

	source  input.Input // the names and places in the text
	contest bool
	// listsPoints asks for a sheet with a row for each point.
	listsPoints bool
}

// A variant lists the parts of one case.
type variant struct {
	newCase              func(solver.Problem) solver.Case
	verify, verifyByScan func(proof.Problem, Solution) error
	// isTotal says that the cost is a sum, and isStraight that it is the square of a straight distance.
	isTotal, isStraight bool

	// why puts the proof into words, and blame the reason why another place is worse.
	why   func(Problem, Solution) []message.Message
	blame func(p Problem, s Solution, theirs Point, price solver.Price) message.Message
	// draw adds the proof to a picture.
	draw func(*drawing)
	// steps returns nil for a problem that courses do not work.
	steps func(Problem, Solution) (*present.Steps, error)
}

type (
	// A Point is a place in the plane.
	Point = proof.Point
	// A Solution is a centre and its cost, with the proof.
	Solution = proof.Solution
)

func newProblem(statement solver.Problem, v *variant) Problem {
	pricer := sync.OnceValue(func() solver.Case { return v.newCase(statement) })
	return Problem{Problem: statement, variant: v, pricer: pricer, whole: statement.Points.IsWhole()}
}

// isPlain reports whether the problem is the contest's, on the grid or off it.
func (p Problem) isPlain() bool {
	return !p.isTotal && !p.isStraight && !p.IsWeighted() && p.projection == nil
}

func (p Problem) place() string {
	if p.Grid {
		return "grid"
	}
	return "plane"
}

func floats(a Point) [2]float64 { return [2]float64{exact.Float(a.X), exact.Float(a.Y)} }

// Label writes a point for people, rounded if it is long.
func Label(a Point) string { return "(" + exact.Brief(a.X) + ", " + exact.Brief(a.Y) + ")" }

// where writes a place for people, as the text would have it.
func (p Problem) where(a Point) string {
	if p.projection != nil {
		return compass(p.projection.degrees(a))
	}
	return Label(a)
}

// written returns a place as the text would have it.
func (p Problem) written(a Point) Point {
	if p.projection == nil {
		return a
	}
	degrees := p.projection.degrees(a)
	return Point{X: rounded(degrees[0]), Y: rounded(degrees[1])}
}

// label names point k for people.
func (p Problem) label(k int) string {
	if names := p.source.Names; names.Rows != nil {
		return message.Clip(names.Row(k)) + " " + p.where(p.Point(k))
	}
	return p.where(p.Point(k))
}

// listed names some points for people.
func (p Problem) listed(points []int) string { return strings.Join(lists.Map(points, p.label), ", ") }

// length returns the length that a cost stands for. A root that is no fraction has some more digits than are asked for.
func (p Problem) length(cost *big.Rat, digits int) *big.Rat {
	if !p.isStraight {
		return cost
	}
	root, _ := squareRoot(cost, digits)
	return root
}

// distance returns that from a place to point k, without its weight.
func (p Problem) distance(from Point, k int) *big.Rat {
	if p.isStraight {
		return p.length(solver.SquaredDistance(from, p.Point(k)), 17)
	}
	return solver.Distance(from, p.Point(k))
}

// measure writes a length for people.
func (p Problem) measure(length *big.Rat) string {
	if p.projection != nil {
		return onGround(length)
	}
	return exact.Brief(length)
}

// amount writes a cost for people.
func (p Problem) amount(cost *big.Rat) string { return p.measure(p.length(cost, 17)) }

// apart writes two different costs so that they look different.
func (p Problem) apart(a, b *big.Rat) (string, string) {
	if p.projection != nil && p.amount(a) != p.amount(b) {
		return p.amount(a), p.amount(b)
	}
	return exact.Apart(p.length(a, 80), p.length(b, 80))
}
