package explain

import (
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// unique looks for another optimal centre.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.ranking != nil {
		order := s.ranking.order()
		if len(order) == 1 || p.exceeds(s.ranking.quotes[order[1]].Cost, s.Cost) {
			return Unique{Unique: true}, nil
		}
		s.Solution = s.ranking.quotes[order[1]]
		return Unique{Other: p.centerOf(s)}, nil
	}
	region := p.optima(s)
	places := region.Corners[:]
	if p.Grid {
		places = region.Cells(2)
	}
	for _, c := range places {
		if solver.Distance(c, s.Center).Sign() == 0 {
			continue
		}
		s.Center = c
		if err := verifyFast(p, s); err != nil {
			return nil, message.Internal(err)
		}
		return Unique{Other: p.center(c)}, nil
	}
	return Unique{Unique: true}, nil
}
