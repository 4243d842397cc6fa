package roles

import (
	"slices"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// tellingSum is the least sum that seldom agrees with another by chance.
const tellingSum = 20

// byCorner finds amounts in a last row or column that no name announces. Where two margins meet there is no cell, or
// their sum; and they often balance. With less evidence than that, the lines stay data and are offered as amounts.
func (l *ledger) byCorner() {
	var ends [2]margin
	var bare []margin
	for side, c := range []Choices{l.rows, l.cols} {
		core := l.core[side]
		if k := l.find(side, Most); k >= 0 {
			ends[side] = l.margins[k]
			continue
		}
		m := margin{side: side, line: core[len(core)-1], bound: Most}
		ends[side] = m
		if len(core) > 1 && l.find(side, Least) < 0 && !c.Data.Has(l.number(side, m.line)) {
			l.core[side], bare = core[:len(core)-1], append(bare, m)
		} else {
			ends[side].line = -1
		}
	}
	if len(bare) == 0 || ends[0].line >= 0 && ends[1].line >= 0 && l.meet(ends, bare) {
		return
	}
	for _, m := range bare {
		l.core[m.side] = append(l.core[m.side], m.line)
	}
	for _, m := range bare {
		name := l.sides[m.side].name(m.line)
		switch core := l.core[m.side]; {
		case !l.goal.Amounts || namesSummary(name) && weightOf(name) == noAmounts:
		case l.Written != nil && l.isNumeric(m): // numbers beside words
			l.core[m.side] = core[:len(core)-1]
			l.take(m, ambiguous)
		case (weightOf(name) == hinted || name == "" && l.sides[m.side].name(core[0]) != "") && l.sum(m) >= 0:
			l.suggest(m)
		}
	}
}

// meet weighs the corner of two lines, of which some are bare, and reports whether it has found anything.
func (l *ledger) meet(ends [2]margin, bare []margin) bool {
	corner := l.cell(0, ends[0].line, ends[1].line)
	absent, x := corner < 0, l.value(corner)
	blank := absent || l.Kind(corner) == number.Blank
	sums := [2]float64{l.sum(ends[0]), l.sum(ends[1])}
	balanced := sameSum(sums[0], sums[1])
	summed := sameSum(x, sums[0]) && (len(l.core[1]) > 2 || balanced) || sameSum(x, sums[1]) && len(l.core[0]) > 2
	if !blank && !balanced && !summed {
		return false
	}
	labelled, hint := false, false // some bare line has a name like any other's, or one like that of amounts
	for _, m := range bare {
		if sums[m.side] < 0 && !absent || sums[m.side] >= 0 && l.follows(m) {
			return false
		}
		name := l.sides[m.side].name(m.line)
		labelled = labelled || name != "" && weightOf(name) == noAmounts && !namesSummary(name)
		hint = hint || weightOf(name) > noAmounts
	}
	// A table of distances has no diagonal, and balances because it is symmetric.
	first := l.cell(0, l.core[0][0], l.core[1][0])
	square := len(bare) == 2 && len(l.core[0]) == len(l.core[1])
	mirrored := square && !slices.ContainsFunc(l.core[0], func(k int) bool {
		return k >= len(l.data) || l.value(l.cell(0, ends[0].line, k)) != l.value(l.cell(1, ends[1].line, k))
	})
	if square && !absent && (x <= 0 && l.value(first) == x && !l.IsWorded(first) || mirrored && x >= 0 && !summed) {
		return false
	}
	sure := balanced && (x <= 0 || summed)
	telling := sums[0] >= tellingSum && len(l.core[0])+len(l.core[1]) > 4 && (x != 0 || len(bare) == 1)
	w := ambiguous
	switch {
	case !l.goal.Amounts && (!sure || !telling && len(bare) == 2):
		return false
	case sure && (telling || blank), len(bare) == 1 && !labelled:
		w = certain
	case absent && len(bare) == 2: // as data the row would be too short, so there is nothing to offer
		w = certain
		l.findings = append(l.findings, finding{note: message.New("note.shortRow")})
	case sure, summed && x >= tellingSum, blank && (hint || l.Written != nil || !labelled && l.Counts[number.Blank] == 1):
	case blank && len(bare) == 2 && l.Counts[number.Blank] > 2:
		return false
	default:
		l.suggest(bare...)
		return true
	}
	for k := range l.margins {
		l.margins[k].weight = max(l.margins[k].weight, w)
	}
	for _, m := range bare {
		l.take(m, w)
	}
	return true
}

// take makes a bare line its side's most, which settles what was only suggested.
func (l *ledger) take(m margin, w weight) {
	m.weight = w
	l.margins = append(l.margins, m)
	l.findings = slices.DeleteFunc(l.findings, func(f finding) bool { return f.note.Other[boundOptions[Most]+sideOptions[m.side]] != "" })
}
