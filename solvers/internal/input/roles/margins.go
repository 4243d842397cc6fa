package roles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// mostMargins is how many margins a side may have, as with Total, Average and Best.
const mostMargins = 3

// margins finds last rows and columns that are the sum, mean, least or greatest of the rest, to their own
// rounding, or that are probabilities beside payoffs. A margin is left out if its name says the same, or if it has
// a name and the match is beyond chance. Otherwise it stays, with a doubt unless chance explains it.
func margins(t table) (findings []finding, err error) {
	rows, cols := t.sides(t.Cols)
	if !t.HasRowNames() && t.Head == nil && (t.Layout != Matrix || t.Rows*len(t.Cols) > limit.DetailCells) {
		return nil, nil
	}
	mostCols := mostMargins
	if t.Layout != Matrix {
		mostCols = 0
	}
	for total := mostMargins + mostCols; total > 0 && findings == nil; total-- {
		for below := max(0, total-mostCols); below <= min(total, mostMargins) && findings == nil; below++ {
			findings = t.marginsOf(rows, cols, below, total-below)
		}
	}
	// A line that is named like a margin and is none may have been meant as one.
	for _, s := range []side{rows, cols}[:1+min(mostCols, 1)] {
		f := s.finding(s.lines - 1)
		name := s.name(s.lines - 1)
		same := func(other finding) bool { return other.row == f.row && slices.Equal(other.cols, f.cols) }
		if s.lines > 1 && (totalNames.Within(name) || meanNames.Within(name)) && !slices.ContainsFunc(findings, same) {
			findings = append(findings, t.notTotal(f, name))
		}
	}
	return findings, nil
}

// marginsWithoutCorner finds a last row that is one cell short because it and the last column are both margins.
func marginsWithoutCorner(t table) ([]finding, error) {
	numeric := lists.Where(t.width, func(col int) bool { return t.numeric[col] })
	shortTooSoon := func(run grid.Run) bool { return run.Width < t.width && run.Index < t.Rows-1 }
	if t.Rows < 3 || len(numeric) < 3 || t.Row(t.Rows-1).Width != t.width-1 || slices.ContainsFunc(t.Runs, shortTooSoon) {
		return nil, nil
	}
	if !t.numeric[t.left] {
		t.NameCols = []int{t.left}
	}
	t.options.Totals = "yes" // as data they would be an error
	rows, cols := t.sides(numeric)
	return t.marginsOf(rows, cols, 1, 1), nil
}

// probabilitiesAbove finds a first row of probabilities over payoffs, as a table of states of nature has it.
func probabilitiesAbove(t table) ([]finding, error) {
	if t.Rows < 3 || !t.HasRowNames() || t.Rows*len(t.Cols) > limit.DetailCells {
		return nil, nil
	}
	rows, _ := t.sides(t.Cols)
	last, upward := t.Rows-1, rows
	upward.name = func(line int) string { return rows.name(last - line) }
	upward.field = func(line, k int) int { return rows.field(last-line, k) }
	s, f := t.summaryOf(upward, last, last, len(t.Cols)), rows.finding(0)
	if s.kind != probabilities || !s.announced && (s.chance >= unlikely || inSeries(rows.name(0), rows.name(1))) {
		return nil, nil
	}
	f.role, f.note = leftOut, s.note(rows.name(0)).Or("totals", "no")
	return found(f)
}

// listTotal finds a last line of a list that is named like "Total", and names no column.
func listTotal(t table) ([]finding, error) {
	last := t.Rows - 1
	name := t.Name(t.Field(last, t.Cols[0]))
	if last == 0 || !totalNames.Within(name) || t.Kind(t.Field(last, t.Cols[1])) != number.Blank {
		return nil, nil
	}
	t.NameCols = t.Cols[:1]
	rows, cols := t.sides(t.Cols[2:])
	if findings := t.marginsOf(rows, cols, 1, 0); findings != nil {
		return findings, nil
	}
	return found(t.notTotal(rows.finding(last), name))
}

// notTotal completes the finding on a line that only its name makes a margin.
func (t table) notTotal(f finding, name string) finding {
	f.note = message.New("doubt.notTotals", "name", message.Clip(name)).Or("totals", "yes")
	if t.options.Totals == "yes" {
		f.role, f.note = leftOut, message.New("doubt.totals", "name", message.Clip(name)).Or("totals", "no")
	}
	return f
}

// marginsOf returns the findings that so many last rows and last columns are margins, or nil unless they all may be.
func (t table) marginsOf(rows, cols side, below, beside int) (findings []finding) {
	coreRows, coreCols := rows.lines-below, cols.lines-beside
	if coreRows < 1 || coreCols < 1 {
		return nil
	}
	type match struct {
		side side
		line int
		summary
	}
	var matches []match
	chance := 1.0
	for k := range below + beside {
		m, core, across := match{side: rows, line: coreRows + k}, coreRows, coreCols
		if k >= below {
			m, core, across = match{side: cols, line: coreCols + k - below}, coreCols, coreRows
		}
		// A point may well lie at the mean or the corner of the others.
		if name := m.side.name(m.line); t.Layout == Records && name != "" && !totalNames.Within(name) && !meanNames.Within(name) {
			return nil
		}
		m.summary = t.summaryOf(m.side, m.line, core, across)
		if m.kind == noSummary || !m.announced && m.chance > 0.1 {
			return nil
		}
		matches, chance = append(matches, m), chance*m.chance
	}
	for _, m := range matches {
		f, name := m.side.finding(m.line), m.side.name(m.line)
		switch sure := chance < beyondChance && m.side.named && !inSeries(m.side.name(m.line-1), name); {
		case m.announced || sure || chance < unlikely && t.options.Totals == "yes":
			f.role, f.note = leftOut, m.note(name).Or("totals", "no")
		case chance >= unlikely:
			return nil
		case f.row > 0:
			f.note = message.New("doubt.marginRow", "name", cmp.Or(message.Clip(name), strconv.Itoa(f.row))).Or("totals", "yes")
		default:
			f.note = message.New("doubt.marginCol", "name", cmp.Or(message.Clip(name), strconv.Itoa(f.cols[0]+1))).Or("totals", "yes")
		}
		findings = append(findings, f)
	}
	return findings
}

// inSeries reports whether two names are of a kind, as B and C or Van 2 and Van 3 are.
func inSeries(a, b string) bool {
	const digits = "0123456789"
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits) || utf8.RuneCountInString(a) == 1 && utf8.RuneCountInString(b) == 1
}
