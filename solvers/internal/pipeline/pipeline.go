// Package pipeline takes every problem along the same path: read, solve, verify, report.
package pipeline

import (
	"cmp"
	"errors"
	"maps"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exercise"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// An Adapter is one problem as package solvers sees it.
type Adapter struct {
	Solver Solver
	// Goal is what the problem asks of the reader.
	Goal goal.Goal
	// Contest is nil for a problem that comes from no contest.
	Contest *contest.Format
	// Exercises makes variants for a class.
	Exercises *exercise.Recipe
}

// A Solver answers the requests for one problem.
type Solver interface {
	// Respond reads, solves, verifies and reports.
	Respond(api.Request, api.Progress) (api.Response, error)
	// Recheck verifies a saved response against the request's input, without solving.
	// It returns what the response says that no proof covers.
	Recheck(api.Request, api.Response) (unchecked []message.Message, err error)
}

// A Pipeline makes a Solver out of one problem's parts, where P is an input as read and S a solution with
// its proof. It is the only way from a solver to a response, and it always passes through a verifier.
type Pipeline[P, S any] struct {
	Read  func(api.Request, api.Progress) (P, []message.Message, error)
	Solve func(P, api.Progress) S
	// Verify is the plain verifier, which alone rechecks a saved response.
	Verify func(P, S) error
	// VerifyFast, if there is one, stands in for Verify on a new solution.
	VerifyFast func(P, S) error
	// Narrow, if there is one, returns the problem that a verified solution is then explained by.
	Narrow func(P, S) P
	// Report fills in the answer, its proof, any notes on it and any terms that the text has settled.
	// Restore is its inverse.
	Report  func(P, S) api.Response
	Restore func(P, Saved) (S, error)
	// Unproved, if there is one, says what an answer claims beyond its proof.
	Unproved func(S) []message.Message

	// Sheet, if there is one, lays the answer out for the formats "csv" and "tsv".
	Sheet func(P, S) present.Sheet
	// Formats writes the output in each other form, and DefaultFormat names the one for a request that names none.
	Formats       map[string]func(P, S) string
	DefaultFormat string
	// NamedFormat, if there is one, is the default for an input with names, which the contest's output would drop.
	NamedFormat string
	// Rubric says how someone's own answer is judged, and AnswerForms lists the forms that it may be forced into.
	Rubric      func(P, S) answer.Rubric
	AnswerForms []string
	// Extras holds what is worked out only on request.
	Extras map[string]func(P, S, api.Request, api.Progress) (any, error)
}

// Respond implements Solver.
func (pipe Pipeline[P, S]) Respond(req api.Request, progress api.Progress) (api.Response, error) {
	if err := pipe.validate(req); err != nil {
		return api.Response{}, err
	}
	progress = forwardOnly(progress)
	progress.Report("read", 0)
	p, notes, err := pipe.Read(req, progress)
	if err != nil {
		return api.Response{}, err
	}
	notes = append(notes, ignored(req)...)
	progress.Report("solve", 0)
	s := pipe.Solve(p, progress)
	progress.Report("verify", 0)
	verify := pipe.Verify
	if pipe.VerifyFast != nil {
		verify = pipe.VerifyFast
	}
	if err := Rejection(verify(p, s)); err != nil {
		return api.Response{}, err
	}

	progress.Report("explain", 0)
	p = pipe.narrowed(p, s)
	res := pipe.response(p, s, req)
	if question := message.FirstQuestion(res.Notes); question != nil {
		return api.Response{}, question
	}
	res.Output = pipe.formats(req.Locale)[res.Format](p, s)
	res.Notes, res.Why = inEnglish(append(notes, res.Notes...)), inEnglish(res.Why)
	if req.Answer != nil {
		res.Verdict = judge(pipe.Rubric(p, s), req, res)
	}
	res.Extras = map[string]any{}
	for _, name := range req.Want {
		res.Extras[name], err = pipe.Extras[name](p, s, req, progress)
		if err != nil {
			return api.Response{}, err
		}
	}
	return res, nil
}

// Rejection returns a verifier's error as a fault of Saddle's, unless it is already a message: that a limit of work was met.
func Rejection(err error) error {
	if _, isWorded := errors.AsType[*message.Error](err); err == nil || isWorded {
		return err
	}
	return message.Internal(err)
}

// response returns all that a verified solution implies, short of its output.
func (pipe Pipeline[P, S]) response(p P, s S, req api.Request) api.Response {
	res := pipe.Report(p, s)
	res.Problem, res.Number, res.Verified = req.Problem, nearestFloat(res.Value), true
	res.Reading, res.Terms = req.Reading, cmp.Or(res.Terms, req.Terms)
	res.Format = cmp.Or(req.Format, pipe.DefaultFormat)
	if res.Names != nil {
		res.Format = cmp.Or(req.Format, pipe.NamedFormat, pipe.DefaultFormat)
	}
	return res
}

func (pipe Pipeline[P, S]) narrowed(p P, s S) P {
	if pipe.Narrow == nil {
		return p
	}
	return pipe.Narrow(p, s)
}

// formats returns the writers of all the forms of output.
func (pipe Pipeline[P, S]) formats(locale string) map[string]func(P, S) string {
	all := map[string]func(P, S) string{}
	if pipe.Sheet != nil {
		all["csv"] = func(p P, s S) string { return pipe.Sheet(p, s).CSV(locale) }
		all["tsv"] = func(p P, s S) string { return pipe.Sheet(p, s).TSV(locale) }
	}
	maps.Copy(all, pipe.Formats)
	return all
}

func inEnglish(messages []message.Message) []message.Message {
	for i, m := range messages {
		messages[i] = m.InEnglish()
	}
	return messages
}
