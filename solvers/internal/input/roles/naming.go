package roles

import (
	"slices"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the questions that the name of a row or a column raises, where its numbers give no evidence.

// namedSummaries asks about a row or a column that is called "Total" or "ID", though its numbers do not bear that out.
func (t table) namedSummaries() (all []decision) {
	if t.Layout != Matrix && t.Layout != Records || t.Survey {
		return nil
	}
	for _, at := range t.edges() {
		if t.isChosen(at.side, at.number) || t.Layout == Records && at.side == grid.Cols {
			continue
		}
		name := t.nameOf(at)
		isSummary := (words.Totals + words.Means + words.Spreads).Has(name) || words.IsSummary(name) && at.index == t.count(at.side)-1
		isID := at.side == grid.Cols && words.IDs.Has(name) && t.count(at.side) > 2
		switch {
		case isSummary && (t.Options.Totals == "yes" || t.inWords() || !t.hasNumber(at)):
			all = append(all, decision{at.as("skip"), message.New("note.totals", "name", message.Clip(name)).Offering(at.as("data"))})
		case (isSummary || isID) && !t.hasBadCell(): // the error about a bad cell comes first, and may explain the name
			all = append(all, decision{note: at.mark(message.New("ask.named", "parts", t.mention(at))).Asking(at.as("skip"), at.as("data"))})
		}
	}
	return all
}

// oddNames asks about a row or a column that only its name sets apart.
func (t table) oddNames() (all []decision) {
	for _, at := range t.edges() {
		if t.Layout != Matrix || t.isChosen(at.side, at.number) || !t.breaksSeries(at) {
			continue
		}
		choices := []message.Offer{at.as("skip"), at.as("data")}
		if t.openSlots()[1-at.side] {
			choices = append(choices, at.as("most"))
		}
		question := message.New("ask.oddName", "parts", t.mention(at))
		all = append(all, decision{note: at.mark(question).Asking(choices...)})
	}
	return all
}

// breaksSeries reports whether the first or last vector has a name of its own, beside three or more such as Job 1, Job 2, Job 3.
// A dummy, which has the same number in every cell, does not count.
func (t table) breaksSeries(at vector) bool {
	n := t.count(at.side)
	if n < 4 || n > smallSample || at.index != 0 && at.index != n-1 || source.HasDigit(t.nameOf(at)) || t.nameOf(at) == "" {
		return false
	}
	name := func(k int) string { return t.nameOf(vector{side: at.side, index: k}) }
	alike := lists.Where(n, func(k int) bool { return source.HasDigit(name(k)) && inSeries(name(k), name(1)) })
	first := t.crossing(at, t.vectorAt(1-at.side, 0).number)
	return len(alike) == n-1 && first*float64(t.count(1-at.side)) != t.sumOf(at, 0)
}

// hasBadCell reports whether one of the first rows has a field among its data that no problem takes for a cell.
func (t table) hasBadCell() bool {
	return some(min(t.Rows, smallSample), func(i int) bool {
		return slices.ContainsFunc(t.Cols, func(col int) bool { return t.KindAt(i, col) == number.Word || t.KindAt(i, col) == number.Fault })
	})
}

// inSeries reports whether two names are of a kind, as B and C or Van 2 and Van 3 are.
func inSeries(a, b string) bool {
	const digits = "0123456789"
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits) || utf8.RuneCountInString(a) == 1 && utf8.RuneCountInString(b) == 1
}
