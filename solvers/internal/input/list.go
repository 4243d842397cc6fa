package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// isList decides whether three columns are a list of row, column and value.
func (f *frame) isList() (bool, error) {
	if f.options.Layout == "table" {
		return false, nil
	}
	if len(f.cols) == 4 && (f.indexed || f.counts(f.cols[0])) &&
		(f.isNames(f.cols[1]) && f.isNames(f.cols[2]) || colRoles.has(f.heading(f.cols[2])) && valueRoles.has(f.heading(f.cols[3]))) {
		f.cols, f.indexed = f.cols[1:], false // the list's own rows are numbered
	}
	if len(f.cols) > 3 && f.head != nil {
		f.pickListColumns()
	}
	if len(f.cols) != 3 {
		if f.options.Layout == "list" {
			return false, f.fail(f.spanOf(f.first(0)), message.New("list.width", "found", len(f.cols)).Or("layout", "table"))
		}
		return false, nil
	}
	a, b, c := f.cols[0], f.cols[1], f.cols[2]
	// Records may have their keys in any order.
	if f.head != nil && f.isNames(c) && f.isNames(a) != f.isNames(b) {
		if f.cols = []int{a, c, b}; f.isNames(b) {
			f.cols = []int{b, c, a}
		}
		a, b, c = f.cols[0], f.cols[1], f.cols[2]
	}
	if colRoles.within(f.heading(a)) && rowRoles.within(f.heading(b)) {
		f.cols = []int{b, a, c}
	}
	// "Worker, Task 1, Task 2" heads a table.
	headed := (rowRoles.within(f.heading(a)) || colRoles.within(f.heading(a))) && !colRoles.within(f.heading(c)) &&
		(rowRoles.within(f.heading(b)) || colRoles.within(f.heading(b))) && valueRoles.within(f.heading(c))
	switch {
	case f.options.Layout == "list" || f.isNames(b) && (f.rows > 1 || f.isNames(a)) && !f.indexed:
		return true, nil
	case headed || f.isNames(a) && f.repeats(a) && f.all(b, number) && f.repeats(b):
		f.note(message.New("doubt.list").Or("layout", "table"))
		return true, nil
	case f.rows > 3 && f.all(a, number) && f.repeats(a) && f.repeats(b) && f.isCrossed():
		f.note(message.New("doubt.notList").Or("layout", "list"))
	}
	return false, nil
}

// pickListColumns keeps just the columns of a list, if the header names them among others.
func (f *frame) pickListColumns() {
	list := []int{f.headed(rowRoles), f.headed(colRoles), f.headed(valueRoles)}
	others := slices.DeleteFunc(slices.Clone(f.cols), func(col int) bool { return slices.Contains(list, col) })
	if len(others) == len(f.cols)-3 && f.isNames(list[1]) && !f.isNames(list[2]) {
		f.note(message.New("note.listColumns", "value", message.Clip(f.heading(list[2])), "others", message.List(others, api.Names{Cols: f.head}.Col)))
		f.cols, f.indexed = list, false
	}
}

// leading bounds the rows that are looked at to tell a list from a table.
const leading = 4096

// repeats reports whether a column has the same text twice.
func (f *frame) repeats(col int) bool {
	seen := map[string]bool{}
	for i := range min(f.rows, leading) {
		seen[f.sheet.name(f.at(i, col))] = true
	}
	return len(seen) < min(f.rows, leading)
}

// isCrossed reports whether the first two columns are small whole numbers, and no pair of them comes twice.
func (f *frame) isCrossed() bool {
	seen := map[[2]int]bool{}
	for i := range min(f.rows, leading) {
		a, okA := f.sheet.natural(f.at(i, f.cols[0]))
		b, okB := f.sheet.natural(f.at(i, f.cols[1]))
		if !okA || !okB || a > f.rows || b > f.rows || seen[[2]int{a, b}] {
			return false
		}
		seen[[2]int{a, b}] = true
	}
	return true
}

// list reads a frame of three columns as named entries.
func (f *frame) list() (*Input, error) {
	s, last := f.sheet, f.rows-1
	if name := s.name(f.at(last, f.cols[0])); last > 0 && f.options.Totals != "no" && totalNames.within(name) &&
		s.kind(f.at(last, f.cols[1])) == blank && f.isTotal(name, 1, last, func(_, k int) int { return f.at(k, f.cols[2]) }) {
		f.rows--
	}
	var names [2][]string
	numbers := [2]map[string]int{{}, {}}
	entries, value := make([][2]int32, f.rows), f.cols[2]
	for i := range entries {
		for side, col := range f.cols[:2] {
			if k := f.sheet.kind(f.at(i, col)); k == blank {
				return nil, f.fail(f.spanOf(f.at(i, col)), message.New("list.unnamed"))
			}
			name := f.sheet.name(f.at(i, col))
			k, known := numbers[side][name]
			if !known {
				k = len(names[side])
				numbers[side][name], names[side] = k, append(names[side], name)
			}
			entries[i][side] = int32(k)
		}
	}
	for side, col := range f.cols[:2] {
		// A header that names a row or a column is a line whose value went wrong.
		if _, listed := numbers[side][f.heading(col)]; listed && f.headRow.width > value && !valueRoles.within(f.heading(value)) {
			return nil, f.notANumber(f.headRow.first + value)
		}
		f.noteTwins(names[side])
	}
	f.fact("read.list")
	return f.scatter(api.Names{Rows: names[0], Cols: names[1]}, len(names[0]), len(names[1]), value, func(i int) (int, int) {
		return int(entries[i][0]), int(entries[i][1])
	})
}

// noteTwins points out the first two names that differ only in case, spaces or a final dot.
func (f *frame) noteTwins(names []string) {
	seen := map[string]string{}
	for _, name := range names[:min(len(names), leading)] {
		key := strings.ToLower(strings.Join(strings.FieldsFunc(strings.TrimSuffix(name, "."), isSpace), ""))
		if twin, ok := seen[key]; ok {
			f.note(message.New("note.twins", "a", message.Clip(twin), "b", message.Clip(name)))
			return
		}
		seen[key] = name
	}
}

// isSparse reports whether the rows after a size are OR-Library's triples: row, column and value.
func (r *reader) isSparse(z *size) bool {
	s := r.sheet
	if r.goal.Points || s.count()-s.row(z.top).first != 3*(s.rows-z.top) || s.commonWidth(z.top) != 3 {
		return false
	}
	// With three columns and a row too many or too few, a table is likelier than a list.
	if z.cols == 3 && s.rows-z.top < 3 && r.options.Layout != "list" {
		return false
	}
	for k := z.top; k < s.rows; k++ {
		row := s.row(k)
		if row.width != 3 {
			return false
		}
		i, okRow := s.natural(row.first)
		j, okCol := s.natural(row.first + 1)
		if !okRow || !okCol || i < 1 || j < 1 || i > z.rows || j > z.cols {
			return false
		}
	}
	return true
}

func (r *reader) sparse(z *size) (*Input, error) {
	s := r.sheet
	start := s.row(z.top).first
	f := &frame{reader: r, rows: s.rows - z.top, first: func(i int) int { return start + 3*i }}
	r.fact("read.triples")
	r.mentionGaps(z.top, s.rows)
	return f.scatter(api.Names{}, z.rows, z.cols, 2, func(k int) (int, int) {
		i, _ := s.natural(f.at(k, 0))
		j, _ := s.natural(f.at(k, 1))
		return i - 1, j - 1
	})
}

// scatter builds a table from one column of the frame, given the cell that each row is about.
func (f *frame) scatter(names api.Names, rows, cols, value int, cell func(k int) (i, j int)) (*Input, error) {
	if rows*cols > f.goal.Most {
		return nil, f.tooMany().Err()
	}
	f.cols = []int{value}
	if err := f.checkCells(); err != nil {
		return nil, err
	}
	const unlisted = exact.Missing + exact.Form(kinds)
	in := &Input{Table: exact.Table{Rows: rows, Cols: cols, Cells: f.sheet.cells.Sibling(rows * cols)}, Names: names}
	for range rows * cols {
		in.Cells.Append(exact.Cell{Form: unlisted})
	}
	listed := f.layout()
	if listed != nil && rows*cols <= 16*f.rows {
		in.Layout = &Layout{Cells: make([]*Range, rows*cols)}
	}
	for k := range f.rows {
		i, j := cell(k)
		if in.Cells.Cell(i*cols+j).Form != unlisted {
			return nil, f.fail(f.spanOf(f.at(k, value)), message.New("list.twice", "row", message.Clip(names.Row(i)), "col", message.Clip(names.Col(j))))
		}
		if in.Cells.Set(i*cols+j, f.sheet.cells.Cell(f.at(k, value))); in.Layout != nil {
			in.Layout.Cells[i*cols+j] = listed.Cells[k]
		}
	}
	for k := 0; k < rows*cols && f.rows < rows*cols; k++ {
		switch {
		case in.Cells.Cell(k).Form != unlisted:
		case f.options.Blank == "zero":
			in.Cells.Set(k, exact.Cell{})
		case !f.goal.Forbidden:
			m := message.New("list.missing", "row", message.Clip(names.Row(k/cols)), "col", message.Clip(names.Col(k%cols)))
			return nil, f.fail(f.spanOf(f.at(f.rows-1, value)), m.Or("blank", "zero"))
		}
	}
	return in, nil
}
