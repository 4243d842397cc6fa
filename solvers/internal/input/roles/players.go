package roles

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
)

// This file holds the rules for what stands around a table of two players' payoffs.

// captions finds first lines such as "Firm 1" or "Row player", which spaces cut into as many fields as a row may have.
func captions(t table) (findings []finding, err error) {
	for i := 0; i < min(t.Rows-1, grid.MarginRows) && t.isCaption(i); i++ {
		findings = append(findings, t.skip(i))
	}
	return findings, nil
}

func (t table) isCaption(i int) bool {
	row := t.Row(i)
	if !t.Spaced || t.Kind(row.First) != number.Word || t.Count(row)[number.Number] > 1 || t.hasPair(row) {
		return false
	}
	line, word := t.quoteRow(row), t.TextAt(i, 0)
	isWordAndDigit := row.Width == 2 && len(word) > 2 && !number.Resembles(word) && len(t.TextAt(i, 1)) == 1
	isCorner := strings.ContainsAny(line, `\/`)
	return !isCorner && (isWordAndDigit && t.width > 1 && t.numeric[0] || words.Players.Within(line))
}

// playerBeside finds a first column with a single name beside the names of the rows, as a merged cell has it.
// That is the row player's, and a lone name above the header is the column player's.
func playerBeside(t table) ([]finding, error) {
	first := t.Cols[0]
	named := lists.Where(t.Rows, func(i int) bool { return t.KindAt(i, first) != number.Blank })
	if len(t.Cols) < 3 || t.Rows < 2 || t.variety(first) != 1 || t.KindAt(named[0], first) != number.Word || !t.all(t.Cols[1], number.Word) {
		return nil, nil
	}
	players := [2]string{t.TextAt(named[0], first)}
	if i, _ := t.Whole.Find(t.headRow.Number); i > 0 {
		players[1] = t.Name(t.Lead(t.Whole.Row(i - 1)))
	}
	return found(finding{role: leftOut, cols: []int{first}, amend: func(r *Roles) { r.Players = players }})
}

func (t table) hasPair(r grid.Row) bool {
	return t.Second != nil && some(r.Width, func(k int) bool { return t.IsPair(r.First + k) })
}

// labelsPairs reports whether there are several rows of pairs, and a column has none.
func (t table) labelsPairs(col int) bool {
	return t.Rows > 1 && t.hasPair(t.Row(0)) && !some(t.Rows, func(i int) bool { return t.IsPair(t.Field(i, col)) })
}
