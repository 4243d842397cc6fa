// Package solvers is the one way in to Saddle's solvers: a Request goes in and a Response comes out.
// It reads no files and keeps no state, so the page, the JavaScript module and the command line all share it.
package solvers

import (
	"cmp"
	"errors"
	"iter"

	"saddle/internal/option"
	"saddle/solvers/assignment"
	"saddle/solvers/bimatrix"
	"saddle/solvers/center"
	"saddle/solvers/game"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/transport"
)

type problem struct {
	name    string
	adapter func() pipeline.Adapter
}

// problems lists every problem by its name in a request.
var problems = []problem{
	{"assignment", assignment.Adapter},
	{"game", game.Adapter},
	{"center", center.Adapter},
	{"transport", transport.Adapter},
	{"bimatrix", bimatrix.Adapter},
}

// The types that go with a Request and a Response.
type (
	// An Error says what is wrong and, for bad input, where. Every error of this package is one.
	Error = message.Error
	// A Message is a note or a reason: a code, its values and its English wording.
	Message = message.Message
	// A Verdict judges the Answer of a Request.
	Verdict = api.Verdict
	// Progress is told each phase of the work, and the share of it that is done.
	Progress = api.Progress
)

// The values of an Error's Cause. Bad input has none.
const (
	ByRequest = message.ByRequest
	BySaddle  = message.BySaddle
)

// Internal returns the error for a fault in Saddle.
func Internal(reason any) *Error { return message.Internal(reason) }

// MaxInputBytes is the size of the largest input.
const MaxInputBytes = limit.InputBytes

// TooLarge returns the error for an input past MaxInputBytes, for a caller that would rather not read it first.
func TooLarge() *Error { return message.New("limit.bytes", "most", MaxInputBytes>>20).Err() }

// Malformed returns the error for a request with a field that a caller could not decode.
func Malformed(field string) *Error {
	return message.New("option.request", "field", field).Or(field, "").BadRequest()
}

// UnknownField returns the error for a request with a field that is none of the known ones.
func UnknownField(field string, known []string) *Error {
	return message.New("option.field", "field", message.Clip(field), "nearest", option.Nearest(field, known)).Or(field, "").BadRequest()
}

// Problems returns the names of the problems.
func Problems() []string {
	names := make([]string, len(problems))
	for k, p := range problems {
		names[k] = p.name
	}
	return names
}

// CheckProblem returns an error unless a problem has the given name.
func CheckProblem(name string) error {
	_, err := find(name)
	return err
}

func find(name string) (pipeline.Adapter, error) {
	for _, p := range problems {
		if p.name == name {
			return p.adapter(), nil
		}
	}
	return pipeline.Adapter{}, api.OneOf("problem", cmp.Or(name, " "), Problems())
}

// Solve answers a request. A response without an Error has passed its verifier. Progress may be nil.
func Solve(req Request, progress Progress) (res Response) {
	defer recoverInto(&res.Error)
	adapter, err := find(req.Problem)
	if err == nil {
		res, err = adapter.Solver.Respond(req, progress)
	}
	if err != nil && !errors.As(err, &res.Error) {
		panic(err)
	}
	offerOtherProblem(req, &res)
	return res
}

// recoverInto is the one place that recovers: a fault of ours must not end a page's worker or a long run.
func recoverInto(err **Error) {
	if fault := recover(); fault != nil {
		*err = message.Internal(fault)
	}
}

// Verify is Recheck, for a caller that asks only whether the proof holds.
func Verify(input string, saved Response) error {
	_, err := Recheck(input, saved)
	return err
}

// Recheck checks a saved response against its input, without solving, by the plain verifier at any size.
// An error with a code that starts with "proof." means that the response is wrong.
// Without an error, it says what the response claims that no proof covers.
func Recheck(input string, saved Response) (unchecked []Message, err error) {
	adapter, err := find(saved.Problem)
	if err != nil {
		return nil, err
	}
	req := RequestOf(saved)
	req.Input = input
	return adapter.Solver.Recheck(req, saved)
}

// RequestOf returns the request that a response answers, without its input.
func RequestOf(res Response) Request { return pipeline.RequestOf(res) }

// A Contest makes and checks tests in one problem's contest format.
type Contest struct{ format contest.Format }

// ContestOf returns a problem's contest, or an error if it comes from none.
func ContestOf(problem string) (Contest, error) {
	adapter, err := find(problem)
	switch {
	case err != nil:
		return Contest{}, err
	case adapter.Contest == nil:
		return Contest{}, message.New("option.noContest", "problem", problem).BadRequest()
	}
	return Contest{*adapter.Contest}, nil
}

// Sizes returns the least and the greatest size that the contest allows.
func (c Contest) Sizes() (least, greatest int) { return c.format.MinSize, c.format.MaxSize }

// Families returns the names of the kinds of test. The first is the default.
func (c Contest) Families() []string { return c.format.Names() }

// Generate returns a test. The same family, size and seed give the same bytes everywhere and in every release.
func (c Contest) Generate(family string, size int, seed uint64) (string, error) {
	return c.format.Generate(family, size, seed)
}

// Validate returns why a text is not exactly in the contest's format and within its limits, or nil if it is.
func (c Contest) Validate(text string) error { return c.format.Validate(text) }

// HasSize reports whether a test starts with a line that gives its size.
func (Contest) HasSize(text string) bool { return contest.HasSize(text) }

// Smaller yields tests that are simpler than one of any shape, the boldest simplifications first. Those of a valid test are valid.
func (c Contest) Smaller(text string) iter.Seq[string] { return c.format.Smaller(text) }
