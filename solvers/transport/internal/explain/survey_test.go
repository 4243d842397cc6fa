package explain

import (
	"slices"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// In this survey the least total gives Di her third choice, although all could have their first or second.
const unfair = "Name,First choice,Second choice,Third choice\nAnn,Art,Band,\nBob,Band,Chess,\nCy,Chess,Drama,\nDi,Art,Band,Drama\n"

func respond(t *testing.T, req api.Request) api.Response {
	t.Helper()
	res, err := Adapter().Solver.Respond(req, nil)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

func noteOf(t *testing.T, res api.Response, code string) message.Message {
	t.Helper()
	k := slices.IndexFunc(res.Notes, func(m message.Message) bool { return m.Code == code })
	if k < 0 {
		t.Fatalf("%s is not among %v", code, res.Notes)
	}
	return res.Notes[k]
}

func TestAnEmptyAnswerIsNoSilentEndToFairness(t *testing.T) {
	req := api.Request{Input: unfair + "Ed,,,", Terms: api.Terms{PerColumn: "1\nDrama,3", Objective: "worst"}}
	res := respond(t, req)
	noteOf(t, res, "answer.worst.partial")
	if want := "Ed has no choice to be placed in."; res.Why[0].Text != want {
		t.Errorf("got %q, want %q", res.Why[0].Text, want)
	}
	req.SkipRows = noteOf(t, res, "doubt.emptyAnswer").Other["skipRows"]
	res = respond(t, req)
	if res.Worst != "2" || res.Value != "7" || len(res.Notes) != 1 {
		t.Errorf("without Ed the worst is %q and the total %s, with the notes %v", res.Worst, res.Value, res.Notes)
	}
}

func TestSeatsAreNotCountedAsPeople(t *testing.T) {
	res := respond(t, api.Request{Input: unfair, Terms: api.Terms{PerColumn: "0\nArt,1\nYoga,2"}})
	if !strings.Contains(res.Why[1].Text, "fills 1 of the 3 seats") {
		t.Errorf("got %q", res.Why[1].Text)
	}
	if args := noteOf(t, res, "transport.fewSeats").Args; args["seats"] != "3" || args["asked"] != "4" {
		t.Errorf("got %v", args)
	}
}
