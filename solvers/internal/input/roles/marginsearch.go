package roles

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// A marginSearch is a table while its margins of amounts are sought. Its arrays have the rows first.
type marginSearch struct {
	table
	data  []int // the columns of cells
	sides [2]side
	// core lists the lines that are neither amounts nor totals.
	core     [2][]int
	margins  []margin
	findings []finding
}

// A margin is a line that is taken for amounts.
type margin struct {
	side, line, bound int
	weight            weight
	extreme, chosen   bool
}

func (ms *marginSearch) rowName(i int) (name string) {
	if ms.Labelled {
		return ms.RowName(i)
	}
	for col := 0; col < ms.data[0] || name == "" && col < ms.width; col++ {
		if (col < ms.data[0] || !ms.numeric[col]) && ms.KindAt(i, col) != number.Number && ms.TextAt(i, col) != "" && !ms.isDropped(col) {
			name += " " + ms.TextAt(i, col)
		}
	}
	return strings.TrimSpace(name)
}

// number returns a line's number in the options.
func (ms *marginSearch) number(side, line int) int {
	if side == 0 {
		return ms.Row(line).Number
	}
	return ms.data[line] + 1
}

func (ms *marginSearch) label(m margin) string {
	return ms.labelOf(ms.sides[m.side].name(m.line), ms.number(m.side, m.line))
}

// offer returns the options that give some margins a role.
func (ms *marginSearch) offer(role string, margins ...margin) map[string]string {
	other := map[string]string{}
	for _, m := range margins {
		other[role+sideOptions[m.side]] = strconv.Itoa(ms.number(m.side, m.line))
	}
	return other
}

// suggest raises the doubt whether some lines of data are amounts.
func (ms *marginSearch) suggest(margins ...margin) {
	if ms.goal.Amounts {
		note := message.New("doubt.notAmounts", "name", ms.label(margins[0]))
		if len(margins) > 1 {
			note = message.New("doubt.notMargins")
		}
		note.Other = ms.offer(boundOptions[margins[0].bound], margins...)
		ms.findings = append(ms.findings, finding{note: note})
	}
}

// cell returns the field in which a line meets one of the other side, or -1 if its row stops short.
func (ms *marginSearch) cell(side, line, other int) int {
	if side == 1 {
		line, other = other, line
	}
	if row := ms.Row(line); ms.data[other] < row.Width {
		return row.First + ms.data[other]
	}
	return -1
}

// value returns the number in a field, approximately, or -1 if none is written there.
func (ms *marginSearch) value(field int) float64 {
	if field < 0 || ms.Kind(field) != number.Number || ms.IsWorded(field) || ms.IsPair(field) {
		return -1
	}
	if c := ms.Cells.Cell(field); c.Form == 0 {
		return float64(c.Word)
	}
	return exact.Float(ms.Cells.At(field))
}

// sum returns the sum of a line across the core, or -1 unless all of it could be amounts.
func (ms *marginSearch) sum(m margin) (sum float64) {
	for _, other := range ms.core[1-m.side] {
		x := ms.value(ms.cell(m.side, m.line, other))
		if x < 0 {
			return -1
		}
		sum += x
	}
	return sum
}

// isNumeric reports whether a line has a number in the core, and no word that stands for one.
func (ms *marginSearch) isNumeric(m margin) (numeric bool) {
	for _, other := range ms.core[1-m.side] {
		field := ms.cell(m.side, m.line, other)
		if field >= 0 && ms.IsWorded(field) {
			return false
		}
		numeric = numeric || field >= 0 && ms.Kind(field) == number.Number
	}
	return numeric
}

func sameSum(a, b float64) bool { return a > 0 && math.Abs(a-b) <= 1e-12*a }

// follows reports whether a line is a summary of the core.
func (ms *marginSearch) follows(m margin) bool {
	core, across := ms.core[m.side], ms.core[1-m.side]
	lines := append(slices.Clone(core), m.line)
	s := ms.summaryOf(side{
		name:  func(k int) string { return ms.sides[m.side].name(lines[k]) },
		field: func(k, other int) int { return max(0, ms.cell(m.side, lines[k], across[other])) },
	}, len(core), len(core), len(across))
	return ms.Written == nil && s.kind < probabilities && (s.announced || s.chance < unlikely)
}

// find returns the place in margins of a side's bound, or -1.
func (ms *marginSearch) find(side, bound int) int {
	for k, m := range ms.margins {
		if m.side == side && m.bound == bound {
			return k
		}
	}
	return -1
}
