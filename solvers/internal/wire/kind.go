package wire

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
)

// A Solver is one problem as the door sees it.
type Solver interface {
	// Respond reads, solves, verifies and reports.
	Respond(Request, Progress) (Response, error)
	// Recheck verifies a saved response against the request's input, without solving.
	Recheck(Request, Response) error
}

// A Kind makes a Solver out of one problem's parts, where P is an input as read and S a solution with
// its proof. It is the only way from a solver to a response, and it always passes through Verify.
type Kind[P, S any] struct {
	Read   func(Request, Progress) (P, []Message, error)
	Solve  func(P, Progress) S
	Verify func(P, S) error
	// Report fills in the answer and its proof, and Restore is its inverse.
	Report  func(P, S) Response
	Restore func(P, Saved) (S, error)

	// Formats writes the output in each form. Checks judges an answer in each form. Both have "contest".
	Formats map[string]func(P, S) string
	Checks  map[string]func(p P, s S, answer string) Verdict
	// Extras holds what is worked out only on request.
	Extras map[string]func(P, S, Request, Progress) (any, error)
}

// Respond implements Solver.
func (k Kind[P, S]) Respond(req Request, progress Progress) (Response, error) {
	write, check, err := k.choose(req)
	if err != nil {
		return Response{}, err
	}
	progress.Report("read", 0)
	p, notes, err := k.Read(req, progress)
	if err != nil {
		return Response{}, err
	}
	progress.Report("solve", 0)
	s := k.Solve(p, progress)
	progress.Report("verify", 0)
	if err := k.Verify(p, s); err != nil {
		return Response{}, Unproved(err)
	}

	progress.Report("explain", 0)
	res := k.Report(p, s)
	res.Problem, res.Reading, res.Verified = req.Problem, req.Reading, true
	res.Output, res.Notes, res.Why = write(p, s), inEnglish(notes), inEnglish(res.Why)
	if req.Answer != nil {
		verdict := check(p, s, *req.Answer)
		verdict.Reason = verdict.Reason.InEnglish()
		res.Verdict = &verdict
	}
	res.Extras = map[string]any{}
	for _, name := range req.Want {
		if res.Extras[name], err = k.Extras[name](p, s, req, progress); err != nil {
			return Response{}, err
		}
	}
	return res, nil
}

// choose checks the request's options, and returns the writer and the judge that they name.
func (k Kind[P, S]) choose(req Request) (write func(P, S) string, check func(P, S, string) Verdict, err error) {
	if err = req.checkOptions(); err != nil {
		return nil, nil, err
	}
	if write, err = pick("format", req.Format, k.Formats); err != nil {
		return nil, nil, err
	}
	for _, name := range req.Want {
		if _, err = pick("want", name, k.Extras); err != nil {
			return nil, nil, err
		}
	}
	check, err = pick("as", req.As, k.Checks)
	return write, check, err
}

func pick[T any](option, name string, from map[string]T) (T, error) {
	if name == "" {
		name = "contest"
	}
	return from[name], OneOf(option, name, slices.Sorted(maps.Keys(from)))
}

// Recheck implements Solver.
func (k Kind[P, S]) Recheck(req Request, saved Response) error {
	if err := req.checkOptions(); err != nil {
		return err
	}
	p, _, err := k.Read(req, nil)
	if err != nil {
		return err
	}
	s, err := k.Restore(p, Saved{saved, saved.proofInto})
	if err == nil {
		err = k.Verify(p, s)
	}
	if err != nil {
		return Fail("proof.rejected", "reason", err)
	}
	// The proof stands. What the response says beside it must be what the proof implies.
	if field := firstDifference(k.Report(p, s), saved); field != "" {
		return Fail("proof.mismatch", "field", field)
	}
	for _, write := range k.Formats {
		if saved.Output == "" || saved.Output == write(p, s) {
			return nil
		}
	}
	return Fail("proof.mismatch", "field", "output")
}

// firstDifference names a part of the answer that a saved response has, and has wrong; or returns "".
func firstDifference(want, saved Response) string {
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
	Response
	// ProofInto copies its proof, however that was decoded, into a problem's own type.
	// It is a field so that a build that rechecks nothing does not link encoding/json.
	ProofInto func(proof any) error
}

func (r Response) proofInto(proof any) error {
	text, err := json.Marshal(r.Proof)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, proof)
}

// Unproved returns the error for an answer of ours that its verifier did not accept.
func Unproved(reason error) error { return Fail("internal", "reason", reason) }

func inEnglish(messages []Message) []Message {
	for i, m := range messages {
		messages[i] = m.InEnglish()
	}
	return messages
}
