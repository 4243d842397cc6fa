package exercise

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// A Table is a variant as it is written. Its lines have names, so no line of numbers is taken for a header or a size.
type Table struct {
	Rows, Cols []string
	Cells      [][]string
}

// NewTable writes whole numbers, with the rows A1, A2… and the columns B1, B2….
func NewTable(m exact.Matrix) Table {
	t := Table{Rows: Numbered("A", m.Rows), Cols: Numbered("B", m.Cols)}
	for _, row := range m.Rats() {
		t.Cells = append(t.Cells, exact.Strings(row, exact.String))
	}
	return t
}

// Numbered returns n names that are a letter and a number.
func Numbered(letter string, n int) []string {
	return lists.Map(lists.Range(n), func(k int) string { return letter + strconv.Itoa(k+1) })
}

// text writes the table with its columns aligned.
func (t Table) text() string {
	lines := [][]string{slices.Concat([]string{""}, t.Cols)}
	for i, row := range t.Cells {
		lines = append(lines, slices.Concat(t.Rows[i:i+1], row))
	}
	widths := make([]int, len(lines[0]))
	for _, line := range lines {
		for j, field := range line {
			widths[j] = max(widths[j], utf8.RuneCountInString(field))
		}
	}
	text := ""
	for _, line := range lines {
		padding := func(j int) string { return strings.Repeat(" ", widths[j]-utf8.RuneCountInString(line[j])) }
		written := line[0] + padding(0)
		for j := 1; j < len(line); j++ {
			written += "  " + padding(j) + line[j]
		}
		text += strings.TrimRight(written, " ") + "\n"
	}
	return text
}

// fingerprint is the same for tables that differ only in the order of their rows and columns.
func (t Table) fingerprint() string {
	sorted := func(texts []string, separator string) string {
		texts = slices.Clone(texts)
		slices.Sort(texts)
		return strings.Join(texts, separator)
	}
	rows, cols := lists.Range(len(t.Rows)), lists.Range(len(t.Cols))
	row := func(i int) string { return sorted(t.Cells[i], " ") }
	column := func(j int) string { return sorted(lists.Map(rows, func(i int) string { return t.Cells[i][j] }), " ") }
	return sorted(lists.Map(rows, row), "\n") + "\n\n" + sorted(lists.Map(cols, column), "\n")
}
