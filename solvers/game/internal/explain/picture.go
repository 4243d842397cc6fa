package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
)

func picture(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	t, cols := p.table, p.columnPlayer()
	d := Picture{Heat: present.NewHeat(t, p.source.Notation), Layout: p.source.Layout}
	d.Row, d.Col = present.NewEdge(s.Row, d.Heat.BlockRows), present.NewEdge(s.Col, d.Heat.BlockCols)
	if p.isCasino() {
		d.Profit, d.Loss = takings(s.Value)
	}
	if p.isNature {
		scored, err := criteria(p, s, req, nil)
		if err != nil {
			return nil, err
		}
		d.Criteria = new(scored.(Criteria))
	}
	if d.Heat.Cells != nil {
		d.Row.Write(s.Row, cols.Payoffs(s.Col), s.Value)
		d.Col.Write(s.Col, cols.Opponent().Payoffs(s.Row), s.Value)
	}
	if d.Heat.Cells == nil || max(t.Rows, t.Cols) > limit.MarkedSide {
		return d, nil
	}
	g, names := p.gains(), p.source.Names
	d.Saddles, d.Dominated = g.saddlePoints(), api.Lines{Rows: g.dominated(), Cols: g.opponent().dominated()}
	switch {
	case t.Rows == 2:
		d.Envelope = g.envelope(cols.Worse(), s.Row[1])
		d.Envelope.name("row", lists.Map([]int{0, 1}, names.Row), lists.Map(lists.Range(t.Cols), names.Col))
	case t.Cols == 2:
		d.Envelope = g.opponent().envelope(-cols.Worse(), s.Col[1])
		d.Envelope.name("col", lists.Map([]int{0, 1}, names.Col), lists.Map(lists.Range(t.Rows), names.Row))
	}
	return d, nil
}

func (e *Envelope) name(side string, ends, lines []string) {
	e.Side, e.Ends, e.Names = side, [2]string(ends), lines
}
