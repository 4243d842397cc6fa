package explain

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{
	Shape: goal.Records, Fields: goal.Coordinates, Weights: true, Most: limit.Points,
	Offers: map[goal.Shape]string{goal.Matrix: "assignment", goal.Pairs: "bimatrix"},
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, listed, err := input.ReadTwoLists(req.Input, wanted, req.Reading, req.SecondList, progress)
	if err != nil {
		return Problem{}, nil, err
	}
	v := variantOf(req.Terms, in.Weights.Rows > 0)
	statement := solver.Problem{Points: in.Freeze()}
	if in.Weights.Rows > 0 {
		statement.Weights = in.Weights.Freeze()
		if isZero(statement.Weights) {
			return Problem{}, nil, message.New("center.noWeight").Offering(in.Unweighted()).Err()
		}
	}
	var onGround *projection
	if req.Coordinates == "" && in.Degrees {
		req.Coordinates = "degrees"
	}
	if req.Coordinates == "" && looksLikeDegrees(in) {
		choices := []message.Offer{{"coordinates": "degrees", "columns": in.Swapped}, {"coordinates": "degrees"}, {"coordinates": "plane"}}
		if in.Names.Rows != nil {
			return Problem{}, nil, message.New("ask.degrees").Asking(choices...).Err()
		}
		in.Notes = append(in.Notes, message.New("center.note.degrees").Offering(choices[:2]...))
	}
	if req.Coordinates == "degrees" {
		statement.Points, onGround, err = project(in)
		if err != nil {
			return Problem{}, nil, err
		}
	}
	sites, err := readCandidates(in, listed, req.Candidates, onGround)
	if err != nil {
		return Problem{}, nil, err
	}
	hasGrid := onGround == nil && v.metric == streets && sites == nil
	statement.Grid = hasGrid && (req.Place == "grid" || req.Place == "" && statement.Points.IsWhole())
	p := newProblem(statement, v)
	p.source, p.projection, p.candidates, p.terms = *in, onGround, sites, req.Terms

	notes, within := format.Notes(in)
	p.contest = within && p.isPlain()
	switch {
	case !p.isPlain():
		notes = in.Notes
	case within && !p.Grid:
		notes = append(notes, message.New("center.contest.place").Or("place", "grid"))
	}
	if sites != nil {
		notes = append(notes, sites.notes...)
	}
	if onGround != nil && req.Metric == "" {
		notes = append(notes, message.New("center.note.streets").Or("metric", "euclid"))
	}
	if req.Place == "grid" && !hasGrid && sites == nil {
		notes = append(notes, message.New("center.noGrid"))
	}
	return p, append(notes, noteOrder(req, in)...), nil
}

// variantOf returns the case for some terms. Squared distances are added up, unless the terms say otherwise.
func variantOf(terms api.Terms, isWeighted bool) *variant {
	switch isTotal := terms.Objective == "total"; {
	case terms.Metric == "squared" && terms.Objective == "worst" && isWeighted:
		return &weightedSquareVariant
	case terms.Metric == "squared" && terms.Objective == "worst":
		return &squareVariant
	case terms.Metric == "squared":
		return &gravityVariant
	case terms.Metric == "euclid" && isTotal:
		return &weberVariant
	case terms.Metric == "euclid" && isWeighted:
		return &radiusVariant
	case terms.Metric == "euclid":
		return &circleVariant
	case isTotal:
		return &medianVariant
	}
	return &diamondVariant
}

func isZero(weights exact.Matrix) bool {
	for k := range weights.Indices {
		if weights.Number(k).Sign() != 0 {
			return false
		}
	}
	return true
}

// looksLikeDegrees reports whether places, whose axes are not called x and y, have two decimals or more and lie
// within a few degrees of each other, away from the origin.
func looksLikeDegrees(in *input.Input) bool {
	if in.Headed || in.Swapped == "" || in.Rows < 2 {
		return false
	}
	points, fine := in.Freeze(), 0
	first, n := floatsAt(points, 0), min(in.Rows, 64)
	for k := range 2 * n {
		x := floatsAt(points, k/2)[k%2]
		if math.Abs(x) > 180 || math.Abs(x-first[k%2]) > 20 {
			return false
		}
		if math.Abs(math.Remainder(10*x, 1)) > 1e-9 {
			fine++
		}
	}
	return fine > n && math.Hypot(first[0], first[1]) > 20
}

// noteOrder says which number is which, where only the request calls them degrees.
func noteOrder(req api.Request, in *input.Input) []message.Message {
	if req.Coordinates != "degrees" || in.Degrees {
		return nil
	}
	note := message.New("center.note.order", "first", compass(floatsAt(in.Freeze(), 0)))
	if in.Swapped != "" {
		note = note.Or("columns", in.Swapped)
	}
	return []message.Message{note}
}

// NewPoints copies rows of x and y.
func NewPoints(rows [][]*big.Rat) (exact.Matrix, error) {
	if slices.ContainsFunc(rows, func(row []*big.Rat) bool { return slices.Contains(row, nil) }) {
		return exact.Matrix{}, errors.New("a coordinate is missing")
	}
	return exact.NewMatrix(rows)
}
