package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// gains is a small game written out, in which the row player wants the most.
type gains [][]*big.Rat

func (p Problem) gains() gains {
	g := gains(p.table.Rats())
	if p.minimize {
		for _, x := range slices.Concat(g...) {
			x.Neg(x)
		}
	}
	return g
}

// opponent returns the game with the players exchanged.
func (g gains) opponent() gains {
	h := make(gains, len(g[0]))
	for j := range h {
		for _, row := range g {
			h[j] = append(h[j], exact.Neg(row[j]))
		}
	}
	return h
}

func (g gains) part(rows, cols []int) gains {
	part := make(gains, len(rows))
	for r, i := range rows {
		for _, j := range cols {
			part[r] = append(part[r], g[i][j])
		}
	}
	return part
}

// worst returns the least gain of each row.
func (g gains) worst() []*big.Rat {
	least := make([]*big.Rat, len(g))
	for i, row := range g {
		least[i] = slices.MinFunc(row, (*big.Rat).Cmp)
	}
	return least
}

// saddlePoints returns the cells that are the least of their row and the greatest of their column.
func (g gains) saddlePoints() (cells [][2]int) {
	rows, cols := g.worst(), g.opponent().worst()
	for i, least := range rows {
		for j, loss := range cols {
			if exact.Add(least, loss).Sign() == 0 {
				cells = append(cells, [2]int{i, j})
			}
		}
	}
	return cells
}

// dominator returns a row that is nowhere worse than row i, and either somewhere better or earlier; or -1.
func (g gains) dominator(i int) int {
	for k, row := range g {
		worse, better := false, k < i
		for j := 0; j < len(row) && !worse; j++ {
			order := row[j].Cmp(g[i][j])
			worse, better = order < 0, better || order > 0
		}
		if better && !worse {
			return k
		}
	}
	return -1
}

func (g gains) dominated() []int {
	return lists.Where(len(g), func(i int) bool { return g.dominator(i) >= 0 })
}
