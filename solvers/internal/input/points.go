package input

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// points reads the sheet as a list of points.
func (r *reader) points() (*Input, error) {
	if _, ok := r.syntax.(*nfg); ok {
		return nil, r.fail(span{}, message.New("shape.table").Or("problem", "game"))
	}
	f, z, err := r.pointFrame()
	if err != nil {
		return nil, err
	}
	in := &Input{Names: api.Names{Rows: f.rowNames()}, Layout: f.layout()}
	if in.Layout != nil {
		f.layRecords(in.Layout, z)
	}
	if in.Table, err = f.gather(); err != nil {
		return nil, err
	}
	if f.coordinateRows != nil {
		in.Table, in.Names, in.Layout = in.Part(f.coordinateRows, lists.Range(in.Cols)).Transpose(), api.Names{}, nil
		if f.head != nil {
			in.Names.Rows = lists.Map(f.cols, f.heading)
		}
		r.fact("read.byColumns")
	}
	if in.Names.Rows != nil {
		r.fact("read.pointNames")
	}
	in.Sized = z != nil && z.lone && z.top <= 1 && in.Names.Rows == nil
	return in, nil
}

// pointFrame returns a frame of just the coordinates, and the count that the text gives, if any.
func (r *reader) pointFrame() (*frame, *size, error) {
	s := r.sheet
	d, _ := r.syntax.(delimited)
	if (s.rows == 1 || d.loose && r.options.Comma != "") && s.header == nil && s.kind(0) != word && s.holes[blank] == 0 && r.options.Columns == "" {
		return r.pairs()
	}
	z, err := r.size()
	switch {
	case err != nil:
		return nil, nil, err
	case z == nil:
		f, err := r.pointColumns(0)
		return f, nil, err
	case z.rows == 0:
		return nil, nil, r.fail(z.at, message.New("size.zero"))
	case z.rows > r.goal.Most:
		return nil, nil, r.fail(z.at, r.tooMany())
	}
	// A count is followed by pairs, however wrapped, unless it is followed by that many wider rows.
	width, rows := s.commonWidth(z.top), s.rows-z.top
	if s.header == nil && r.options.Columns == "" {
		if f := r.flat(z, 2); f != nil && (rows != z.rows || width != 2 || r.ragged(z.top, s.rows, 2) == nil || s.holes[word] == 0) {
			r.mentionGaps(z.top, s.rows)
			return f, z, nil
		}
		if r.isBare(z) && (rows != z.rows || width != 3) {
			return nil, nil, r.miscount(z, 2)
		}
	}
	f, err := r.pointColumns(z.top)
	if err == nil && f.rows != z.rows {
		err = r.fail(z.at, message.New("size.points", "n", z.rows, "need", 2*z.rows, "found", 2*f.rows))
	}
	return f, z, err
}

// pairs reads a single row as pairs, after a count if the count fits.
func (r *reader) pairs() (*frame, *size, error) {
	s := r.sheet
	var z *size
	start := s.count() % 2
	if n, ok := s.natural(0); start == 1 && ok && n == s.count()/2 && n > 0 {
		z = &size{rows: n, lone: true, at: r.spanOf(0)}
	} else if start == 1 {
		for i := range s.count() {
			if s.kind(i) != number {
				return nil, nil, r.notANumber(i)
			}
		}
		return nil, nil, r.fail(r.spanOf(s.count()-1), message.New("points.odd", "found", s.count()))
	}
	return &frame{reader: r, rows: s.count() / 2, cols: []int{0, 1}, first: func(i int) int { return start + 2*i }}, z, nil
}

// pointColumns finds the columns of x and y, and one of names, in the rows from top on.
func (r *reader) pointColumns(top int) (*frame, error) {
	f, err := r.frame(top)
	if err != nil {
		return nil, err
	}
	if f.findCoordinateRows(); f.coordinateRows != nil {
		return f, nil
	}
	if r.sheet.transposed {
		return nil, r.fail(r.spanOf(f.first(0)), message.New("points.wide", "n", f.rows))
	}
	all := f.cols
	if f.cols, err = f.coordinates(); err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(all), func(col int) bool { return slices.Contains(f.cols, col) })
	name := slices.IndexFunc(others, f.isNames)
	if name < 0 && len(others) > 0 && others[0] == all[0] && (f.head == nil || f.indexed || indexNames.within(f.heading(all[0]))) {
		name = 0
	}
	if name >= 0 {
		f.naming = []int{others[name]}
		others = slices.Delete(others, name, name+1)
	}
	if len(others) > 0 {
		label := api.Names{Cols: f.head}.Col
		r.note(message.New("note.columns", "x", label(f.cols[0]), "y", label(f.cols[1]), "others", message.List(others, label)))
	}
	f.dropTotals()
	return f, nil
}

// findCoordinateRows looks for a row of all the x and a row of all the y, and sets their names aside.
func (f *frame) findCoordinateRows() {
	named := *f
	if f.names == nil && !f.sheet.transposed {
		named.naming, named.cols = f.cols[:1], f.cols[1:]
	}
	// Among several rows of two numbers, X and Y are the names of points.
	if !f.sheet.transposed && (f.options.Columns != "" || f.rows > 2 && len(named.cols) < 3) || len(named.cols) == 0 || f.rows > marginRows {
		return
	}
	called := func(names vocabulary) []int {
		return lists.Where(f.rows, func(i int) bool { return names.has(strings.TrimRight(named.rowName(i), "s=")) })
	}
	switch x, y := called(xNames), called(yNames); {
	case len(x) == 1 && len(y) == 1:
		*f = named
		f.coordinateRows = []int{x[0], y[0]}
		if others := lists.Where(f.rows, func(i int) bool { return i != x[0] && i != y[0] }); len(others) > 0 {
			f.note(message.New("note.columns", "x", f.rowName(x[0]), "y", f.rowName(y[0]), "others", message.List(others, f.rowName)))
		}
	case f.sheet.transposed && f.rows == 2:
		f.coordinateRows = []int{0, 1}
	}
}

// coordinates picks the columns of x and y.
func (f *frame) coordinates() ([]int, error) {
	if f.options.Columns != "" {
		a, b, _ := strings.Cut(f.options.Columns, ",")
		x, _ := strconv.Atoi(strings.TrimSpace(a)) // a failure gives 0, which is no column
		y, _ := strconv.Atoi(strings.TrimSpace(b))
		if x == y || !slices.Contains(f.cols, x-1) || !slices.Contains(f.cols, y-1) {
			return nil, message.New("option.columns", "value", message.Clip(f.options.Columns), "most", f.cols[len(f.cols)-1]+1).Err()
		}
		return []int{x - 1, y - 1}, nil
	}
	if x, y := f.headed(xNames), f.headed(yNames); x >= 0 && y >= 0 && x != y {
		return []int{x, y}, nil
	}
	numeric := slices.DeleteFunc(slices.Clone(f.cols), f.isNames)
	if len(f.cols) == 2 {
		return f.cols, nil
	}
	if len(numeric) == 3 && numeric[0] == f.cols[0] && (f.indexed || indexNames.within(f.heading(numeric[0])) || f.rises(numeric[0])) {
		f.note(message.New("doubt.numbered").Or("columns", strconv.Itoa(numeric[0]+1)+","+strconv.Itoa(numeric[1]+1)))
		numeric = numeric[1:]
	}
	switch at := f.at(0, f.cols[0]); {
	case len(numeric) == 2:
		return numeric, nil
	case len(numeric) < 2:
		return nil, f.fail(f.spanOf(at), message.New("points.narrow"))
	case len(numeric) > 3 && f.head == nil || len(numeric) == f.rows:
		return nil, f.fail(f.spanOf(at), message.New("shape.table").Or("problem", "assignment"))
	default:
		choice := strconv.Itoa(numeric[0]+1) + "," + strconv.Itoa(numeric[1]+1)
		return nil, f.fail(f.spanOf(at), message.New("points.wide", "n", len(numeric)).Or("columns", choice))
	}
}

// rises reports whether a column is whole numbers that start small and only go up, as ids do.
func (f *frame) rises(col int) bool {
	before := -1
	for i := range f.rows {
		id, ok := f.sheet.natural(f.at(i, col))
		if !ok || id <= before || id > 2*f.rows {
			return false
		}
		before = id
	}
	return f.rows > 1
}
