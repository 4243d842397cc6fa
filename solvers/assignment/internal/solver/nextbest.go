package solver

import (
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// A Branch is the full matchings of a table, with the best of them.
type Branch struct {
	Best proof.Solution
	// Table forbids every cell that the branch rules out.
	Table exact.Matrix
}

// A candidate is a part of a branch, which has been solved but not yet listed. It keeps the pairs of the rows
// before the one that moves, where rows are the shorter side.
type candidate struct {
	parent *exchanges
	moved  int
	// loss is how much worse it is than the best of all. It and the prices are in the units of the potentials.
	loss *big.Int
	mate []int
	v    []*big.Int
}

// NextBest yields up to so many full matchings after the best, in order, each as the best of its branch.
//
// It follows Murty (1968): the matchings of a branch, apart from its best, split into those that move its first row,
// those that keep the first and move the second, and so on. The best of each is one shortest cycle away under the
// branch's potentials (Miller, Stone and Cox, 1997), and the search ends once it is too long to be listed.
//
// It takes O(count·short·(cells + short²)) time at worst, and nearer O(count·cells) on most tables.
func NextBest(from Branch, minimize bool, count int) iter.Seq[Branch] {
	return func(yield func(Branch) bool) {
		var waiting []candidate // in order, and no more than may still be listed
		for loss := new(big.Int); count > 0; count-- {
			// A part must lose less than this beyond its branch, to be listed. While there is room it is nil.
			bound := func() *big.Int {
				if len(waiting) < count {
					return nil
				}
				return new(big.Int).Sub(waiting[count-1].loss, loss)
			}
			g := newExchanges(from, minimize, bound())
			for i := range g.n {
				if c, found := g.move(i, bound()); found {
					c.loss.Add(c.loss, loss)
					waiting = append(waiting[:min(len(waiting), count-1)], c)
					for at := len(waiting) - 1; at > 0 && waiting[at-1].loss.Cmp(c.loss) > 0; at-- {
						waiting[at-1], waiting[at] = c, waiting[at-1]
					}
				}
			}
			if len(waiting) == 0 {
				return
			}
			from, loss, waiting = waiting[0].branch(), waiting[0].loss, waiting[1:]
			if !yield(from) {
				return
			}
		}
	}
}

// branch returns the candidate's own table, and its solution there.
func (c candidate) branch() Branch {
	g := c.parent
	own := newCosts(g.table.Only(func(cell int) bool {
		at := g.ends(cell)
		if owner := g.owner[at[1]]; min(at[0], owner) < c.moved {
			return at[0] == owner
		}
		return at != [2]int{c.moved, g.mate[c.moved]}
	}), g.minimize, g.transposed)
	own.u, own.v = integers(g.n), c.v
	for _, j := range c.mate[:c.moved] { // no other row can have such a column
		own.v[j].SetInt64(0)
	}
	for i, j := range c.mate {
		at := g.oriented([2]int{i, j})
		own.u[i].Sub(own.costAt(own.u[i], g.table.Find(at[0], at[1])), own.v[j])
	}
	return Branch{own.solution(c.mate, false), own.table}
}

// exchanges is the graph of the changes to a best matching. An arc from one row to another takes that row's column,
// and is as long as the cell's reduced cost. Node n holds all the unmatched columns, and can take any other for its −v.
type exchanges struct {
	*costs
	mate, owner []int
	arcs        [][]arc
}

type arc struct {
	col    int
	length *big.Int
}

// newExchanges returns the graph of a branch, without the cells that reach a bound.
func newExchanges(b Branch, minimize bool, bound *big.Int) *exchanges {
	c := newCosts(b.Table, minimize, b.Table.Rows > b.Table.Cols)
	g := &exchanges{costs: c, mate: b.Best.Match, arcs: make([][]arc, c.n+1)}
	u, v := b.Best.Row, b.Best.Col
	if c.transposed {
		g.mate, u, v = lists.Invert(g.mate, c.n), v, u
	}
	potentials := integers(c.n + c.m)
	for k, x := range slices.Concat(u, v) {
		z := potentials[k].Quo(c.table.Denominator(), x.Denom())
		z.Mul(z, x.Num())
		if !minimize {
			z.Neg(z)
		}
	}
	c.u, c.v, g.owner = potentials[:c.n], potentials[c.n:], slices.Repeat([]int{c.n}, c.m)
	for i, j := range g.mate {
		g.owner[j] = i
		g.arcs[c.n] = append(g.arcs[c.n], arc{j, new(big.Int).Neg(c.v[j])})
	}
	for cell, reduced := range c.reducedCosts {
		if at := c.ends(cell); at[1] != g.mate[at[0]] && within(reduced, bound) {
			g.arcs[at[0]] = append(g.arcs[at[0]], arc{at[1], new(big.Int).Set(reduced)})
		}
	}
	return g
}

// within reports whether x is less than a bound, of which nil is none.
func within(x, bound *big.Int) bool { return bound == nil || x.Cmp(bound) < 0 }

// move returns the best matching in which a row moves and those before it do not, if that loses less than a bound.
// The bound may only fall from one call to the next.
//
// It is Dijkstra's method, from the row back to itself.
func (g *exchanges) move(root int, bound *big.Int) (c candidate, found bool) {
	distance, from, col := make([]*big.Int, g.n+1), make([]int, g.n+1), make([]int, g.n+1)
	var open []int
	for i, reach, d := root, new(big.Int), new(big.Int); ; {
		g.arcs[i] = slices.DeleteFunc(g.arcs[i], func(a arc) bool {
			return g.owner[a.col] < root || !within(a.length, bound)
		})
		for _, a := range g.arcs[i] {
			next := g.owner[a.col]
			d.Add(reach, a.length)
			if !within(d, bound) || !within(d, distance[next]) {
				continue
			}
			if distance[next] == nil {
				distance[next], open = new(big.Int), append(open, next)
			}
			distance[next].Set(d)
			from[next], col[next] = i, a.col
		}
		if len(open) == 0 {
			return c, false
		}
		nearest := 0
		for at, node := range open {
			if distance[node].Cmp(distance[open[nearest]]) < 0 {
				nearest = at
			}
		}
		i = open[nearest]
		reach, open = distance[i], slices.Delete(open, nearest, nearest+1)
		if distance[root] != nil && distance[root].Cmp(reach) == 0 {
			break
		}
	}
	c = candidate{parent: g, moved: root, loss: distance[root], mate: append(slices.Clone(g.mate), -1), v: integers(g.m)}
	for node := root; c.mate[root] == g.mate[root]; node = from[node] {
		c.mate[from[node]] = col[node]
	}
	c.mate = c.mate[:g.n]
	// The columns of the nearer nodes grow dearer, which makes the cycle tight. Then all shift, to leave the unmatched at 0.
	capped := func(node int) *big.Int {
		if within(c.loss, distance[node]) {
			return c.loss
		}
		return distance[node]
	}
	for j, v := range c.v {
		v.Sub(v.Add(g.v[j], capped(g.owner[j])), capped(g.n))
	}
	return c, true
}
