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

// A ledger is a table while its margins of amounts are sought. Its arrays have the rows first.
type ledger struct {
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

func (l *ledger) rowName(i int) (name string) {
	if l.Labelled {
		return l.RowName(i)
	}
	for col := 0; col < l.data[0] || name == "" && col < l.width; col++ {
		if (col < l.data[0] || !l.numeric[col]) && l.KindAt(i, col) != number.Number && l.TextAt(i, col) != "" && !l.isDropped(col) {
			name += " " + l.TextAt(i, col)
		}
	}
	return strings.TrimSpace(name)
}

// number returns a line's number in the options.
func (l *ledger) number(side, line int) int {
	if side == 0 {
		return l.Row(line).Number
	}
	return l.data[line] + 1
}

func (l *ledger) label(m margin) string {
	return l.labelOf(l.sides[m.side].name(m.line), l.number(m.side, m.line))
}

// offer returns the options that give some margins a role.
func (l *ledger) offer(role string, margins ...margin) map[string]string {
	other := map[string]string{}
	for _, m := range margins {
		other[role+sideOptions[m.side]] = strconv.Itoa(l.number(m.side, m.line))
	}
	return other
}

// suggest raises the doubt whether some lines of data are amounts.
func (l *ledger) suggest(margins ...margin) {
	if l.goal.Amounts {
		note := message.New("doubt.notAmounts", "name", l.label(margins[0]))
		if len(margins) > 1 {
			note = message.New("doubt.notMargins")
		}
		note.Other = l.offer(boundOptions[margins[0].bound], margins...)
		l.findings = append(l.findings, finding{note: note})
	}
}

// cell returns the field in which a line meets one of the other side, or -1 if its row stops short.
func (l *ledger) cell(side, line, other int) int {
	if side == 1 {
		line, other = other, line
	}
	if row := l.Row(line); l.data[other] < row.Width {
		return row.First + l.data[other]
	}
	return -1
}

// value returns the number in a field, approximately, or -1 if none is written there.
func (l *ledger) value(field int) float64 {
	if field < 0 || l.Kind(field) != number.Number || l.IsWorded(field) || l.IsPair(field) {
		return -1
	}
	if c := l.Cells.Cell(field); c.Form == 0 {
		return float64(c.Word)
	}
	return exact.Float(l.Cells.At(field))
}

// sum returns the sum of a line across the core, or -1 unless all of it could be amounts.
func (l *ledger) sum(m margin) (sum float64) {
	for _, other := range l.core[1-m.side] {
		x := l.value(l.cell(m.side, m.line, other))
		if x < 0 {
			return -1
		}
		sum += x
	}
	return sum
}

// isNumeric reports whether a line has a number in the core, and no word that stands for one.
func (l *ledger) isNumeric(m margin) (numeric bool) {
	for _, other := range l.core[1-m.side] {
		field := l.cell(m.side, m.line, other)
		if field >= 0 && l.IsWorded(field) {
			return false
		}
		numeric = numeric || field >= 0 && l.Kind(field) == number.Number
	}
	return numeric
}

func sameSum(a, b float64) bool { return a > 0 && math.Abs(a-b) <= 1e-12*a }

// follows reports whether a line is a summary of the core.
func (l *ledger) follows(m margin) bool {
	core, across := l.core[m.side], l.core[1-m.side]
	lines := append(slices.Clone(core), m.line)
	s := l.summaryOf(side{
		name:  func(k int) string { return l.sides[m.side].name(lines[k]) },
		field: func(k, other int) int { return max(0, l.cell(m.side, lines[k], across[other])) },
	}, len(core), len(core), len(across))
	return l.Written == nil && s.kind < probabilities && (s.announced || s.chance < unlikely)
}

// find returns the place in margins of a side's bound, or -1.
func (l *ledger) find(side, bound int) int {
	for k, m := range l.margins {
		if m.side == side && m.bound == bound {
			return k
		}
	}
	return -1
}
