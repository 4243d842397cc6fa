package roles

import (
	"cmp"
	"slices"
	"strconv"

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
	for width > 0 && t.isDropped(width-1) {
		width--
	}
	for _, run := range t.Runs {
		for i := run.Index; i < run.Index+run.Count && width < run.Width; i++ {
			width = max(width, t.used(t.Row(i)))
		}
		narrowest = min(narrowest, run.Width)
	}
	if narrowest < width {
		// No row is at fault if the typical width was that of rows which have since been left out.
		if err := cmp.Or(t.ragged(max(t.width, len(t.Head))), t.ragged(width)); err != nil {
			return nil, err
		}
	}
	cols := lists.Where(width, func(col int) bool { return !t.isDropped(col) && (t.Heading(col) != "" || !t.all(col, number.Blank)) })
	if len(cols) == 0 && !t.Chosen {
		return nil, t.Fail(source.Span{}, message.New("text.empty"))
	}
	used := finding{role: data, cols: cols}
	if width > t.width { // the typical width was that of rows which are gone
		used.grid = t.Grid
	}
	empty := lists.Where(width, func(col int) bool {
		return len(cols) > 0 && cols[0] < col && col < cols[len(cols)-1] && !t.isDropped(col)
	})
	if inner := len(empty) - max(0, len(cols)-2); inner > 0 {
		used.fact = message.New("read.emptyColumns", "n", inner)
	}
	return found(t.gaps(), used)
}

// gaps returns the finding that empty lines stand between the rows. It is empty if none does.
func (t table) gaps() finding {
	if !slices.ContainsFunc(t.Runs[1:], func(run grid.Run) bool { return run.Gap }) {
		return finding{}
	}
	return finding{fact: message.New("read.emptyRows"), amend: func(r *Roles) { r.HasGaps = true }}
}

// ragged returns an error at the first row that is not of the given width, or nil.
func (t table) ragged(width int) error {
	for _, row := range t.Runs {
		if row.Width == width || row.Width > width && t.used(row.Row) <= width && t.Chosen {
			continue
		}
		for k := range row.Width {
			field := row.First + k
			if kind := t.Kind(field); kind == number.Fault || kind == number.Word && k > 0 && number.Resembles(t.Name(field)) {
				return t.notANumber(field)
			}
		}
		if row.Width > width {
			long := message.New("row.long", "found", row.Width, "need", width)
			return t.failAt(row.First+width, long.Or("skipCols", Ranges{{width + 1, row.Width}}.String()))
		}
		short := message.New("row.short", "found", row.Width, "need", width)
		return t.failAt(row.First+row.Width-1, short.Or("skipRows", strconv.Itoa(row.Number)))
	}
	return nil
}
