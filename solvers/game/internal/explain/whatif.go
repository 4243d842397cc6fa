package explain

import (
	"math/big"

	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// unique looks for another optimal mix, for either player.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	other, found := s, false
	if mix := anotherMix(p, s, true); mix != nil {
		other.Row, found = mix, true
	}
	if mix := anotherMix(p, s, false); mix != nil {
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

// anotherMix returns an optimal mix for one player that is not the solution's, or nil if there is none.
func anotherMix(p Problem, s Solution, rowPlayer bool) []*big.Rat {
	return solver.AnotherMix(p.table, p.minimize, s, rowPlayer)
}
