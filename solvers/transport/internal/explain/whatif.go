package explain

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/solver"
)

// gain solves with one more unit of a row's or a column's amount. Its potential would mislead wherever the plan is degenerate.
func gain(p Problem, s Solution, side, k int) (g Gain, err error) {
	amounts := p.Amounts[side].Rats()
	amounts[k][proof.Most].Add(amounts[k][proof.Most], exact.Int(1))
	p.Amounts[side], err = exact.NewMatrix(amounts)
	if err != nil {
		return g, message.Internal(err)
	}
	if err := p.setRules(); err != nil {
		return g, err
	}
	after, err := solveVerified(p)
	g = Gain{Change: p.signed(exact.Sub(after.Total, s.Total)), Infeasible: after.IsInfeasible()}
	if more := exact.Sub(moved(after.Flows), moved(s.Flows)); more.Sign() != 0 {
		g.More = exact.Brief(more)
	}
	if after.worst != nil && (s.worst == nil || after.worst.Cmp(s.worst) != 0) {
		g.Worst = p.brief(after.worst)
	}
	return g, err
}

func (p Problem) signed(change *big.Rat) string {
	if change.Sign() > 0 {
		return "+" + p.brief(change)
	}
	return p.brief(change)
}

// knownGains returns the gains of a side that take no solving, and nil for the others. In a plain problem they are
// shortest paths. In any other, what has room to spare gains nothing, unless its side is to be filled.
func knownGains(p Problem, s Solution, side int) []*Gain {
	gains, filled := make([]*Gain, p.count(side)), p.Filled()
	if s.IsInfeasible() || s.worst != nil || p.terms.Optional == "yes" {
		return gains
	}
	if p.HasRules() || !p.Amounts[rows].IsWhole() || !p.Amounts[cols].IsWhole() {
		for k, load := range p.Loads(s.Flows)[side] {
			if !filled[side] && load.Cmp(p.most(side, k)) < 0 {
				gains[k] = &Gain{Change: "0"}
			}
		}
		return gains
	}
	for k, change := range solver.MarginalValues(p.Problem, s.Solution, side) {
		if change == nil {
			continue
		}
		gains[k] = &Gain{Change: p.signed(change)}
		if !filled[1-side] {
			gains[k].More = "1"
		}
	}
	return gains
}

// worth finds the gain of every row and column.
func worth(p Problem, s Solution, _ api.Request, progress api.Progress) (any, error) {
	gains := [2][]Gain{{}, {}}
	var open [][2]int
	for side := range gains {
		if side == rows && p.source.Ranked {
			continue
		}
		for k, known := range knownGains(p, s, side) {
			if known == nil {
				known, open = &Gain{}, append(open, [2]int{side, k})
			}
			gains[side] = append(gains[side], *known)
		}
	}
	work := len(open) * (p.Costs.Len() + 50*(p.count(rows)+p.count(cols)))
	if s.worst != nil {
		work *= 8
	}
	work *= max(1, len(s.Cases))
	if work > limit.WorthWork {
		return present.Refuse(message.New("transport.worth.tooLarge")), nil
	}
	for done, at := range open {
		progress.Report("explain", float64(done)/float64(len(open)))
		g, err := gain(p, s, at[0], at[1])
		if err != nil {
			return nil, err
		}
		gains[at[0]][at[1]] = g
	}
	return Worth{gains[rows], gains[cols]}, nil
}

// cell describes one route, with the gains of its row and its column.
func cell(p Problem, s Solution, req api.Request, _ api.Progress) (_ any, err error) {
	i, j := req.Cell[0], req.Cell[1]
	if i < 0 || j < 0 || i >= p.count(rows) || j >= p.count(cols) {
		return present.Refuse(message.New("answer.noCell")), nil
	}
	var c Cell
	if route := p.route(i, j); p.isOpen(route) {
		c.Value, c.Slack = p.brief(p.whole.Number(route)), p.slack(s, route)
	}
	c.Row, err = gain(p, s, rows, i)
	if err == nil {
		c.Col, err = gain(p, s, cols, j)
	}
	return c, err
}
