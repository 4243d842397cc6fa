package rules

import (
	"math/big"

	"saddle/solvers/internal/proofkit"
	"saddle/solvers/transport/internal/proof"
)

// bounded reports whether some potentials show that no plan within some bounds is better than a total.
// Without a total they must show that there is no plan.
func (all sums) bounded(bounds [][2]*big.Rat, potentials []*big.Rat, total *big.Rat) bool {
	switch {
	case len(potentials) != len(bounds):
		return false
	case total == nil:
		return all.bound(bounds, potentials, false).Sign() == all.Worse()
	}
	bound := all.bound(bounds, potentials, true)
	if all.isWhole && total.IsInt() { // then so is the best total of each choice of columns, as that of any flow is
		return bound.Add(bound, big.NewRat(int64(all.Worse()), 1)).Cmp(total) == all.Worse()
	}
	return bound.Cmp(total) != -all.Worse()
}

// Excess returns by how much the sums of a clash need more than they can have, if its potentials are 0, 1 and −1.
func Excess(p proof.Problem, c proof.Case) *big.Rat {
	all := newSums(p)
	excess := all.bound(all.undecided(), c.Potentials, false)
	return excess.Abs(excess)
}

// A tally is a sum of products. It keeps the whole ones apart, which spares a fraction for each.
type tally struct {
	whole, product big.Int
	rest           big.Rat
}

func (t *tally) add(x *big.Int, amount *big.Rat) {
	if amount.IsInt() {
		t.whole.Add(&t.whole, t.product.Mul(x, amount.Num()))
	} else {
		t.rest.Add(&t.rest, new(big.Rat).Mul(new(big.Rat).SetInt(x), amount))
	}
}

func (t *tally) sum() *big.Rat { return new(big.Rat).Add(new(big.Rat).SetInt(&t.whole), &t.rest) }

// bound returns the best total that some potentials leave possible, for the costs or for costs of 0.
//
// The terms of a column and its routes are tallied apart. An undecided column is open, and they are no better than that
// tally; or it is closed, and they are 0.
func (all sums) bound(bounds [][2]*big.Rat, given []*big.Rat, withCosts bool) *big.Rat {
	potentials, common := proofkit.CommonDenominator(given)
	rows, worse, one := all.Amounts[proof.Rows].Rows, all.Worse(), big.NewRat(1, 1)
	isUndecided := func(k int) bool {
		return all.isOptional(k) && bounds[k][proof.Least].Sign() == 0 && bounds[k][proof.Most].Sign() > 0
	}
	// Each is times the common denominator. The last is for the sums that are no columns.
	tallies := make([]tally, all.Amounts[proof.Cols].Rows+1)
	for k, y := range potentials {
		own, t := bounds[k], &tallies[len(tallies)-1]
		if rows <= k && k-rows < len(tallies) {
			t = &tallies[k-rows]
		}
		if isUndecided(k) {
			own = all.bounds[k]
		}
		if y.Sign() == worse {
			t.add(y, own[proof.Least])
		} else {
			t.add(y, own[proof.Most])
		}
	}
	var num, sum, a, b big.Int
	den := big.NewInt(1)
	for route := range all.Costs.Len() {
		if !all.Costs.Cell(route).IsNumber() {
			continue
		}
		ends := all.Costs.Place(route)
		sum.Add(potentials[ends[proof.Rows]], potentials[rows+ends[proof.Cols]]).Add(&sum, potentials[len(potentials)-1])
		for _, k := range all.blocksOf(route) {
			sum.Add(&sum, potentials[k])
		}
		if withCosts {
			all.Costs.Read(&num, den, route)
		}
		if rest := b.Sub(proofkit.Times(&a, &num, common), proofkit.Times(&b, &sum, den)); rest.Sign() == -worse {
			room := bounds[ends[proof.Rows]][proof.Most]
			if all.Once {
				room = one
			}
			if den.BitLen() > 1 {
				room = new(big.Rat).Quo(room, new(big.Rat).SetInt(den))
			}
			tallies[ends[proof.Cols]].add(rest, room)
		}
	}
	bound := new(big.Rat)
	for j := range tallies {
		if terms := tallies[j].sum(); terms.Sign() != worse || !isUndecided(rows+j) {
			bound.Add(bound, terms)
		}
	}
	return bound.Quo(bound, new(big.Rat).SetInt(common))
}
