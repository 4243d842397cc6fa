package proof

import (
	"errors"
	"fmt"
	"math/big"
)

// VerifyFlows checks that the flows keep to every upper bound and add up to the total. It returns the load of each row and column.
func VerifyFlows(p Problem, s Solution) (loads [2][]big.Rat, moved *big.Rat, err error) {
	loads = [2][]big.Rat{make([]big.Rat, p.Amounts[Rows].Rows), make([]big.Rat, p.Amounts[Cols].Rows)}
	total, moved, last := new(big.Rat), new(big.Rat), -1
	for _, f := range s.Flows {
		if f.Route <= last || f.Route >= p.Costs.Len() || !p.Costs.Cell(f.Route).IsNumber() || f.Amount.Sign() <= 0 || p.Once && f.Amount.Cmp(big.NewRat(1, 1)) > 0 {
			return loads, nil, fmt.Errorf("route %d cannot carry its flow", f.Route+1)
		}
		for side, k := range p.Costs.Place(f.Route) {
			if loads[side][k].Add(&loads[side][k], f.Amount).Cmp(p.Amounts[side].At(k, Most)) > 0 {
				return loads, nil, fmt.Errorf("row or column %d is above its upper bound", k+1)
			}
		}
		total.Add(total, new(big.Rat).Mul(f.Amount, p.Costs.Number(f.Route)))
		moved, last = moved.Add(moved, f.Amount), f.Route
	}
	if total.Cmp(s.Total) != 0 {
		return loads, nil, errors.New("the flows do not add up to the total")
	}
	return loads, moved, nil
}
