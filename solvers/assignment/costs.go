package assignment

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/jv"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
)

// costs is a table turned so that it has no more rows than columns, and negated so that less is better.
type costs struct {
	Problem
	turned bool
	n, m   int

	// u and v are the exact potentials, in units of one over the table's denominator. No v is positive.
	u, v []*big.Int
	// work is this round's integer table: the reduced costs times scale, less each column's bonus.
	work  []int64
	bonus []int64
	scale *big.Rat
}

func newCosts(p Problem) *costs {
	c := &costs{Problem: p}
	c.turn(p.tall())
	return c
}

func (c *costs) turn(turned bool) {
	c.turned, c.n, c.m = turned, c.table.Rows, c.table.Cols
	if turned {
		c.n, c.m = c.m, c.n
	}
}

// index returns where a cell is in the table.
func (c *costs) index(i, j int) int {
	if c.turned {
		return j*c.n + i
	}
	return i*c.m + j
}

// cost sets z to an allowed cell's cost, in the units of the potentials.
func (c *costs) cost(z *big.Int, i, j int) *big.Int {
	c.table.Cells.Times(z, c.index(i, j), c.table.Cells.Denominator())
	if !c.minimize {
		z.Neg(z)
	}
	return z
}

// optimize returns each row's column in a best matching and leaves its potentials in u and v;
// or it returns a crowd, if some row must go without.
func (c *costs) optimize(progress api.Progress) ([]int, *Crowd) {
	c.open()
	var fallback []int
	for {
		round := jv.Solve(c.work, c.n, c.m, func(done float64) { progress.Report("solve", done) })
		c.absorb(round)
		mate := round.Mate
		// To the integer solver a forbidden cell is just a dear one.
		if c.usesHole(mate) {
			if fallback == nil {
				var crowd *Crowd
				fallback, crowd = c.largestMatching(mate)
				if crowd != nil {
					return nil, crowd
				}
			}
			mate = fallback
		}
		gap := c.gap(mate)
		if gap.Sign() == 0 {
			return mate, nil
		}
		c.refine(round, gap)
	}
}

func (c *costs) allowed(i, j int) bool { return !c.table.Cells.IsMissing(c.index(i, j)) }

func (c *costs) usesHole(mate []int) bool {
	for i, j := range mate {
		if !c.allowed(i, j) {
			return true
		}
	}
	return false
}

// potentials returns u and v as the potentials of the table itself, and uses them up.
//
// In a square table a constant can move between the sides. With level set, that makes the least u zero.
// For the largest total of a non-negative table, that row's cells then make every v non-negative too.
func (c *costs) potentials(level bool) (u, v []*big.Rat) {
	for _, x := range slices.Concat(c.u, c.v) {
		if !c.minimize {
			x.Neg(x)
		}
	}
	if level {
		least := new(big.Int).Set(slices.MinFunc(c.u, (*big.Int).Cmp))
		for k := range c.u {
			c.u[k].Sub(c.u[k], least)
			c.v[k].Add(c.v[k], least)
		}
	}
	return exact.Over(c.u, c.table.Cells.Denominator()), exact.Over(c.v, c.table.Cells.Denominator())
}

func integers(n int) []*big.Int {
	store, list := make([]big.Int, n), make([]*big.Int, n)
	for k := range list {
		list[k] = &store[k]
	}
	return list
}
