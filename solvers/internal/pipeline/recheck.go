package pipeline

import (
	"cmp"
	"encoding/json"
	"reflect"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// Recheck implements Solver.
func (line Pipeline[P, S]) Recheck(req api.Request, saved api.Response) error {
	if err := checkOptions(req); err != nil {
		return err
	}
	if why := tooBulkyToRecheck(saved); why != nil {
		return why.Err()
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
	p = line.narrowed(p, s)
	// The proof stands. What the response says beside it must be what the proof implies.
	if field := firstDifference(line.Report(p, s), saved); field != "" {
		return message.New("proof.mismatch", "field", field).Err()
	}
	for _, locale := range []string{"", "en", "ru"} {
		for _, write := range line.formats(locale) {
			if saved.Output == "" || saved.Output == write(p, s) {
				return nil
			}
		}
	}
	return message.New("proof.mismatch", "field", "output").Err()
}

// firstDifference names a part of the answer that a saved response has, and has wrong; or returns "".
func firstDifference(want, saved api.Response) string {
	wantNames, savedNames := cmp.Or(want.Names, &api.Names{}), cmp.Or(saved.Names, &api.Names{})
	for _, part := range []struct {
		name        string
		want, saved any
	}{
		{"decimal", want.Decimal, saved.Decimal},
		{"number", nearestFloat(want.Value), saved.Number},
		{"pairs", want.Pairs, saved.Pairs},
		{"unmatched", want.Unmatched, saved.Unmatched},
		{"flows", want.Flows, saved.Flows},
		{"ranks", want.Ranks, saved.Ranks},
		{"loads", want.Loads, saved.Loads},
		{"worst", want.Worst, saved.Worst},
		{"worstDecimal", want.WorstDecimal, saved.WorstDecimal},
		{"strategies", want.Strategies, saved.Strategies},
		{"equilibria", want.Equilibria, saved.Equilibria},
		{"convexSets", want.ConvexSets, saved.ConvexSets},
		{"center", want.Center, saved.Center},
		{"names", wantNames.Rows, savedNames.Rows},
		{"names", wantNames.Cols, savedNames.Cols},
		{"names", wantNames.Titles(), savedNames.Titles()},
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
