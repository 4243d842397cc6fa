package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
)

func picture(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	d := Picture{Heat: present.NewHeat(p.whole, p.source.Notation), Layout: p.source.Layout}
	if s.Violator != nil || len(s.Row)+len(s.Col) > 2*len(d.Heat.Shades)+2 {
		return d, nil
	}
	d.Row, d.Col = exact.Strings(s.Row, p.brief), exact.Strings(s.Col, p.brief)
	if d.Heat.Cells != nil {
		d.Slack = make([]string, len(d.Heat.Cells))
	}
	for k := range d.Slack {
		if slack := p.slack(s, k/p.table.Cols, k%p.table.Cols); slack != nil {
			d.Slack[k] = p.brief(slack)
		}
	}
	return d, nil
}
