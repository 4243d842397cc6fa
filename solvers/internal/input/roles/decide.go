package roles

import (
	"cmp"
	"errors"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// mostDecisions bounds how often the rules are applied again. A sheet has only so many margins.
const mostDecisions = 12

// faint lies above audit.Unlikely. Evidence with a chance between the two stops no answer, but gets a note if it is about
// a row or a column at an edge.
const faint = 2e-3

// A decision is a question that the evidence answers. It is taken just as the user's answer would be, as options.
// Without anything to take it is only a note, or a question that stays open.
type decision struct {
	take message.Offer
	note message.Message
}

func (d decision) isTaken() bool { return d.take != nil }

// Assign returns the roles of a grid's rows and columns. With an error, it returns its best guess at them.
// A question is an error too.
func Assign(g *grid.Grid, want goal.Goal, options api.Reading) (Roles, error) {
	var decided []message.Message
	for round := 0; ; round++ {
		t, err := applyRules(g, want, options)
		decisions := t.decisions(err != nil)
		k := slices.IndexFunc(decisions, decision.isTaken)
		if k >= 0 && round < mostDecisions {
			options, decided = With(options, decisions[k].take), append(decided, decisions[k].note)
			continue
		}
		for _, d := range decisions {
			decided = append(decided, d.note)
		}
		t.Remarks = slices.DeleteFunc(append(t.Remarks, decided...), func(m message.Message) bool { return m.Code == "" })
		if place, ok := errors.AsType[unplaced](err); ok {
			err = place()
		}
		t.Reading, t.Failed = t.forAudit(), err != nil
		return t.Roles, cmp.Or(t.mismatch(), message.FirstQuestion(t.Remarks), err)
	}
}

// decisions weighs the roles that the rules have found. Failed reports that they ended in an error, such as a short row.
func (t table) decisions(failed bool) (all []decision) {
	if t.settled || t.Rows == 0 || len(t.Cols) == 0 || t.Width > limit.TableSide {
		return nil
	}
	all, named := t.listsAmongRows(), t.namedAmounts()
	// Where the goal has amounts, "Max" is first tried as an upper bound. Elsewhere it is first tried as a summary.
	if t.goal.Amounts {
		all, named = append(all, named...), nil
	}
	if slices.ContainsFunc(all, decision.isTaken) {
		return all
	}
	reading := t.forAudit()
	if !t.goal.Amounts && t.goal.KnowsAllocations() { // it must know amounts when it sees them, to refuse them
		reading.Open = [2]bool{true, true}
	}
	var computed, others []decision
	passes := true
	for _, o := range audit.Examine(reading) {
		passes = passes && o.Chance >= audit.Unlikely
		if o.Kind.IsComputed() {
			computed = append(computed, t.onComputed(o, failed))
		} else {
			others = append(others, t.onUnlike(o, failed))
		}
	}
	if passes {
		others = append(others, t.oddNames()...)
	}
	return slices.Concat(all, computed, named, t.crossingAmounts(), t.namedSummaries(), t.numbersBesideWords(), others)
}

// summaryNames holds the words that announce each way of being computed.
var summaryNames = [...]source.Vocabulary{words.Totals, words.Means, words.Minima, words.Maxima, words.Probabilities}

// onComputed leaves out a row or a column that follows from the rest, if its name says so or that is beyond chance.
func (t table) onComputed(o audit.Objection, failed bool) decision {
	at := t.vectorOf(o.Side(), o.First())
	name, isLast := t.nameOf(at), at.index == t.count(at.side)-1
	isNamed := t.isNamed(at.side)
	isAnnounced := summaryNames[o.Kind].Within(name) && (t.count(at.side) > 2 || o.Kind == audit.Sum)
	isLoneNameless := isNamed && isLast && name == "" && at.index > 1 && t.nameOf(at.before()) != ""
	isCornerless := failed && isLast && t.Row(t.Rows-1).Width < t.Row(0).Width
	continuesSeries := at.index > 0 && inSeries(t.nameOf(at.before()), name)
	isBeyondChance := o.Chance < audit.Decisive && o.Kind != audit.Probabilities && isNamed && t.Layout == Matrix && !continuesSeries
	isAsked := t.Options.Totals == "yes" && o.Chance < audit.Noteworthy
	how := computedAs(o.Kind)
	switch {
	case isAnnounced || isLoneNameless || isCornerless || isBeyondChance || isAsked:
		note := message.New("note.computed", "parts", append(t.mention(at), how))
		if o.Kind == audit.Probabilities {
			note = message.New("note.probabilities", "parts", t.mention(at))
		}
		return decision{at.as("skip"), note.Offering(at.as("data"))}
	case isLast && audit.Unlikely <= o.Chance && o.Chance < faint:
		return decision{note: message.New("note.maybeComputed", "parts", append(t.mention(at), how)).Offering(at.as("skip"))}
	}
	return decision{}
}

func computedAs(kind audit.Kind) message.Message {
	return [...]message.Message{
		message.New("computed.sum"), message.New("computed.mean"), message.New("computed.least"),
		message.New("computed.greatest"), message.New("computed.probabilities"),
	}[kind]
}

// onUnlike decides what a row or a column is that is unlike the data, where a heading or its place leaves one likely role.
func (t table) onUnlike(o audit.Objection, failed bool) decision {
	switch o.Kind {
	case audit.Margins:
		isCornerless := failed && t.Row(t.Rows-1).Width == t.Row(0).Width-1 && o.About[grid.Rows][0] == t.Row(t.Rows-1).Number
		choices := t.choicesFor(o)
		if o.Chance < audit.Decisive || isCornerless && t.goal.Amounts {
			return decision{choices[0], message.New("note.margins").Offering(choices[1])}
		}
		if other := t.goal.Offers[goal.Allocation]; other != "" && o.Chance < audit.Unlikely && !failed && t.Counts[number.Blank] > 0 {
			choices[0]["problem"] = other
			return decision{note: askMargins(o.About[grid.Rows][0], o.About[grid.Cols][0]).Asking(choices...)}
		}
		if o.Chance >= audit.Unlikely && t.goal.Amounts {
			return decision{note: message.New("note.maybeMargins").Offering(choices[0])}
		}
	case audit.SameWords:
		if t.asked != "" { // the column is no part of the form's grid
			return decision{take: t.choicesFor(o)[1]}
		}
	case audit.NamesNotCosts:
		if failed && o.Chance < audit.Unlikely { // costs would not come in rows of different lengths
			return decision{t.choicesFor(o)[0], message.New("note.numberedChoices").Or("layout", "table")}
		}
	case audit.Unused:
		// A list of places often has further columns of numbers. Those whose headings do not suggest weights are left out.
		mayWeigh := func(n int) bool { return t.Heading(n-1) == "" || words.Weights.WithinCamel(t.Heading(n-1)) }
		if t.Layout == Records && o.Side() == grid.Cols && !slices.ContainsFunc(o.About[grid.Cols], mayWeigh) {
			choices, last := t.choicesFor(o), min(len(o.About[grid.Cols]), mostChoices-1)
			note := message.New("note.weights", "parts", t.phrases(grid.Cols, o.About[grid.Cols][:last]))
			return decision{choices[last], note.Offering(choices[:last]...)}
		}
	case audit.Counting, audit.Outlying:
		at := t.vectorOf(o.Side(), o.First())
		mayName := at.index == 0 && !t.isNamed(1-at.side)
		surelyCounts := o.Kind == audit.Counting && o.Chance < audit.Decisive
		switch isID := words.IDs.Has(t.nameOf(at)); {
		case mayName && surelyCounts && t.isNamed(at.side) && !inSeries(t.nameOf(at), t.nameOf(at.after())):
			return decision{at.as("name"), message.New("note.numberedNames", "parts", t.mention(at)).Offering(at.as("data"))}
		case isID && at.side == grid.Cols && o.Chance < audit.Noteworthy:
			return decision{at.as("skip"), message.New("note.ids", "name", t.nameOf(at)).Offering(at.as("data"))}
		case mayName && audit.Unlikely <= o.Chance && o.Chance < faint && t.count(1-at.side) > 2:
			return decision{note: message.New("note.maybeNames", "parts", t.mention(at)).Offering(at.as("name"))}
		}
	}
	return decision{}
}
