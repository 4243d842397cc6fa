package game

import (
	"math"
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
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
		return present.Unique{Unique: true}, nil
	}
	if err := Verify(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return present.Unique{Other: strategies(other)}, nil
}

// anotherMix returns an optimal mix for one player that is not the solution's, or nil if there is none.
func anotherMix(p Problem, s Solution, rowPlayer bool) []*big.Rat {
	me, active := p.columnPlayer(), s.active
	if rowPlayer {
		me, active = me.opponent(), make([]bool, len(active))
		for wall := range active {
			active[wall] = !s.active[wall]
		}
	}
	return newBasis(me, active, math.MaxInt).anotherOptimum()
}
