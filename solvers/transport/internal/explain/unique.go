package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/solver"
)

// unique looks for another optimum.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.IsInfeasible() {
		return present.Refuse(message.New("transport.needsPlan")), nil
	}
	other := s
	other.Flows = solver.Another(p.Problem, s.Solution)
	switch {
	case s.Bound != nil, other.Flows == nil && p.Optional:
		return present.Refuse(message.New("transport.unique.optional")), nil
	case other.Flows == nil:
		return Unique{Unique: true}, nil
	}
	p.Costs = p.whole
	if err := verifyFast(p, other); err != nil {
		return nil, message.Internal(err)
	}
	var c cycle
	for _, change := range difference(s.Flows, other.Flows) {
		c.amount = exact.Abs(change.Amount)
		if change.Amount.Sign() > 0 {
			c.onto = append(c.onto, change.Route)
		} else {
			c.off = append(c.off, change.Route)
		}
	}
	return Unique{Other: &Plan{p.listed(other.Flows), c.inWords(p)}}, nil
}
