package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
)

// gains is a small game written out, in which the row player wants the most.
type gains payoff.Table

func (p Problem) gains() gains { return gains(payoff.Of(p.table, p.minimize)) }

// opponent returns the game with the players exchanged.
func (g gains) opponent() gains { return gains(payoff.Table(g).Transposed().Negated()) }

func (g gains) part(rows, cols []int) gains { return gains(payoff.Table(g).Part(rows, cols)) }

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

// dominatedByMix returns a row, and a mix of the others that is nowhere worse; or -1.
func (g gains) dominatedByMix() (row int, by []*big.Rat) {
	// No mix matches a row that alone is the best in some column.
	safe := make([]bool, len(g))
	for _, column := range payoff.Table(g).Transposed() {
		if best := payoff.Best(column); len(best) == 1 {
			safe[best[0]] = true
		}
	}
	for _, i := range lists.Where(len(g), func(i int) bool { return !safe[i] }) {
		if mix, margin := payoff.Table(g).Challenger(i, solver.Maximin); margin.Sign() >= 0 {
			return i, mix
		}
	}
	return -1, nil
}

// pureValues returns the lower and the upper value of the game in pure strategies: its maximin and its minimax.
func (p Problem) pureValues() [2]*big.Rat {
	g := p.gains()
	sure, conceded := slices.MaxFunc(g.worst(), exact.Cmp), exact.Neg(slices.MaxFunc(g.opponent().worst(), exact.Cmp))
	if p.minimize {
		return [2]*big.Rat{exact.Neg(conceded), exact.Neg(sure)}
	}
	return [2]*big.Rat{sure, conceded}
}
