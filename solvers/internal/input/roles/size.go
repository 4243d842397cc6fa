package roles

import (
	"strings"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// sizeLine finds one or two whole numbers on the first line that cannot be a row, or that fit what follows.
func sizeLine(t table) ([]finding, error) {
	z := t.sizeAt(0)
	if z == nil {
		return nil, nil
	}
	first := t.Row(0)
	size := finding{row: first.Number, size: z}
	if t.Options.SizeLine == "yes" {
		return found(size)
	}
	rest := t.Without(first.Number, first.Number)
	width := rest.CommonWidth()
	// Some lines may end with a separator and others not.
	if t.Used(first) == 2 && t.Used(t.Row(1)) == 2 && t.Used(t.Row(t.Rows-1)) == 2 && width <= 3 && t.Counts[number.Blank] > 0 {
		first.Width, width = 2, 2
	}
	rectangle, enough := first.Width == width, t.Len()-first.Width == z.Rows*z.Cols
	fits := rest.Rows == z.Rows && (width == z.Cols || z.Lone && t.Layout == Records)
	note := message.New("note.size").Or("sizeLine", "no")
	switch {
	case z.Lone && first.Width == 1:
		if rectangle && enough && t.Layout == Matrix {
			size.note = note
		}
		return found(size)
	case !rectangle:
		// Two numbers above rows of another width are either a size or a row cut short.
		fitsWithMargins := t.goal.Amounts && rest.Rows == z.Rows+1 && width == z.Cols+1
		if fits || enough || t.Counts[number.Word] > 0 || rest.Rows == z.Rows || width == z.Cols || fitsWithMargins {
			return found(size)
		}
	case fits && t.hasPair(t.Row(1)):
		return found(size)
	case fits && t.Used(first) < width: // a spreadsheet has padded it with blanks
		size.note = note
		return found(size)
	case fits && z.Rows > 1:
		return found(finding{row: first.Number, note: t.askSize()})
	}
	return nil, nil
}

// askSize asks whether a first row that fits the rest as their size is one. Points seldom come with two numbers for a size.
func (t table) askSize() message.Message {
	if t.Layout == Records {
		return message.New("note.maybeSize").Or("sizeLine", "yes")
	}
	m := message.New("ask.size").Asking(message.Offer{"sizeLine": "yes"}, message.Offer{"sizeLine": "no"})
	m.Rows = []int{t.Row(0).Number}
	return m
}

// sizeOnSameLine finds a single line of numbers whose first one or two say how many the rest are.
func sizeOnSameLine(t table) ([]finding, error) {
	row := t.Row(0)
	if t.Rows > 1 || t.Layout != Matrix || t.Separator == "" || row.Width < 5 || !t.onlyCells() {
		return nil, nil
	}
	for _, last := range []int{row.First, row.First + 1} {
		m, okRows := t.Natural(row.First)
		n, okCols := t.Natural(last)
		if okRows && okCols && min(m, n) > 1 && last+1+m*n == row.First+row.Width {
			z := &grid.Size{Rows: m, Cols: n, Lone: last == row.First, At: source.Between(t.Span(row.First).From, t.Span(last).To)}
			return found(finding{row: row.Number, size: z, wrap: n, start: last + 1, note: message.New("note.oneLine").Or("sizeLine", "no")})
		}
	}
	return nil, nil
}

// sizeUnderTitles finds a lone size between lines that start with a word and wider rows.
func sizeUnderTitles(t table) (findings []finding, err error) {
	top := 0
	for top < min(t.Rows-2, grid.MarginRows) && number.IsName(t.Name(t.Row(top).First)) && t.Count(t.Row(top))[number.Number] <= 1 {
		findings = append(findings, t.skip(top))
		top++
	}
	row := t.Row(top)
	switch z := t.sizeAt(top); {
	case top > 0 && z != nil && z.Lone && row.Width == 1 && z.Rows <= t.Len() && t.Without(0, row.Number).CommonWidth() > 1:
		return append(findings, finding{row: row.Number, size: z}), nil
	case t.Options.SizeLine == "yes":
		return nil, t.failAt(0, message.New("size.missing").Or("sizeLine", "no"))
	}
	return nil, nil
}

// sizeAt returns the size that row i gives, if it can give one.
func (t table) sizeAt(i int) *grid.Size {
	row := t.Row(i)
	used := t.Used(row)
	isList := t.rows.Lists[grid.Rows].Has(row.Number) || t.rows.Lists[grid.Cols].Has(row.Number)
	if t.Rows < i+2 || used == 0 || used > 2 || isList || t.Header != nil || len(t.Labels) > 0 {
		return nil
	}
	at := t.Span(row.First)
	sides := strings.Fields(t.Bare(at)) // "3 4" is a single field above rows with another separator
	if used == 2 {
		sides = []string{t.Bare(at), t.Bare(t.Span(row.First + 1))}
		at.To = t.Span(row.First + 1).To
	}
	if at.From >= t.SizeBefore || len(sides) == 0 || len(sides) > 2 {
		return nil
	}
	z := &grid.Size{Rows: number.Count(sides[0], t.Style), Cols: number.Count(sides[len(sides)-1], t.Style), Lone: len(sides) == 1, At: at}
	if z.Rows < 0 || z.Cols < 0 {
		return nil
	}
	return z
}

// tooLong refuses, before each row and column is looked at, a table that is past the limit whatever its margins are.
func tooLong(t table) ([]finding, error) {
	longest := 0
	switch z := t.Size; {
	case z != nil && t.fillsSize(z.Cols):
		longest = max(z.Rows, z.Cols)
	case z != nil:
		return nil, nil
	case t.width < 3 && t.onlyCells() && !t.Chosen: // it is no list
		longest = t.Rows - 2*grid.MarginRows
	default:
		longest = t.width - 2*grid.MarginRows
	}
	if longest > limit.TableSide {
		return nil, goal.TooLong().Err()
	}
	return nil, nil
}

// cellsAfterSize finds just as many cells as the size says, however they are wrapped.
func cellsAfterSize(t table) ([]finding, error) {
	z := t.Size
	if z.Rows == 0 || z.Cols == 0 {
		return nil, t.Fail(z.At, message.New("size.zero").Or("sizeLine", "no"))
	}
	if !t.fillsSize(z.Cols) || t.Options.Layout == "list" && t.hasTriples() {
		return nil, nil
	}
	cells := t.asData(z.Cols)
	if z.Cols != 3 && t.hasTriples() && t.Options.Layout == "" {
		cells.note = askList()
	}
	return found(cells)
}

// triplesAfterSize finds OR-Library's rows of a row, a column and a value, with the first two within the size.
func triplesAfterSize(t table) ([]finding, error) {
	if t.Options.Layout == "table" || !t.hasTriples() {
		return nil, nil
	}
	return found(finding{layout: Triples, fact: message.New("read.triples")}, t.asData(3))
}

// wrongSize refuses a size that fits neither as cells nor as triples, unless names may account for the difference.
func wrongSize(t table) ([]finding, error) {
	switch z := t.Size; {
	case z.Rows*z.Cols > t.goal.Most && t.width > 2:
		return nil, t.Fail(z.At, t.goal.TooMany())
	case t.goal.Amounts && t.Rows == z.Rows+1 && t.width == z.Cols+1:
		return nil, nil // the size may leave out the margins of amounts
	case t.onlyCells() && !t.namesAreChosen() && !t.Chosen:
		return nil, t.miscount(z.Cols)
	}
	return nil, nil
}

// recordsAfterCount finds just as many fields as the count says, however they are wrapped,
// unless they are that many rows with one more field each.
func recordsAfterCount(t table) ([]finding, error) {
	z, fields := t.Size, len(t.goal.Fields)
	switch {
	case z.Rows == 0:
		return nil, t.Fail(z.At, message.New("size.zero"))
	case z.Rows > t.goal.Most:
		return nil, t.Fail(z.At, t.goal.TooMany())
	case t.Header != nil || t.Options.Columns != "" || t.cols.any() || t.inWeighted():
		return nil, nil
	case t.fillsSize(fields) && (t.Rows != z.Rows || t.width != fields || t.Counts[number.Word] == 0 || t.ragged(fields) == nil):
		return found(t.asData(fields))
	case t.onlyCells() && !t.Chosen && (t.Rows != z.Rows || t.width != fields+1):
		return nil, t.miscount(fields)
	}
	return nil, nil
}

// asData returns the finding that all that is left is data, in rows of a width.
func (t table) asData(width int) finding {
	f := t.gaps()
	f.wrap, f.start = width, t.Row(0).First
	return f
}

func (t table) namesAreChosen() bool {
	return t.Declared == nil && (t.Options.Header == "yes" || t.Options.Index == "yes")
}

// onlyCells reports whether there are neither names nor blanks.
func (t table) onlyCells() bool { return t.Counts[number.Word]+t.Counts[number.Blank] == 0 }

// fillsSize reports whether the fields make just as many rows of a width as the size says.
func (t table) fillsSize(width int) bool {
	return t.Counts[number.Blank] == 0 && t.Len() == t.Size.Rows*width && !t.namesAreChosen() && (t.Layout == Matrix || t.Second == nil)
}

func (t table) hasTriples() bool {
	// With three columns and a row too many or too few, a matrix is likelier.
	if t.Len() != 3*t.Rows || t.Size.Cols == 3 && t.Rows < 3 && t.Options.Layout != "list" {
		return false
	}
	// Rows that no triple names cost memory all the same, so a short text may not declare millions of them.
	if max(t.Size.Rows, t.Size.Cols) > limit.UnlistedSide+2*t.Rows {
		return false
	}
	for k := range t.Rows {
		row := t.Row(k)
		if row.Width != 3 {
			return false
		}
		i, okRow := t.Natural(row.First)
		j, okCol := t.Natural(row.First + 1)
		if !okRow || !okCol || i < 1 || j < 1 || i > t.Size.Rows || j > t.Size.Cols {
			return false
		}
	}
	return true
}

// miscount explains why the fields, in rows of a width, are not as many as the size says.
func (t table) miscount(width int) error {
	z, have := t.Size, t.Len()
	if t.width == width || t.Rows == z.Rows && t.Row(0).Width == width {
		if err := t.ragged(width); err != nil {
			return err
		}
	}
	need := z.Rows * width
	m := message.New("size.count", "rows", z.Rows, "cols", width, "need", need, "found", have)
	switch {
	case t.Layout == Records && z.Lone && have == z.Rows*z.Rows && t.width == z.Rows:
		return t.Fail(z.At, t.goal.Mismatch(goal.Matrix))
	case t.Layout == Records:
		m = message.New("size.points", "n", z.Rows, "need", need, "found", have)
	case z.Lone && have == 2*z.Rows && t.width == 2:
		return t.Fail(z.At, t.goal.Mismatch(goal.Records))
	case z.Lone && t.width == 1:
		m = m.Or("sizeLine", "no")
	}
	if have > need {
		return t.failAt(t.Row(0).First+need, m)
	}
	return t.Fail(z.At, m)
}
