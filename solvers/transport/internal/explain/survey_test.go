package explain

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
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

const tutors = "Project,Title,Tutor,Seats\nDrama,Macbeth,Lee,2\nChess,Openings,Lee,2\nBand,Brass,Kay,2\nArt,Prints,Kay,2"

func TestRulesAreReadAsPeopleWriteThem(t *testing.T) {
	for limits, want := range map[string]string{
		",@*,2": "5", " , @kay , at most 2 ": "5", ";@Lee;2-": "5", "\t@Lee\tat least 3": "7", "Di,Drama,1-1\r\n\r\n": "6", "\ufeffdi,ART,0": "5",
		"*,Art,0": "7", "*,@Kay,0": api.Infeasible, "*,*,1-1": api.Infeasible, ",,3": api.Infeasible, `"Ann",Art,exactly 1`: "4",
	} {
		if res := respond(t, api.Request{Input: unfair, Terms: api.Terms{PerColumn: tutors, Limits: limits}}); res.Value != want {
			t.Errorf("%q: got %s, want %s", limits, res.Value, want)
		}
	}
}

func TestABadRuleIsRefusedWithItsRemedy(t *testing.T) {
	for limits, want := range map[string][2]string{
		",@*,3\nDi,Bnad,0": {`There is no "Bnad". The nearest is "Band".`, ",@*,3\nDi,Band,0"},
		",Kay,1":           {`The nearest is "@Kay"`, ",@Kay,1"},
		"Art,Di,0":         {"on the wrong side", "Di,Art,0"},
		"@a,@Kay,1":        {"crosses both", ""},
		"Di,Art":           {"Write the rows, the columns and an amount", ""},
		"Di,Art,0.5":       {"whole numbers", ""},
		"Di,Art,2-1":       {"2", ""},
	} {
		_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: unfair, Terms: api.Terms{PerColumn: tutors, RowGroups: "Ann,a\nBob,a", Limits: limits}}, nil)
		refusal, ok := errors.AsType[*message.Error](err)
		if !ok || !strings.Contains(refusal.Text, want[0]) || refusal.Other["limits"] != want[1] {
			t.Errorf("%q: got %v, want %q", limits, refusal, want)
		}
	}
}

func TestAClashNamesItsRulesAndTheSmallestChange(t *testing.T) {
	req := api.Request{Input: unfair, Terms: api.Terms{PerColumn: tutors, Limits: "Cy,Art,0\n,@*,1"}}
	res := respond(t, req)
	if got := res.Why[1].Text; len(res.Flows) != 2 || !strings.HasSuffix(got, "only 2, because of these limits: Kay (1), Lee (1).") {
		t.Errorf("got %d flows and %q", len(res.Flows), got)
	}
	if got := noteOf(t, res, "rules.remedy.most").Other["limits"]; got != "Cy,Art,0\n,@*,2" {
		t.Errorf("the remedy is %q", got)
	}
}

func TestAPlanIsKeptInEveryFormThatWeWrite(t *testing.T) {
	survey := "Name,Choice 1,Choice 2\n"
	for _, name := range []string{"Ann", `"Bo, jr"`, "=Cy", "Di", "Ed", "Flo"} {
		survey += name + ",Art,Band\n"
	}
	for k, by := range []string{"rows", "columns", "table", "rows", "columns", "table"} {
		req := api.Request{Input: survey, Locale: []string{"en", "ru"}[k%2], Terms: api.Terms{PerColumn: "3", By: by, Seed: strconv.Itoa(k)}}
		first := respond(t, req)
		req.Keep, req.Seed = first.Output, "another"
		if again := respond(t, req); again.Output != first.Output || again.Moves == nil || len(again.Moves) > 0 {
			t.Errorf("%s became\n%s", first.Output, again.Output)
		}
	}
}

func TestARosterUnderRulesIsJudgedAndRechecked(t *testing.T) {
	for _, terms := range []api.Terms{
		{PerColumn: tutors, Limits: ",@*,2"}, {PerColumn: tutors, Limits: ",@*,1"}, {PerColumn: "2-3", Optional: "yes"},
		{PerColumn: "2-3", Optional: "yes", Objective: "worst"}, {PerColumn: "3-3", Optional: "yes"}, {PerColumn: tutors, Limits: "Di,Art,0", Objective: "worst", By: "columns"},
	} {
		req := api.Request{Problem: "transport", Input: unfair, Terms: terms}
		res := respond(t, req)
		if _, err := Adapter().Solver.Recheck(req, res); err != nil {
			t.Errorf("%v: %v", terms, err)
		}
		req.Answer = &res.Output
		if v := respond(t, req).Verdict; v.Verdict != api.Accepted {
			t.Errorf("%v: %s is %s: %s", terms, res.Output, v.Verdict, v.Reason.Text)
		}
		res.Terms.Limits, req.Limits = "", ",Art,0"
		if _, err := Adapter().Solver.Recheck(req, res); err == nil {
			t.Errorf("%v: the proof passed for other rules", terms)
		}
	}
	req := api.Request{Input: unfair, Terms: api.Terms{PerColumn: tutors, Limits: ",@*,2"}, Answer: new("Ann Art\nBob Band\nCy Chess\nDi Art")}
	if got := respond(t, req).Verdict.Reason.Text; got != "Kay has 3, but a rule allows at most 2." {
		t.Errorf("got %q", got)
	}
}

func TestAReasonSaysWhoWouldMove(t *testing.T) {
	res := respond(t, api.Request{Input: unfair, Terms: api.Terms{PerColumn: "1"}, Want: []string{"reason"}, Cell: [2]int{3, 0}})
	var said []string
	for _, sentence := range res.Extras["reason"].(Reason).Paragraphs[1] {
		said = append(said, sentence.Text)
	}
	want := "Art (choice 1) is full, with 1. To make room for Di, this is the least that would have to happen. " +
		"Ann would leave Art (choice 1), and go to Band (choice 2). Bob would leave Band (choice 1), and go to Chess (choice 2). " +
		"Cy would leave Chess (choice 1), and go to Drama (choice 2). Taken together, more would be lost than gained."
	if got := strings.Join(said, " "); got != want {
		t.Errorf("got %q", got)
	}
}

func TestWhereAllSayYesTheLoadIsSpread(t *testing.T) {
	res := respond(t, api.Request{Input: "Name,Mon,Tue,Wed,Thu\nAnn,yes,yes,yes,yes\nBob,yes,yes,yes,yes\nCy,yes,yes,yes,maybe\nDi,yes,yes,yes,yes", Terms: api.Terms{PerRow: "4", PerColumn: "1", Once: "yes"}})
	if slices.ContainsFunc(res.Loads.Rows, func(load api.Load) bool { return load.Used != "1" }) || strings.Count(res.Output, ",yes\n") != 4 {
		t.Errorf("got %s", res.Output)
	}
}

const (
	five = "Name,Choice 1,Choice 2\nAnn,Art,Bio\nBob,Art,Bio\nCy,Art,Chem\nDee,Bio,Chem\nEve,Chem,Art\n"
	labs = "Project,Teacher,Room,Min,Max\nArt,Kay,Lab,0,2\nBio,Kay,Hall,0,2\nChem,Lee,Lab,0,3\n"
)

func TestAWithdrawalGoesByNameAndOverrulesTheRest(t *testing.T) {
	terms := api.Terms{PerColumn: labs, Withdrawn: "\ufeff bob \r\n\r\nZed", Limits: "Bob,Bio,1-1", Keep: "Bob,Art\nAnn,Art", Hold: "yes"}
	res := respond(t, api.Request{Input: five, Terms: terms})
	if res.Value != "4" || strings.Contains(res.Output, "Bob") || len(res.Moves) > 0 || !strings.Contains(res.Output, "Ann,Art,1,Kay,Lab\n") {
		t.Errorf("got %s, %q and the moves %v", res.Value, res.Output, res.Moves)
	}
	if note := noteOf(t, res, "note.notWithdrawn"); !strings.Contains(note.Text, "Zed") {
		t.Errorf("got %q", note.Text)
	}
}

func TestAReasonNamesWhatStandsInTheWay(t *testing.T) {
	for want, terms := range map[string]api.Terms{
		"Bio (choice 1) is out of reach, because a rule puts Dee in Chem.": {PerColumn: labs, Limits: "Dee,Chem,1-1"},
		"Bio (choice 1) is closed to Dee by a rule.":                       {PerColumn: labs, Limits: "Dee,@Kay,0", ColumnGroups: "Teacher"},
		"because Dee is held":                             {PerColumn: labs, Keep: "Dee,Chem", Hold: "yes"},
		"has room, but Kay has reached the limit of 2.":   {PerColumn: labs, Limits: ",@Kay,2", ColumnGroups: "Teacher"},
		"but Chem would then fall below its minimum of 3": {PerColumn: "Art,0,2\nBio,0,2\nChem,3,3"},
	} {
		res := respond(t, api.Request{Input: five, Terms: terms, Want: []string{"reason"}, Cell: [2]int{3, 0}})
		if got := res.Extras["reason"].(Reason).Paragraphs[1][0].Text; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSeatsThatARuleForbidsAreNotFree(t *testing.T) {
	res := respond(t, api.Request{Input: five, Terms: api.Terms{PerColumn: labs, ColumnGroups: "Teacher", Limits: ",@*,3"}, Want: []string{"picture"}})
	if got := res.Extras["picture"].(Picture).FreeSeats; !slices.Equal(got, []string{"0", "0", "1"}) {
		t.Errorf("got %v", got)
	}
}

func TestWithoutAPlanTheWayOutIsOffered(t *testing.T) {
	for code, terms := range map[string]api.Terms{
		"rules.remedy.optional": {PerColumn: "2-3"},
		"rules.remedy.unranked": {PerColumn: labs, Limits: "Bob,Chem,1-1"},
		"rules.remedy.hold":     {PerColumn: "2-3", Optional: "yes", Keep: "Ann,Art\nDee,Bio\nEve,Chem", Hold: "yes"},
	} {
		offer := noteOf(t, respond(t, api.Request{Input: five, Terms: terms}), code).Other
		terms.Optional, terms.Hold = cmp.Or(offer["optional"], terms.Optional), ""
		req := api.Request{Input: five, Terms: terms, Reading: api.Reading{Unranked: offer["unranked"]}}
		if respond(t, req).Value == api.Infeasible {
			t.Errorf("%s: %v does not help", code, offer)
		}
	}
}

func TestTicksWithSeveralShiftsEachAreARoster(t *testing.T) {
	ticks := "Name,Shifts\nAnn,\"Bar, Gate\"\nBob,\"Bar, Gate\"\nCy,\"Gate, Tea\"\n"
	res := respond(t, api.Request{Input: ticks, Terms: api.Terms{PerRow: "1-3", PerColumn: "Bar,2\nGate,2\nTea,1"}, Reading: api.Reading{Layout: "ticks"}})
	isOnSeats := func(note message.Message) bool { return note.Code == "transport.fewSeats" }
	if res.Value != "5" || !res.Loads.Roster || slices.ContainsFunc(res.Notes, isOnSeats) {
		t.Errorf("got %s, %v and %v", res.Value, res.Loads, res.Notes)
	}
}

func TestAnEarlierPlanIsFoundByItsNames(t *testing.T) {
	for _, keep := range []string{"Who,Gets\rAnn,Bio\r", "Rank;;Project;Pupil\n2;;Bio;Ann", "\tBio\tAnn"} {
		if res := respond(t, api.Request{Input: five, Terms: api.Terms{PerColumn: labs, Keep: keep, Hold: "yes"}}); !strings.Contains(res.Output, "Ann,Bio") {
			t.Errorf("%q: got %s", keep, res.Output)
		}
	}
}

func TestANameThatTwoShareWithdrawsNeither(t *testing.T) {
	survey := "Name,Email,Choice 1,Choice 2\nTom,a@x.org,Art,Bio\nTom,b@x.org,Bio,Art\nLi,c@x.org,Art,Bio\n"
	_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: survey, Terms: api.Terms{Withdrawn: "Tom"}}, nil)
	if err == nil || !strings.Contains(err.Error(), "Tom (a@x.org)") {
		t.Errorf("got %v", err)
	}
}

func TestASlipInAWithdrawalIsRefused(t *testing.T) {
	_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: unfair, Terms: api.Terms{Withdrawn: "Anna"}}, nil)
	if err == nil || !strings.Contains(err.Error(), `Did you mean "Ann"?`) {
		t.Errorf("got %v", err)
	}
	if res := respond(t, api.Request{Input: unfair, Terms: api.Terms{Withdrawn: "Ann, Di"}}); res.Output != "Name,option,choice\nBob,Band,1\nCy,Chess,1\n" {
		t.Errorf("two names in a line: got %q", res.Output)
	}
}

func TestAPlaceThatCannotBeHeldIsNamed(t *testing.T) {
	terms := api.Terms{Keep: "Name,Project\nAnn,Band\nBobb,Band\nCy,Art\nDi,Dramma", Hold: "yes"}
	if names := noteOf(t, respond(t, api.Request{Input: unfair, Terms: terms}), "note.notHeld").Args["names"]; names != "Bobb, Cy → Art, Di → Dramma" {
		t.Errorf("got %q", names)
	}
}

func TestDoubtfulGroupsAreNamed(t *testing.T) {
	under := func(seats string) api.Response {
		return respond(t, api.Request{Input: unfair, Terms: api.Terms{PerColumn: seats, Limits: ",@*,2"}})
	}
	if res := under("Project,Tutor,Seats\nDrama,Lee,2\nChess,Lee,2\nBand,Dr. Kay,2\nArt,Dr Kay,2"); res.Value != "5" {
		t.Errorf("a dot made two groups: the total is %s", res.Value)
	}
	if note := noteOf(t, under("Project,Tutor,Seats\nDrama,Lee,2\nChess,Lee,2\nBand,Smith,2\nArt,Smtih,2"), "note.twins"); !strings.Contains(note.Text, "Smtih") {
		t.Errorf("got %q", note.Text)
	}
	if note := noteOf(t, under(tutors), "note.groupedBy"); note.Args["name"] != "Tutor" || note.Other["columnGroups"] != "Title" {
		t.Errorf("got %v", note)
	}
}

func TestAHeadingThatOnlyHintsAtSeatsDecidesNothing(t *testing.T) {
	for headings, isAsked := range map[string]bool{
		"Max age,Size": true, "Min grade,Seats": true, "Max pupils,Room": true,
		"Min,Max": false, "Min pupils,Max pupils": false, "Room,Seats": false,
	} {
		terms := api.Terms{PerColumn: "Project," + headings + "\nArt,1,2\nBand,0,3\nChess,1,2\nDrama,0,2"}
		_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: unfair, Terms: terms}, nil)
		if refusal, ok := errors.AsType[*message.Error](err); (ok && refusal.Question) != isAsked || !isAsked && err != nil {
			t.Errorf("%s: got %v", headings, err)
		}
	}
}

func TestOneAddressUnderTwoNamesIsPointedOut(t *testing.T) {
	const form = "Email,Name,1st choice,2nd choice\nb@x.org,Ben,Chess,Art\nc@x.org,Cy,Art,Drama\nB@x.org,Benjamin,Drama,Art\n"
	if note := noteOf(t, respond(t, api.Request{Input: form}), "note.sharedAddress"); note.Other["skipRows"] != "2" {
		t.Errorf("got %v", note)
	}
}

func TestAShiftThatIsGivenTwiceIsPointedOut(t *testing.T) {
	const bids = "Name,Early,Late,Night,Supply\nAnn,5,1,3,2\nBob,2,5,0,2\nCy,3,3,4,2\nDemand,2,2,1,\n"
	if note := noteOf(t, respond(t, api.Request{Input: bids, Sense: "max"}), "note.repeated"); note.Other["once"] != "yes" {
		t.Errorf("got %v", note)
	}
}

func TestSuppliesWithoutAHeadingAreNeverAFurtherCustomer(t *testing.T) {
	const table = "\tB1\tB2\tB3\t\nA1\t4\t7\t2\t30\nA2\t3\t1\t2\t50\nDemand\t20\t20\t30\t"
	for _, corner := range []string{"80/70", "70/80", "80"} {
		if res := respond(t, api.Request{Input: table + corner, Sense: "min"}); res.Value != "140" {
			t.Errorf("%s: got %s", corner, res.Value)
		}
	}
	_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: table + "75"}, nil)
	if refusal, ok := errors.AsType[*message.Error](err); !ok || !refusal.Question {
		t.Errorf("a corner that is no total: got %v", err)
	}
}

func TestAFirstProjectWithABadAmountIsNoHeader(t *testing.T) {
	terms := api.Terms{PerColumn: strings.Replace(tutors, "Lee,2", "Lee,n/a", 1)}
	_, err := Adapter().Solver.Respond(api.Request{Problem: "transport", Input: unfair, Terms: terms}, nil)
	if err == nil || !strings.Contains(err.Error(), `"Drama,Macbeth,Lee,n/a" has no amount`) {
		t.Errorf("got %v", err)
	}
}
