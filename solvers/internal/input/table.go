package input

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// table reads the sheet as a table.
func (r *reader) table() (*Input, error) {
	if g, ok := r.syntax.(*nfg); ok {
		return r.game(g)
	}
	z, err := r.size()
	switch {
	case err != nil:
		return nil, err
	case z == nil:
		return r.namedTable(0)
	case z.rows == 0 || z.cols == 0:
		return nil, r.fail(z.at, message.New("size.zero").Or("sizeLine", "no"))
	}
	s := r.sheet
	if f := r.flat(z, z.cols); f != nil && (r.options.Layout != "list" || !r.isSparse(z)) {
		if z.cols != 3 && r.isSparse(z) {
			r.note(message.New("doubt.notList").Or("layout", "list"))
		}
		r.mentionGaps(z.top, s.rows)
		in, err := f.finish()
		if err == nil {
			in.Sized = z.lone && z.top == 1
		}
		return in, err
	}
	switch bare := r.isBare(z); {
	case r.options.Layout != "table" && r.isSparse(z):
		return r.sparse(z)
	case z.rows*z.cols > r.goal.Most && s.commonWidth(z.top) > 2:
		return nil, r.fail(z.at, r.tooMany())
	case bare && r.options.Header != "yes" && r.options.Index != "yes":
		return nil, r.miscount(z, z.cols)
	}
	in, err := r.namedTable(z.top)
	if err == nil && (in.Rows != z.rows || in.Cols != z.cols) {
		return nil, r.fail(z.at, message.New("size.count", "rows", z.rows, "cols", z.cols, "need", z.rows*z.cols, "found", in.Rows*in.Cols))
	}
	return in, err
}

// namedTable reads the rows from top on as a table that may have titles, names and totals, or as a list.
func (r *reader) namedTable(top int) (*Input, error) {
	f, err := r.frame(top)
	if err != nil {
		return nil, err
	}
	f.dropRemarks()
	if isList, err := f.isList(); err != nil {
		return nil, err
	} else if isList {
		return f.list()
	}
	f.takeNames()
	f.dropTotals()
	if len(f.cols) == 2 && (f.rows > 4 && f.head == nil || xNames.has(f.heading(f.cols[0])) && yNames.has(f.heading(f.cols[1]))) {
		r.note(message.New("doubt.points").Or("problem", "center"))
	}
	return f.finish()
}

// finish gathers the frame's cells and names.
func (f *frame) finish() (in *Input, err error) {
	in = &Input{Names: api.Names{Rows: f.rowNames()}, Layout: f.layout()}
	if f.head != nil {
		in.Names.Cols = lists.Map(f.cols, f.heading)
	}
	switch {
	case f.head != nil && in.Names.Rows != nil && (len(f.naming) == 0 || f.naming[0] < f.cols[0]):
		f.fact("read.bothNames")
	case f.head != nil:
		f.fact("read.colNames")
	case in.Names.Rows != nil:
		f.fact("read.rowNames")
	}
	if in.Table, err = f.gather(); err != nil {
		return nil, err
	}
	if f.sheet.transposed {
		f.fact("read.byColumns")
		in.Table, in.Names.Rows, in.Names.Cols, in.Layout = in.Transpose(), in.Names.Cols, in.Names.Rows, nil
	}
	return in, nil
}
