package pipeline

import (
	"encoding/json"
	"reflect"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// Recheck implements Solver.
func (pipe Pipeline[P, S]) Recheck(req api.Request, saved api.Response) ([]message.Message, error) {
	unchecked, err := pipe.recheck(req, saved)
	if err == nil || !isEarlier(saved) {
		return unchecked, err
	}
	for earlier := range pipe.otherReadings(req) {
		if unchecked, err := pipe.recheck(earlier, saved); err == nil {
			return append(unchecked, readAs(earlier)), nil
		}
	}
	return nil, err
}

func (pipe Pipeline[P, S]) recheck(req api.Request, saved api.Response) (unchecked []message.Message, err error) {
	if err := checkOptions(req); err != nil {
		return nil, err
	}
	if why := tooLargeToRecheck(saved); why != nil {
		return nil, why.Err()
	}
	p, _, err := pipe.Read(req, nil)
	if err != nil {
		return nil, err
	}
	s, err := pipe.Restore(p, Saved{saved, func(proof any) error { return proofInto(saved, proof) }})
	if err == nil {
		err = pipe.Verify(p, s)
	}
	if err != nil {
		return nil, message.New("proof.rejected", "reason", err).Err()
	}

	// The proof stands. What the response says beside it must be what the proof implies.
	p = pipe.narrowed(p, s)
	want := pipe.response(p, s, req)
	var passed []string
	switch {
	case pipe.writes(p, s, saved):
		want.Output = saved.Output
	case hasEarlierSheet(saved):
		want.Output, passed = saved.Output, []string{"output"}
	}
	if saved.Value == "" {
		return nil, message.New("proof.mismatch", "field", "value").Err()
	}
	for field, claim := range reflect.ValueOf(saved).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch how := field.Tag.Get("recheck"); {
		case claim.IsZero(), how == "proof":
		case how == "unchecked":
			passed = append(passed, name)
		case !agrees(claim, reflect.ValueOf(want).FieldByIndex(field.Index), true):
			return nil, message.New("proof.mismatch", "field", name).Err()
		}
	}
	if pipe.Unproved != nil {
		unchecked = pipe.Unproved(s)
	}
	if passed != nil {
		unchecked = append(unchecked, message.New("proof.unchecked", "fields", strings.Join(passed, ", ")))
	}
	return inEnglish(unchecked), nil
}

// writes reports whether a saved output is the solution's: in the format that it names, or else in any.
func (pipe Pipeline[P, S]) writes(p P, s S, saved api.Response) bool {
	for _, locale := range []string{"en", "ru"} {
		for format, write := range pipe.formats(locale) {
			if (saved.Format == "" || saved.Format == format) && saved.Output == write(p, s) {
				return true
			}
		}
	}
	return false
}

// agrees reports whether a saved value is the one that is wanted, apart from the wording of its messages.
// What is left out of a response claims nothing, but an item of a list must be whole.
func agrees(saved, want reflect.Value, mayOmit bool) bool {
	switch {
	case mayOmit && saved.IsZero(), saved.Type() == reflect.TypeFor[message.Message]():
		return true
	case saved.Kind() == reflect.Pointer && !saved.IsNil() && !want.IsNil():
		isPart := saved.Elem().Kind() == reflect.Struct
		return agrees(saved.Elem(), want.Elem(), mayOmit && isPart)
	case saved.Kind() == reflect.Struct:
		for k := range saved.NumField() {
			if !agrees(saved.Field(k), want.Field(k), mayOmit) {
				return false
			}
		}
		return true
	case saved.Kind() == reflect.Slice:
		same := saved.Len() == want.Len()
		for k := 0; same && k < saved.Len(); k++ {
			same = agrees(saved.Index(k), want.Index(k), false)
		}
		return same
	}
	return reflect.DeepEqual(saved.Interface(), want.Interface())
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
