package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver/jv"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// costs is a table with no more rows than columns, in which less is better. It is transposed and negated as needed.
type costs struct {
	table      exact.Matrix
	minimize   bool
	transposed bool
	n, m       int

	// u and v are the exact potentials, in units of one over the table's denominator. No v is positive.
	u, v []*big.Int
	// work is this round's integer table: the reduced costs times scale, less each column's bonus.
	// It is nil if the table's own words serve.
	work  []int64
	bonus []int64
	scale *big.Rat
}

func newCosts(table exact.Matrix, minimize, transposed bool) *costs {
	c := &costs{table: table, minimize: minimize, transposed: transposed, n: table.Rows, m: table.Cols}
	if transposed {
		c.n, c.m = c.m, c.n
	}
	return c
}

// fixedPoint reads the costs on this round's scale.
func (c *costs) fixedPoint() *fast.FixedPoint {
	if c.minimize {
		return fast.NewFixedPoint(c.table, c.scale)
	}
	return fast.NewFixedPoint(c.table, exact.Neg(c.scale))
}

// index returns where a cell is in the table.
func (c *costs) index(i, j int) int {
	if c.transposed {
		return j*c.n + i
	}
	return i*c.m + j
}

// cost sets z to an allowed cell's cost, in the units of the potentials.
func (c *costs) cost(z *big.Int, i, j int) *big.Int { return c.costAt(z, c.index(i, j)) }

// optimize returns each row's column in a best matching and leaves its potentials in u and v;
// or it returns a Hall violator, if some row must go without.
func (c *costs) optimize(progress func(float64)) ([]int, *proof.HallViolator) {
	work := c.open()
	var fallback []int
	for {
		round := jv.Solve(work, c.n, c.m, progress)
		c.absorb(round)
		mate := round.Mate
		// To the integer solver a forbidden cell is just a dear one.
		if c.usesForbidden(mate) {
			if fallback == nil {
				var violator *proof.HallViolator
				fallback, violator = c.largestMatching(mate)
				if violator != nil {
					return nil, violator
				}
			}
			mate = fallback
		}
		gap := c.gap(mate)
		if gap.Sign() == 0 || c.tighten(round, mate, gap) {
			return mate, nil
		}
		work = c.refine(round, gap)
	}
}

func (c *costs) allowed(i, j int) bool { return c.table.Cell(c.index(i, j)).IsNumber() }

func (c *costs) usesForbidden(mate []int) bool {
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
	return exact.Over(c.u, c.table.Denominator()), exact.Over(c.v, c.table.Denominator())
}

func integers(n int) []*big.Int {
	store, list := make([]big.Int, n), make([]*big.Int, n)
	for k := range list {
		list[k] = &store[k]
	}
	return list
}
