package roles

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// The bounds that a row or a column of amounts may give.
const (
	Least = iota
	Most
)

// boundNames start the names of options such as "mostRows".
var boundNames = [2]string{"least", "most"}

// amountsChosen takes the word of the options for the rows and columns of amounts.
func amountsChosen(t table) (findings []finding, err error) {
	for side, c := range []Choices{t.rows, t.cols} {
		for bound, chosen := range c.Amounts {
			if chosen == nil {
				continue
			}
			n := chosen[0][0]
			if len(chosen) > 1 || chosen[0][1] > n {
				option := boundNames[bound] + sideNames[side]
				return nil, message.New("option.oneLine", "option", option).Or(option, "").BadRequest()
			}
			if i, ok := t.Find(n); side == grid.Rows && ok {
				name := ""
				if t.KindAt(i, t.left) == number.Word {
					name = t.TextAt(i, t.left)
				}
				f := t.asAmounts(finding{row: n, chosen: true}, bound, name)
				f.indexed = name != "" && t.numeric[t.left] // the others have numbers for names
				findings = append(findings, f)
			} else if side == grid.Cols && n <= t.width {
				findings = append(findings, t.asAmounts(finding{cols: []int{n - 1}, chosen: true}, bound, t.Heading(n-1)))
			}
		}
	}
	return findings, nil
}

// asAmounts completes the finding that a row or a column holds a bound.
func (t table) asAmounts(f finding, bound int, name string) finding {
	side, n := grid.Rows, f.row
	f.role, f.fact = leftOut, message.New("read.amountRow", "name", labelOf(name, n))
	if n == 0 {
		side, n = grid.Cols, f.cols[0]+1
		f.fact = message.New("read.amountCol", "name", labelOf(name, n))
	}
	f.amend = func(r *Roles) { r.Margins[side][bound] = n }
	return f
}

func (t table) mayHaveMargins() bool {
	return t.Layout == Matrix && t.goal.KnowsAllocations() && !t.isListChosen()
}

// A margin is a row or a column at an edge that is named like amounts.
type margin struct {
	vector
	words.AmountName
}

func (m margin) namesBound() bool { return m.IsLeast || m.IsMost }

func (m margin) bound() int {
	if m.IsLeast {
		return Least
	}
	return Most
}

// namedMargins returns the vectors that are named like amounts and have only other margins or totals between them and an edge.
func (t table) namedMargins() (margins []margin) {
	for side := range 2 {
		n := t.count(side)
		for _, edge := range []struct{ first, step int }{{n - 1, -1}, {0, 1}} {
			for k := range min(n-1, mostMargins+1) {
				at := t.vectorAt(side, edge.first+k*edge.step)
				m := margin{at, words.AmountsIn(t.nameOf(at))}
				if t.isChosen(side, at.number) || m.Sureness < words.Ambiguous && !words.IsSummary(t.nameOf(at)) {
					break
				}
				if m.Sureness == words.Certain || m.Sureness == words.Ambiguous && t.hasNumber(at) {
					margins = append(margins, m)
				}
			}
		}
	}
	// A form may ask for an amount beside its grid.
	for col := 0; t.Survey && col < t.Width; col++ {
		m := margin{vector{grid.Cols, -1, col + 1}, words.AmountsIn(t.Heading(col))}
		if m.Sureness >= words.Ambiguous && t.ColRole(col) == api.RoleSkipped && !t.isChosen(m.side, m.number) && t.hasNumber(m.vector) {
			margins = append(margins, m)
		}
	}
	return margins
}

// namedAmounts takes a row or a column for amounts if its name can mean nothing else. One that could be anyone's, such as "Max" or
// "Stock", needs further evidence. Without that, a goal that has amounts asks about it.
func (t table) namedAmounts() (all []decision) {
	if !t.mayHaveMargins() {
		return nil
	}
	margins := t.namedMargins()
	// Two rows that are called the supplies and the demands are a list for each side.
	called := func(side int) int {
		return slices.IndexFunc(margins, func(m margin) bool { return m.side == grid.Rows && words.SideOf(t.nameOf(m.vector)) == side })
	}
	if a, b := called(grid.Rows), called(grid.Cols); a >= 0 && b >= 0 && t.partAt(rangesOf([]int{margins[a].number})).length == t.Rows-2 {
		return []decision{{take: message.Offer{"rowList": strconv.Itoa(margins[a].number), "columnList": strconv.Itoa(margins[b].number)}}}
	}
	for _, m := range margins {
		taken := t.Margins[m.side]
		take := m.as(boundNames[m.bound()])
		switch {
		case taken[m.bound()] == 0 && (m.Sureness == words.Certain || t.inWords() || t.hasOtherBound(m, margins) || t.crossesAmounts(m, margins)):
			all = append(all, decision{take: take})
		case t.goal.Amounts && (taken[m.bound()] == 0 || m.Sureness == words.Certain):
			if taken[m.bound()] > 0 {
				take["skip"+sideNames[m.side]] = strconv.Itoa(taken[m.bound()])
			}
			all = append(all, decision{note: t.askAmounts(m.vector, take)})
		}
	}
	return all
}

// hasOtherBound reports whether a margin such as "Min" has its "Max" on the same side, or the other way round.
func (t table) hasOtherBound(m margin, margins []margin) bool {
	isOther := func(other margin) bool {
		return other.side == m.side && other.namesBound() && other.bound() != m.bound()
	}
	return m.namesBound() && (t.Margins[m.side][Least+Most-m.bound()] > 0 || slices.ContainsFunc(margins, isOther))
}

// crossesAmounts reports whether a margin meets one of the other side as supplies meet demands.
func (t table) crossesAmounts(m margin, margins []margin) bool {
	if known := (vector{side: 1 - m.side, number: t.Margins[1-m.side][Most]}); known.number > 0 && t.areMargins(m.vector, known) {
		return true
	}
	return slices.ContainsFunc(margins, func(other margin) bool { return other.side != m.side && t.areMargins(m.vector, other.vector) })
}

// askAmounts asks whether a vector holds amounts, given the offer that says it does.
func (t table) askAmounts(v vector, asAmounts message.Offer) message.Message {
	return v.mark(message.New("ask.amounts", "parts", t.mention(v))).Asking(asAmounts, v.as("data"), v.as("skip"))
}

// areMargins reports whether a row and a column have no cell where they meet, or balance, as supplies and demands do.
func (t table) areMargins(a, b vector) bool {
	return math.IsNaN(t.crossing(a, b.number)) || isSameSum(t.sumOf(a, b.number), t.sumOf(b, a.number))
}

// crossingAmounts finds the amounts of one side in the last vector that crosses those of the other: by their balance,
// or by a corner that holds no amount.
func (t table) crossingAmounts() []decision {
	for side := range 2 {
		known := vector{side: 1 - side, number: t.Margins[1-side][Most]}
		if !t.mayHaveMargins() || known.number == 0 || t.Margins[side][Most] > 0 || t.count(side) < 2 {
			continue
		}
		last := t.vectorAt(side, t.count(side)-1)
		corner, own, theirs := t.crossing(last, known.number), t.sumOf(last, known.number), t.sumOf(known, last.number)
		name := t.nameOf(last)
		isOrdinary := name != "" && words.AmountsIn(name).Sureness == words.NoAmounts && !words.IsSummary(name)
		isBothSums := strings.Contains(t.textAt(last, known.number), "/") && (isSameSum(corner*own, theirs) || isSameSum(corner*theirs, own))
		isNoAmount := math.IsNaN(corner) || corner == 0 || isSameSum(corner, theirs) && t.count(side) > 2 || isSameSum(corner, own) || isBothSums
		isLoneNameless := name == "" && t.nameOf(t.vectorAt(side, 0)) != ""
		isBadAmount := isOrdinary && source.HasLetter(t.textAt(last, known.number)) // which gets an error of its own
		if t.isChosen(side, last.number) || !isNoAmount && !isLoneNameless || math.IsNaN(own) || isBadAmount {
			continue
		}
		switch {
		case isNoAmount && (isSameSum(own, theirs) || !isOrdinary && corner != 0):
			return []decision{{take: last.as("most")}}
		case !isOrdinary || math.IsNaN(corner):
			return []decision{{note: t.askAmounts(last, last.as("most"))}}
		}
	}
	return nil
}

// numbersBesideWords finds the rows or columns that have only numbers where the cells are words. They count something else.
func (t table) numbersBesideWords() (all []decision) {
	if t.Layout != Matrix || !t.inWords() || !t.goal.Amounts {
		return nil
	}
	edges := t.edges()
	for k := range t.Cols {
		edges = append(edges, t.vectorAt(grid.Cols, k))
	}
	for _, at := range edges {
		if t.isChosen(at.side, at.number) || math.IsNaN(t.sumOf(at, 0)) {
			continue
		}
		note := at.mark(message.New("ask.notWords", "parts", t.mention(at)))
		if t.openSlots()[1-at.side] && !t.Survey && !words.IDs.Within(t.nameOf(at)) {
			all = append(all, decision{note: note.Asking(at.as("most"), at.as("skip"), at.as("data"))})
		} else {
			all = append(all, decision{at.as("skip"), message.New("note.notWords", "parts", note.Parts).Offering(at.as("data"))})
		}
	}
	return all
}
