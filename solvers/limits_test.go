package solvers_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"saddle/solvers"
	"saddle/solvers/internal/limit"
)

func TestABulkyAnswerIsRefusedInEveryProblem(t *testing.T) {
	var fractions strings.Builder
	for k := range 1000 {
		fmt.Fprintf(&fractions, "1/%d,", 1_000_000_000+k)
	}
	inputs := map[string]string{
		"assignment": "1 2\n3 5", "game": "1 4\n3 2", "center": "1 2\n3 5", "bimatrix": "3,1 0,0\n0,0 1,3", "transport": "1 2 5\n3 5 5\n4 6",
	}
	for problem, input := range inputs {
		for answer, want := range map[string]string{
			"0." + strings.Repeat("3", 2*limit.AnswerDigits): "limit.answerDigits",
			"1 2.5E-9000":      "limit.answerDigits",
			fractions.String(): "limit.answerDenominator",
			strings.Repeat("1 2\n", limit.AnswerBytes/2): "limit.answerBytes",
			strings.Repeat("1e999 ", 2000):               "limit.answerBytes",
		} {
			res := solvers.Solve(solvers.Request{Problem: problem, Input: input, Answer: &answer}, nil)
			if !res.Verified || res.Verdict.Reason.Code != want {
				t.Errorf("%s, %.20q: got %v %v, want %s", problem, answer, res.Error, res.Verdict, want)
			}
		}
		saved := solvers.Solve(solvers.Request{Problem: problem, Input: input}, nil)
		saved.Value = strings.Repeat("7", limit.ProofDigits+1)
		if err := solvers.Verify(input, saved); err == nil || !strings.Contains(err.Error(), "digits") {
			t.Errorf("%s: a long proof gives %v", problem, err)
		}
	}
}

func TestTheLimitsGrowWithAGamesOwnAnswer(t *testing.T) {
	const side = 8
	random := rand.New(rand.NewPCG(1, 2))
	var input strings.Builder
	for k := range side * side {
		fmt.Fprintf(&input, "%de%d%c", 1+random.IntN(9), map[bool]int{true: 320, false: -320}[k%(side+1) == 0], " \n"[(k%side+1)/side])
	}
	req := solvers.Request{Problem: "game", Input: input.String()}
	saved := solvers.Solve(req, nil)
	if saved.Error != nil || len(saved.Strategies.Col[0]) < 3*limit.AnswerDigits {
		t.Fatalf("the game is not long, or is refused: %v", saved.Error)
	}
	req.Answer = new(strings.Join(saved.Strategies.Col, " "))
	if verdict := solvers.Solve(req, nil).Verdict; verdict.Reason.Code != "game.check.optimal" {
		t.Errorf("its own answer gets %s", verdict.Reason.Code)
	}
	if err := solvers.Verify(req.Input, saved); err != nil {
		t.Error(err)
	}
}
