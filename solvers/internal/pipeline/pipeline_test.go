package pipeline

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// squareRoot is a tiny problem with no contest, no checks and no extras.
func squareRoot() Pipeline[int, int] {
	return Pipeline[int, int]{
		Read: func(req api.Request, _ api.Progress) (int, []message.Message, error) {
			n, err := strconv.Atoi(req.Input)
			return n, nil, err
		},
		Solve: func(n int, _ api.Progress) (root int) {
			for (root+1)*(root+1) <= n {
				root++
			}
			return root
		},
		Verify: func(n, root int) error {
			if root*root > n || (root+1)*(root+1) <= n {
				return errors.New("it is not the root")
			}
			return nil
		},
		Report: func(_, root int) api.Response { return api.Response{Value: strconv.Itoa(root), Proof: root} },
		Restore: func(_ int, saved Saved) (root int, err error) {
			err = saved.ProofInto(&root)
			return root, err
		},
		Formats:       map[string]func(int, int) string{"csv": func(_, root int) string { return "root\n" + strconv.Itoa(root) }},
		DefaultFormat: "csv", AnswerForms: []string{"value"},
	}
}

func codeOf(err error) string {
	if e, ok := errors.AsType[*message.Error](err); ok {
		return e.Code
	}
	return ""
}

func TestAProblemNeedsNoContest(t *testing.T) {
	req := api.Request{Problem: "root", Input: "50"}
	res, err := squareRoot().Respond(req, nil)
	if err != nil || !res.Verified || res.Output != "root\n7" || len(res.Notes) > 0 {
		t.Fatalf("got %+v, %v", res, err)
	}
	if _, err := squareRoot().Recheck(req, res); err != nil {
		t.Error(err)
	}
}

func TestWhatAProblemLacksIsRefused(t *testing.T) {
	for _, c := range []struct {
		req  api.Request
		want string
	}{
		{api.Request{Format: "contest"}, "option.unknown"},
		{api.Request{Want: []string{"picture"}}, "option.unknown"},
		{api.Request{Want: []string{""}}, "option.unknown"},
		{api.Request{As: "pairs"}, "option.unknown"},
	} {
		c.req.Input = "50"
		if _, err := squareRoot().Respond(c.req, nil); codeOf(err) != c.want {
			t.Errorf("%+v: got %v, want %s", c.req, err, c.want)
		}
	}
}

func TestAWrongSolutionIsNoAnswer(t *testing.T) {
	line := squareRoot()
	line.Solve = func(n int, _ api.Progress) int { return n / 2 }
	if res, err := line.Respond(api.Request{Input: "50"}, nil); codeOf(err) != "internal" || res.Verified {
		t.Errorf("got %+v, %v", res, err)
	}
}

func TestOnlyThePlainVerifierRechecks(t *testing.T) {
	line, req := squareRoot(), api.Request{Input: "50"}
	line.Solve = func(n int, _ api.Progress) int { return n / 2 }
	line.VerifyFast = func(_, _ int) error { return nil }
	res, err := line.Respond(req, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := line.Recheck(req, res); codeOf(err) != "proof.rejected" {
		t.Errorf("got %v", err)
	}
}

func TestProgressNeverRunsBackwards(t *testing.T) {
	line := squareRoot()
	solve := line.Solve
	line.Solve = func(n int, progress api.Progress) int {
		for _, done := range []float64{0.5, 0.2, math.NaN(), 0.7, 3} {
			progress.Report("solve", done)
		}
		return solve(n, progress)
	}
	var shares []float64
	_, err := line.Respond(api.Request{Input: "50"}, func(_ string, done float64) { shares = append(shares, done) })
	if want := []float64{0, 0, 0.5, 0.5, 0.5, 0.7, 1, 0, 0}; err != nil || !slices.Equal(shares, want) {
		t.Errorf("got %v (%v), want %v", shares, err, want)
	}
}
