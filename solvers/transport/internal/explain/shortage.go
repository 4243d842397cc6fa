package explain

import (
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
)

// wants returns the rows and the columns that go short in a plan.
func (p Problem) wants(s Solution) (wants [2][]present.Want) {
	needs, isRoster := p.needs(), p.isRoster()
	for side, loads := range p.Loads(s.Flows) {
		isDemand := p.isDemand(side)
		for k, gets := range loads {
			need := needs(side, k)
			// A range such as 2-4 says itself how much is enough.
			isPlain := p.least(side, k).Sign() == 0
			isPassedOver := isRoster && !p.source.Ranked && gets.Sign() == 0
			if isPlain && (isDemand || isPassedOver) {
				need = p.most(side, k)
			}
			if exact.Cmp(gets, need) < 0 && !p.isClosed(side, k, gets) {
				wants[side] = append(wants[side], present.Want{Index: k, Gets: gets, Needs: need})
			}
		}
	}
	return wants
}

// isDemand reports whether the amounts of a side are asked for, as a shop's order is, and not on offer, as seats are.
func (p Problem) isDemand(side int) bool {
	if p.source.Ranked {
		return side == rows
	}
	return side == cols && (p.Once || !p.isRoster())
}
