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
func (ms *marginSearch) byCorner() {
	var ends [2]margin
	var bare []margin
	for side, c := range []Choices{ms.rows, ms.cols} {
		core := ms.core[side]
		if k := ms.find(side, Most); k >= 0 {
			ends[side] = ms.margins[k]
			continue
		}
		m := margin{side: side, line: core[len(core)-1], bound: Most}
		ends[side] = m
		if len(core) > 1 && ms.find(side, Least) < 0 && !c.Data.Has(ms.number(side, m.line)) {
			ms.core[side], bare = core[:len(core)-1], append(bare, m)
		} else {
			ends[side].line = -1
		}
	}
	if len(bare) == 0 || ends[0].line >= 0 && ends[1].line >= 0 && ms.meet(ends, bare) {
		return
	}
	for _, m := range bare {
		ms.core[m.side] = append(ms.core[m.side], m.line)
	}
	for _, m := range bare {
		name := ms.sides[m.side].name(m.line)
		switch core := ms.core[m.side]; {
		case !ms.goal.Amounts || namesSummary(name) && weightOf(name) == noAmounts:
		case ms.Written != nil && ms.isNumeric(m): // numbers beside words
			ms.core[m.side] = core[:len(core)-1]
			ms.take(m, ambiguous)
		case (weightOf(name) == hinted || name == "" && ms.sides[m.side].name(core[0]) != "") && ms.sum(m) >= 0:
			ms.suggest(m)
		}
	}
}

// meet weighs the corner of two lines, of which some are bare, and reports whether it has found anything.
func (ms *marginSearch) meet(ends [2]margin, bare []margin) bool {
	corner := ms.cell(0, ends[0].line, ends[1].line)
	absent, x := corner < 0, ms.value(corner)
	blank := absent || ms.Kind(corner) == number.Blank
	sums := [2]float64{ms.sum(ends[0]), ms.sum(ends[1])}
	balanced := sameSum(sums[0], sums[1])
	summed := sameSum(x, sums[0]) && (len(ms.core[1]) > 2 || balanced) || sameSum(x, sums[1]) && len(ms.core[0]) > 2
	if !blank && !balanced && !summed {
		return false
	}
	labelled, hint := false, false // some bare line has a name like any other's, or one like that of amounts
	for _, m := range bare {
		if sums[m.side] < 0 && !absent || sums[m.side] >= 0 && ms.follows(m) {
			return false
		}
		name := ms.sides[m.side].name(m.line)
		labelled = labelled || name != "" && weightOf(name) == noAmounts && !namesSummary(name)
		hint = hint || weightOf(name) > noAmounts
	}
	// A table of distances has no diagonal, and balances because it is symmetric.
	first := ms.cell(0, ms.core[0][0], ms.core[1][0])
	square := len(bare) == 2 && len(ms.core[0]) == len(ms.core[1])
	mirrored := square && !slices.ContainsFunc(ms.core[0], func(k int) bool {
		return k >= len(ms.data) || ms.value(ms.cell(0, ends[0].line, k)) != ms.value(ms.cell(1, ends[1].line, k))
	})
	if square && !absent && (x <= 0 && ms.value(first) == x && !ms.IsWorded(first) || mirrored && x >= 0 && !summed) {
		return false
	}
	sure := balanced && (x <= 0 || summed)
	telling := sums[0] >= tellingSum && len(ms.core[0])+len(ms.core[1]) > 4 && (x != 0 || len(bare) == 1)
	w := ambiguous
	switch {
	case !ms.goal.Amounts && (!sure || !telling && len(bare) == 2):
		return false
	case sure && (telling || blank), len(bare) == 1 && !labelled:
		w = certain
	case absent && len(bare) == 2: // as data the row would be too short, so there is nothing to offer
		w = certain
		ms.findings = append(ms.findings, finding{note: message.New("note.shortRow")})
	case sure, summed && x >= tellingSum, blank && (hint || ms.Written != nil || !labelled && ms.Counts[number.Blank] == 1):
	case blank && len(bare) == 2 && ms.Counts[number.Blank] > 2:
		return false
	default:
		ms.suggest(bare...)
		return true
	}
	for k := range ms.margins {
		ms.margins[k].weight = max(ms.margins[k].weight, w)
	}
	for _, m := range bare {
		ms.take(m, w)
	}
	return true
}

// take makes a bare line its side's most, which settles what was only suggested.
func (ms *marginSearch) take(m margin, w weight) {
	m.weight = w
	ms.margins = append(ms.margins, m)
	ms.findings = slices.DeleteFunc(ms.findings, func(f finding) bool { return f.note.Other[boundOptions[Most]+sideOptions[m.side]] != "" })
}
