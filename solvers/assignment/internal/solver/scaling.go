package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/solver/jv"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/plain"
)

// This file solves a problem of any precision with a solver for machine integers, by cost scaling
// in the manner of Gabow (1985), but some forty bits at a time.
//
// Each round solves a table of integers that are no greater than the true reduced costs, so its
// potentials stay feasible. The gap between them and its matching, taken exactly, says how fine the
// next round must be and which cells are too dear to matter. A table that fits in a word takes one round.

// open returns the first round's table, on a scale that suits the typical cell.
func (c *costs) open() plain.View[int64] {
	c.u, c.v, c.bonus = integers(c.n), integers(c.m), make([]int64, c.m)
	if words := c.table.Words(); c.table.HasOnlyWords() && c.minimize && !c.transposed && jv.Fits(words) {
		c.scale = exact.Int(1) // nothing is rounded, so one round settles it
		return words
	}
	c.work, c.scale = make([]int64, c.n*c.m), c.openingScale()
	fixed := c.fixedPoint()
	buffer := make([]int64, c.table.Cols)
	for r := range c.table.Rows {
		if !c.transposed {
			buffer = c.work[r*c.m:][:c.m]
		}
		fixed.Floors(buffer, r*c.table.Cols)
		if c.transposed {
			for i, x := range buffer {
				c.work[i*c.m+r] = x
			}
		}
	}
	for i := range c.n {
		row := c.work[i*c.m:][:c.m]
		if jv.Fits(plain.ViewOf(row)) {
			continue
		}
		if tooLow := jv.Cap(row); tooLow {
			c.lower(i, fixed)
		}
	}
	return plain.ViewOf(c.work)
}

func (c *costs) openingScale() *big.Rat {
	var sizes []int
	num := new(big.Int)
	for _, k := range c.table.Sample(255) {
		if den := c.table.Ratio(num, k); num.Sign() != 0 {
			sizes = append(sizes, num.BitLen()-den.BitLen()+1)
		}
	}
	slices.Sort(sizes)
	// Aim at the median, unless there is a gulf below it: then it is a marker, and the real costs lie beneath.
	const gulf, headroom = 40, 6
	size := 0
	if at := len(sizes) / 2; len(sizes) > 0 {
		for k := at; k > len(sizes)/64; k-- {
			if sizes[k]-sizes[k-1] > gulf {
				at = k / 2
			}
		}
		size = sizes[at]
	}
	return c.scaleWithin(jv.MaxCostBits - headroom - size)
}

// scaleWithin returns a scale of at most 2^bits: the table's denominator, which loses nothing, or a power of ten.
func (c *costs) scaleWithin(bits int) *big.Rat {
	whole := new(big.Rat).SetInt(c.table.Denominator())
	if power := exact.PowerBelow(bits); whole.Num().BitLen() > bits && power.Cmp(whole) < 0 {
		return power
	}
	return whole
}

// lower deals with a row that has costs too far below zero for the scale: it takes the least as the row's potential.
func (c *costs) lower(i int, fixed *fast.FixedPoint) {
	row, z := c.work[i*c.m:][:c.m], new(big.Int)
	least := slices.Min(row)
	for j, x := range row {
		if x != least {
			continue
		}
		if cost := c.cost(z, i, j); cost.Cmp(c.u[i]) < 0 {
			c.u[i].Set(cost)
		}
	}
	u := c.ceiling(c.u[i])
	for j := range row {
		row[j] = c.reduced(i, j, fixed, u, 0, jv.MaxCost)
	}
}

// absorb adds a round's potentials to the exact ones, rounding down.
func (c *costs) absorb(round jv.Result) {
	unit, z := exact.Quo(new(big.Rat).SetInt(c.table.Denominator()), c.scale), new(big.Int)
	add := func(potential *big.Int, amount int64) {
		z.Mul(z.SetInt64(amount), unit.Num())
		if !unit.IsInt() {
			z.Div(z, unit.Denom())
		}
		potential.Add(potential, z)
	}
	for i, u := range round.U {
		add(c.u[i], u)
	}
	for j, v := range round.V {
		add(c.v[j], v+c.bonus[j])
	}
}

// gap returns how far a matching's cost is above the bound that the potentials give.
func (c *costs) gap(mate []int) *big.Int {
	gap, z := new(big.Int), new(big.Int)
	for i, j := range mate {
		gap.Sub(gap.Add(gap, c.cost(z, i, j)), c.u[i])
	}
	for _, v := range c.v {
		gap.Sub(gap, v)
	}
	return gap
}

// refine returns the next round's table. No cell whose reduced cost exceeds the gap is in a best matching,
// so such cells are capped, and the scale spreads the rest over the whole range.
//
// In a wide table, leaving a column out costs its −v. The integer solver charges nothing for that, so instead
// every cell of the column gets that much as a bonus.
func (c *costs) refine(round jv.Result, gap *big.Int) plain.View[int64] {
	before := c.scale
	c.scale = c.scaleWithin(jv.MaxCostBits - 2 - gap.BitLen() + c.table.Denominator().BitLen())
	most := c.ceiling(gap) + 1
	// A cell that was this dear in the last round's units needs no second look.
	dear := fast.Saturated
	if bound := exact.Ceil(exact.Quo(exact.Mul(exact.Int(most), before), c.scale)); bound.BitLen() < 60 {
		dear = bound.Int64()
	}
	fixed := c.fixedPoint()
	v := make([]int64, c.m)
	for j := range v {
		v[j] = c.ceiling(c.v[j])
		if c.n < c.m {
			c.bonus[j] = min(-v[j], most)
		}
	}
	for i := range c.n {
		row, u := c.work[i*c.m:][:c.m], c.ceiling(c.u[i])
		for j := jv.CapDear(row, round.V, c.bonus, round.U[i]+dear, most); j < c.m; j++ {
			row[j] = c.reduced(i, j, fixed, u, v[j], most) - c.bonus[j]
			j += jv.CapDear(row[j+1:], round.V[j+1:], c.bonus[j+1:], round.U[i]+dear, most)
		}
	}
	return plain.ViewOf(c.work)
}

// ceiling returns ⌈x·scale⌉ for x in the units of the potentials, held within ±fast.Saturated.
func (c *costs) ceiling(x *big.Int) int64 {
	z := new(big.Int).Neg(x)
	z.Div(z.Mul(z, c.scale.Num()), new(big.Int).Mul(c.scale.Denom(), c.table.Denominator()))
	if z.BitLen() > 60 {
		return -int64(z.Sign()) * fast.Saturated
	}
	return -z.Int64()
}

// reduced returns a cell's reduced cost times the scale, capped, and rounded down by less than 3; on the
// scale of the table's denominator it is exact. u and v are the ceilings of the cell's potentials.
func (c *costs) reduced(i, j int, fixed *fast.FixedPoint, u, v, most int64) int64 {
	if !c.allowed(i, j) {
		return most
	}
	// Saturated floors still give a lower bound if they all err on the low side.
	x, _ := fixed.Floor(c.index(i, j))
	if x > -fast.Saturated && u < fast.Saturated {
		if estimate := x - u - v; estimate >= most || x < fast.Saturated && u > -fast.Saturated && v > -fast.Saturated {
			return max(0, min(estimate, most))
		}
	}
	z := c.cost(new(big.Int), i, j)
	return min(-c.ceiling(z.Sub(c.u[i], z).Add(z, c.v[j])), most)
}
