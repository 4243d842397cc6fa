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
	req.Problem = "transport"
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
	if res.Value != api.Infeasible || res.Worst != "2" || res.Proof.(Proof).Total != "7" {
		t.Errorf("the partial plan has the worst %q, and the proof %v", res.Worst, res.Proof)
	}
	if want := "Ed has no choice to be placed in."; res.Why[0].Text != want {
		t.Errorf("got %q, want %q", res.Why[0].Text, want)
	}
	req.SkipRows = noteOf(t, res, "note.emptyAnswer").Other["skipRows"]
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

func TestSeatsThatNameTwoSpellingsKeepThemApart(t *testing.T) {
	const survey = "Name,Choice 1,Choice 2\nAnn,IT,Art\nBo,It,Art\nCy,It,Art\n"
	for _, c := range []struct{ below, seats, want string }{
		{"", "IT,3\nArt,3", "3"},
		{"", "IT,2\nIt,1\nArt,3", "4"},
		{"\nIT,2\nIt,1\nArt,3", "", "4"},
	} {
		res := respond(t, api.Request{Input: survey + c.below, Terms: api.Terms{PerColumn: c.seats}})
		if res.Value != c.want {
			t.Errorf("%q gives %s, want %s", c.below+c.seats, res.Value, c.want)
		}
	}
}

func TestTheFewestPeopleGetAChoiceThatTheyDidNotRank(t *testing.T) {
	// Were it only a third choice, Ann and Bo would keep their first, and Di would get one too.
	const survey = "Name,Choice 1,Choice 2\nAnn,B,C\nBo,C,D\nCy,A,B\nDi,A,\nEd,,"
	req := api.Request{Input: survey, Terms: api.Terms{PerColumn: "1\nYoga,1"}}
	req.Unranked = noteOf(t, respond(t, req), "transport.unranked.offer").Other["unranked"]
	res := respond(t, req)
	if want := "Name,option,choice\nAnn,C,2\nBo,D,2\nCy,B,2\nDi,A,1\nEd,Yoga,not ranked\n"; res.Output != want {
		t.Errorf("got %q, want %q", res.Output, want)
	}
	if names := noteOf(t, res, "transport.unranked.used").Args["names"]; res.Value != "107" || names != "Ed" || !slices.Equal(res.Ranks, []string{"1", "3"}) {
		t.Errorf("the total is %s, with the ranks %v, and %s unranked", res.Value, res.Ranks, names)
	}
}

func TestAMarkStaysForbiddenWhereBlanksAreAllowed(t *testing.T) {
	for ranks, want := range map[string]string{"Ann,1,2\nBo,1,\nCy,1,\nDi,1,": "104", "Ann,1,2\nBo,1,x\nCy,1,x\nDi,1,x": api.Infeasible} {
		req := api.Request{Input: "Name,Art,Band\n" + ranks}
		req.Unranked = "allowed"
		if res := respond(t, req); res.Value != want {
			t.Errorf("%q gives %s, want %s", ranks, res.Value, want)
		}
	}
}

func TestAListHasEveryoneUnderTheSurveysHeadingsAndCanBeChecked(t *testing.T) {
	const survey = "Email,Your name,Choice 1,Choice 2\na@x.org,Ann,Art,Band\nb@x.org,Bo,Art,\nc@x.org,Cy,,Art"
	for by, want := range map[string]string{
		"rows":    "Your name,option,choice,Email\nCy,,no place,c@x.org\nAnn,Band,2,a@x.org\nBo,Art,1,b@x.org\n",
		"columns": "option,Your name,choice,Email\n,Cy,no place,c@x.org\nArt,Bo,1,b@x.org\nBand,Ann,2,a@x.org\n",
	} {
		res := respond(t, api.Request{Input: survey, Answer: &want, Terms: api.Terms{PerColumn: "1", By: by}})
		if res.Output != want || res.Verdict.Verdict != api.Accepted {
			t.Errorf("by %s got %q, want %q; the verdict is %v", by, res.Output, want, res.Verdict)
		}
	}
}
