package roles

import (
	"slices"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// columnsInUse finds the columns that have a heading or a field, once every row is seen to reach them all.
// Rows may differ in how many blanks they end with.
func columnsInUse(t table) ([]finding, error) {
	width, narrowest := len(t.Head), t.width
	for _, run := range t.Runs {
		for i := run.Index; i < run.Index+run.Count && width < run.Width; i++ {
			width = max(width, t.Used(t.Row(i)))
		}
		narrowest = min(narrowest, run.Width)
	}
	if narrowest < width {
		return nil, t.ragged(max(t.width, len(t.Head)))
	}
	cols := lists.Where(width, func(col int) bool { return t.Heading(col) != "" || !t.all(col, number.Blank) })
	if len(cols) == 0 {
		return nil, t.Fail(source.Span{}, message.New("text.empty"))
	}
	used := finding{role: data, cols: cols}
	if inner := cols[len(cols)-1] - cols[0] + 1 - len(cols); inner > 0 {
		used.fact = message.New("read.emptyColumns", "n", inner)
	}
	return found(finding{fact: t.gaps()}, used)
}

// gaps returns the fact that empty lines stand between the rows, if they do.
func (t table) gaps() (fact message.Message) {
	if slices.ContainsFunc(t.Runs[1:], func(run grid.Run) bool { return run.Gap }) {
		return message.New("read.emptyRows")
	}
	return fact
}

// ragged returns an error at the first row that is not of the given width, or nil.
func (t table) ragged(width int) error {
	for _, row := range t.Runs {
		if row.Width == width {
			continue
		}
		for k := range row.Width {
			field := row.First + k
			if kind := t.Kind(field); kind == number.Fault || kind == number.Word && k > 0 && number.Resembles(t.Name(field)) {
				return t.notANumber(field)
			}
		}
		if row.Width > width {
			return t.failAt(row.First+width, message.New("row.long", "found", row.Width, "need", width))
		}
		return t.failAt(row.First+row.Width-1, message.New("row.short", "found", row.Width, "need", width))
	}
	return nil
}
