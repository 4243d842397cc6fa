// Package pipeline takes every problem along the same path: read, solve, verify, report.
package pipeline

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// A Solver is one problem as package solvers sees it.
type Solver interface {
	// Respond reads, solves, verifies and reports.
	Respond(api.Request, api.Progress) (api.Response, error)
	// Recheck verifies a saved response against the request's input, without solving.
	Recheck(api.Request, api.Response) error
}

// A Pipeline makes a Solver out of one problem's parts, where P is an input as read and S a solution with
// its proof. It is the only way from a solver to a response, and it always passes through Verify.
type Pipeline[P, S any] struct {
	// Options names the options that the problem takes, beyond those of the reader and of the maps below.
	Options []string

	Read   func(api.Request, api.Progress) (P, []message.Message, error)
	Solve  func(P, api.Progress) S
	Verify func(P, S) error
	// Report fills in the answer and its proof, and Restore is its inverse.
	Report  func(P, S) api.Response
	Restore func(P, Saved) (S, error)

	// Formats writes the output in each form. Checks judges an answer in each form. Both have "contest".
	Formats map[string]func(P, S) string
	Checks  map[string]func(p P, s S, answer string) api.Verdict
	// Extras holds what is worked out only on request.
	Extras map[string]func(P, S, api.Request, api.Progress) (any, error)
}

// Respond implements Solver.
func (line Pipeline[P, S]) Respond(req api.Request, progress api.Progress) (api.Response, error) {
	write, check, err := line.choose(req)
	if err != nil {
		return api.Response{}, err
	}
	progress.Report("read", 0)
	p, notes, err := line.Read(req, progress)
	if err != nil {
		return api.Response{}, err
	}
	notes = append(notes, line.ignored(req)...)
	progress.Report("solve", 0)
	s := line.Solve(p, progress)
	progress.Report("verify", 0)
	if err := line.Verify(p, s); err != nil {
		return api.Response{}, message.Internal(err)
	}

	progress.Report("explain", 0)
	res := line.Report(p, s)
	res.Problem, res.Reading, res.Verified = req.Problem, req.Reading, true
	res.Output, res.Notes, res.Why = write(p, s), inEnglish(notes), inEnglish(res.Why)
	if req.Answer != nil {
		verdict := check(p, s, *req.Answer)
		verdict.Reason = verdict.Reason.InEnglish()
		res.Verdict = &verdict
	}
	res.Extras = map[string]any{}
	for _, name := range req.Want {
		if res.Extras[name], err = line.Extras[name](p, s, req, progress); err != nil {
			return api.Response{}, err
		}
	}
	return res, nil
}

// choose checks the request's options, and returns the writer and the judge that they name.
func (line Pipeline[P, S]) choose(req api.Request) (write func(P, S) string, check func(P, S, string) api.Verdict, err error) {
	if write, err = pick("format", req.Format, line.Formats); err != nil {
		return nil, nil, err
	}
	for _, name := range req.Want {
		if _, err = pick("want", name, line.Extras); err != nil {
			return nil, nil, err
		}
	}
	if check, err = pick("as", req.As, line.Checks); err != nil {
		return nil, nil, err
	}
	return write, check, checkOptions(req)
}

func pick[T any](option, name string, from map[string]T) (T, error) {
	if name == "" {
		name = "contest"
	}
	return from[name], api.OneOf(option, name, slices.Sorted(maps.Keys(from)))
}

// Recheck implements Solver.
func (line Pipeline[P, S]) Recheck(req api.Request, saved api.Response) error {
	if err := checkOptions(req); err != nil {
		return err
	}
	p, _, err := line.Read(req, nil)
	if err != nil {
		return err
	}
	s, err := line.Restore(p, Saved{saved, func(proof any) error { return proofInto(saved, proof) }})
	if err == nil {
		err = line.Verify(p, s)
	}
	if err != nil {
		return message.New("proof.rejected", "reason", err).Err()
	}
	// The proof stands. What the response says beside it must be what the proof implies.
	if field := firstDifference(line.Report(p, s), saved); field != "" {
		return message.New("proof.mismatch", "field", field).Err()
	}
	for _, write := range line.Formats {
		if saved.Output == "" || saved.Output == write(p, s) {
			return nil
		}
	}
	return message.New("proof.mismatch", "field", "output").Err()
}

// firstDifference names a part of the answer that a saved response has, and has wrong; or returns "".
func firstDifference(want, saved api.Response) string {
	for _, part := range []struct {
		name        string
		want, saved any
	}{
		{"decimal", want.Decimal, saved.Decimal},
		{"pairs", want.Pairs, saved.Pairs},
		{"unmatched", want.Unmatched, saved.Unmatched},
		{"strategies", want.Strategies, saved.Strategies},
		{"center", want.Center, saved.Center},
		{"names", want.Names, saved.Names},
	} {
		if !reflect.ValueOf(part.saved).IsZero() && !reflect.DeepEqual(part.want, part.saved) {
			return part.name
		}
	}
	if saved.Value != want.Value {
		return "value"
	}
	return ""
}

// Saved is a response that comes back to be rechecked.
type Saved struct {
	api.Response
	// ProofInto copies its proof, however that was decoded, into a problem's own type.
	// It is a field so that a build that rechecks nothing does not link encoding/json.
	ProofInto func(proof any) error
}

func proofInto(r api.Response, proof any) error {
	text, err := json.Marshal(r.Proof)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, proof)
}

func inEnglish(messages []message.Message) []message.Message {
	for i, m := range messages {
		messages[i] = m.InEnglish()
	}
	return messages
}

// checkOptions refuses a value that its option does not have.
func checkOptions(req api.Request) error {
	for _, o := range option.Of(&req) {
		if err := api.OneOf(o.Name, *o.Value, o.Values); err != nil && len(o.Values) > 0 {
			return err
		}
	}
	return nil
}

// ignored returns a note for each option that is set, but means nothing to the problem.
func (line Pipeline[P, S]) ignored(req api.Request) (notes []message.Message) {
	req.Reading, req.Format, req.As = api.Reading{}, "", ""
	for _, o := range option.Of(&req) {
		if *o.Value != "" && !slices.Contains(line.Options, o.Name) {
			notes = append(notes, message.New("note.ignored", "option", o.Name))
		}
	}
	return notes
}
