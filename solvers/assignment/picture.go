package assignment

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/present"
)

// A drawing is what the picture of the proof needs beyond the response.
type drawing struct {
	Heat present.Heat `json:"heat"`
	// Row and Col are the potentials, and Slack each cell's, for a table that is sent whole.
	Row    []string      `json:"row,omitempty"`
	Col    []string      `json:"col,omitempty"`
	Slack  []string      `json:"slack,omitempty"`
	Layout *shape.Layout `json:"layout,omitempty"`
}

func picture(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	d := drawing{Heat: present.NewHeat(p.table), Layout: p.source.Layout}
	if s.Crowd != nil || len(s.Row)+len(s.Col) > 2*len(d.Heat.Shades)+2 {
		return d, nil
	}
	d.Row, d.Col = exact.Strings(s.Row, exact.Brief), exact.Strings(s.Col, exact.Brief)
	if d.Heat.Cells != nil {
		d.Slack = make([]string, len(d.Heat.Cells))
	}
	for k := range d.Slack {
		if slack := p.slack(s, k/p.table.Cols, k%p.table.Cols); slack != nil {
			d.Slack[k] = exact.Brief(slack)
		}
	}
	return d, nil
}
