package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/solver/jv"
	"saddle/solvers/internal/lists"
)

// A rounded table's best matching is nearly always the true one's, and only its potentials are a little off.
// Those are distances in the graph of the cells that are nearly tight, which are few unless the table has ties.

const (
	// nearPerRow is how many nearly tight cells a row may have on average.
	nearPerRow = 8
	// lookPerCell is how often each of them may be looked at on average.
	lookPerCell = 32
)

// A nearCell is a nearly tight cell of a row, with its reduced cost less that of the row's matched cell.
type nearCell struct {
	col    int
	length *big.Int
}

// tighten tries to close the gap under a matching by changing only the potentials, and reports whether it did.
//
// Each row's potential rises until its matched cell is tight. Where that uncovers a cell, its column's potential
// falls, and the row that holds the column rises again: this is the method of Bellman and Ford. No row may rise
// by more than the gap, so dearer cells stay covered; and no unmatched column may fall.
func (c *costs) tighten(round jv.Result, mate []int, gap *big.Int) bool {
	owner := lists.Invert(mate, c.m)
	for j, i := range owner {
		if i < 0 && c.v[j].Sign() != 0 {
			return false
		}
	}
	slack, cells, count := c.nearlyTight(round, mate, gap)
	if cells == nil {
		return false
	}
	fall, z := integers(c.n), new(big.Int) // that of each row's column
	queue, queued := lists.Range(c.n), slices.Repeat([]bool{true}, c.n)
	for looks := lookPerCell * count; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		queued[i], looks = false, looks-len(cells[i])
		if looks < 0 || z.Add(slack[i], fall[i]).Cmp(gap) > 0 {
			return false
		}
		for _, a := range cells[i] {
			z.Sub(fall[i], a.length)
			switch next := owner[a.col]; {
			case z.Sign() <= 0:
			case next < 0:
				return false
			case z.Cmp(fall[next]) > 0:
				fall[next].Set(z)
				if !queued[next] {
					queue, queued[next] = append(queue, next), true
				}
			}
		}
	}
	for i, j := range mate {
		c.u[i].Add(c.u[i], z.Add(slack[i], fall[i]))
		c.v[j].Sub(c.v[j], fall[i])
	}
	return true
}

// nearlyTight returns the reduced cost of each row's matched cell, and its other cells in which that may be
// less than the gap, with their count. It returns nothing if they are too many.
func (c *costs) nearlyTight(round jv.Result, mate []int, gap *big.Int) (slack []*big.Int, cells [][]nearCell, count int) {
	within := c.ceiling(gap)
	if within > jv.MaxCost {
		return nil, nil, 0
	}
	reduced := func(i, j int) *big.Int {
		z := c.cost(new(big.Int), i, j)
		return z.Sub(z.Sub(z, c.u[i]), c.v[j])
	}
	slack, cells = make([]*big.Int, c.n), make([][]nearCell, c.n)
	for i, own := range mate {
		near := round.Near(i, within)
		count += len(near)
		if count > nearPerRow*(i+nearPerRow) {
			return nil, nil, 0
		}
		slack[i] = reduced(i, own)
		for _, j := range near {
			if j := int(j); j != own && c.allowed(i, j) {
				z := reduced(i, j)
				cells[i] = append(cells[i], nearCell{j, z.Sub(z, slack[i])})
			}
		}
	}
	return slack, cells, count
}
