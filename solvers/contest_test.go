package solvers

import (
	"errors"
	"slices"
	"testing"

	"saddle/solvers/center"
	"saddle/solvers/internal/pipeline"
)

func TestAProblemWithoutAContestIsSolvedButHasNoTests(t *testing.T) {
	listed := problems
	t.Cleanup(func() { problems = listed })
	problems = append(slices.Clip(listed), problem{"depot", func() pipeline.Adapter {
		return pipeline.Adapter{Solver: center.Adapter().Solver}
	}})

	if res := Solve(Request{Problem: "depot", Input: "0 0\n4 2"}, nil); CheckProblem("depot") != nil || res.Value != "3" {
		t.Errorf("got %+v", res)
	}
	_, err := ContestOf("depot")
	if e, ok := errors.AsType[*Error](err); !ok || e.Code != "option.noContest" {
		t.Errorf("got %v", err)
	}
}
