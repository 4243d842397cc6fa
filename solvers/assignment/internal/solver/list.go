package solver

import (
	"math"
	"math/big"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver/auction"
	"saddle/solvers/internal/lists"
)

// This file solves a list, of any precision, with an auction on machine integers.
//
// Each round hands the auction the exact reduced costs, on a scale on which the most negative one is large.
// The auction leaves a matching that is nearly the best, and a tree of the cells that hold its prices up.
// Making that tree exactly tight gives new potentials, under which any negative reduced cost is far smaller.

// solve is optimize for a full table or a list.
func (c *costs) solve(progress func(float64)) ([]int, *proof.HallViolator) {
	if !c.table.IsList() {
		return c.optimize(progress)
	}
	market, violator := c.matchList(progress)
	if violator != nil {
		return nil, violator
	}
	c.u, c.v = integers(c.n), integers(c.m)
	words, floors, z := make([]int64, c.table.Len()), make([]int64, c.m), new(big.Int)
	// price sets a column's potential by a cell that is to be tight, or to 0, and then that of the row that holds it.
	price := func(j, tight int) {
		if tight == auction.None || c.v[j].Sub(c.costAt(z, tight), c.u[c.ends(tight)[0]]).Sign() > 0 {
			c.v[j].SetInt64(0)
		}
		if i, cell := market.Held(j); i != auction.None {
			c.u[i].Sub(c.costAt(z, cell), c.v[j])
		}
	}
	for j := range c.m {
		price(j, auction.None)
	}
	// A matching is the best once ε is less than a unit over the number of rows, and usually long before.
	for finer := 8; ; finer += 8 {
		gain := new(big.Int)
		for _, reduced := range c.reducedCosts {
			if reduced.Cmp(gain) < 0 {
				gain.Set(reduced)
			}
		}
		if gain.Sign() == 0 {
			return market.Mates(), nil
		}
		shift := market.GainBits() - gain.BitLen()
		for cell, reduced := range c.reducedCosts {
			words[cell] = toWord(reduced, shift)
		}
		for j, v := range c.v {
			floors[j] = -toWord(z.Neg(v), shift)
		}
		market.Improve(words, floors, 1<<max(0, shift-finer))
		for j, tight := range market.Tree {
			price(j, tight)
		}
	}
}

// matchList returns a largest matching of a list, in its market; and a Hall violator, if some row must go without.
func (c *costs) matchList(progress func(float64)) (*auction.Market, *proof.HallViolator) {
	market := auction.New(c.n, c.m, c.table.Len(), func(cell int) ([2]int, bool) {
		return c.ends(cell), c.table.Cell(cell).IsNumber()
	}, progress)
	market.Match()
	isMember, isPartner := market.Crowded()
	members := lists.Where(c.n, func(i int) bool { return isMember[i] })
	if len(members) == 0 {
		return market, nil
	}
	return market, &proof.HallViolator{Members: members, Partners: lists.Where(c.m, func(j int) bool { return isPartner[j] })}
}

// ends returns the row and the column of the costs that a cell of the table is in.
func (c *costs) ends(cell int) [2]int { return c.oriented(c.table.Place(cell)) }

// oriented turns a row and a column of the table into those of the costs, or back.
func (c *costs) oriented(at [2]int) [2]int {
	if c.transposed {
		return [2]int{at[1], at[0]}
	}
	return at
}

// costAt is cost for a cell of the table.
func (c *costs) costAt(z *big.Int, cell int) *big.Int {
	c.table.Times(z, cell, c.table.Denominator())
	if !c.minimize {
		z.Neg(z)
	}
	return z
}

// reducedCosts yields each allowed cell and its cost less its potentials, in a number that the caller may use up.
func (c *costs) reducedCosts(yield func(cell int, reduced *big.Int) bool) {
	// The columns come in no order, so their potentials are read from one array of words where they fit.
	z, word, words := new(big.Int), new(big.Int), lists.Map(lists.Range(c.m), func(j int) int64 {
		if !c.v[j].IsInt64() {
			return math.MinInt64
		}
		return c.v[j].Int64()
	})
	for cell := range c.table.Len() {
		if !c.table.Cell(cell).IsNumber() {
			continue
		}
		at := c.ends(cell)
		v := word.SetInt64(words[at[1]])
		if words[at[1]] == math.MinInt64 {
			v = c.v[at[1]]
		}
		if !yield(cell, z.Sub(z.Sub(c.costAt(z, cell), c.u[at[0]]), v)) {
			return
		}
	}
}

// toWord returns ⌊x·2^shift⌋, capped at auction.MaxCost. It uses up x.
func toWord(x *big.Int, shift int) int64 {
	if x.Rsh(x, uint(max(0, -shift))).BitLen()+max(0, shift) > 62 && x.Sign() > 0 {
		return auction.MaxCost
	}
	return min(x.Int64()<<max(0, shift), auction.MaxCost)
}
