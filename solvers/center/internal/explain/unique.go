package explain

import (
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// unique looks for another optimal centre.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	region := p.pricer().Optima(s)
	candidates := region.Corners[:]
	if p.Grid {
		candidates = region.Cells(2)
	}
	for _, c := range candidates {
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
