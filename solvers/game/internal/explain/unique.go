package explain

import (
	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// unique looks for another optimal mix, for either player.
func unique(p Problem, s Solution, _ api.Request, progress api.Progress) (any, error) {
	other, found := s, false
	firstHalf := func(done float64) { progress.Report("explain", done/2) }
	secondHalf := func(done float64) { progress.Report("explain", (1+done)/2) }
	if mix := solver.AnotherMix(p.table, p.minimize, s, true, firstHalf); mix != nil {
		other.Row, found = mix, true
	}
	if mix := solver.AnotherMix(p.table, p.minimize, s, false, secondHalf); mix != nil {
		other.Col, found = mix, true
	}
	if !found {
		return Unique{Unique: true}, nil
	}
	if err := verifyFast(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return Unique{Other: strategies(other)}, nil
}

// optima lists the extreme optimal mixes, each of which the verifier accepts against the solution's other mix.
func optima(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	refusal := present.Refuse(message.New("limit.optima", "most", limit.BimatrixSide))
	if max(p.table.Rows, p.table.Cols) > limit.BimatrixSide {
		return refusal, nil
	}
	g := p.gains()
	if min(p.table.Rows, p.table.Cols)*payoff.Table(g).Bits() > limit.BimatrixBits {
		return refusal, nil
	}
	rows, allRows := solver.ExtremeMixes(payoff.Table(g), s.Col)
	cols, allCols := solver.ExtremeMixes(payoff.Table(g.opponent()), s.Row)
	if rows == nil || cols == nil {
		return refusal, nil
	}
	found := Optima{Complete: allRows && allCols}
	for k := range max(len(rows), len(cols)) {
		s.Row, s.Col = rows[k%len(rows)], cols[k%len(cols)]
		if err := verifyFast(p, s); err != nil {
			return nil, message.Internal(err)
		}
		found.Row, found.Col = append(found.Row, exact.Fractions(s.Row)), append(found.Col, exact.Fractions(s.Col))
	}
	found.Row, found.Col = found.Row[:len(rows)], found.Col[:len(cols)]
	return found, nil
}
