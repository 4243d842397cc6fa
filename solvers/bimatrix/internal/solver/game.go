package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
)

// A Game holds each player's table as that player sees it. Side 0 is the row player, and side 1 the column player.
type Game struct {
	Gains [2]payoff.Table
	// Minimize says that the gains are minus the payoffs.
	Minimize bool
}

// NewGame returns the game with the given payoffs to the row player and to the column player.
func NewGame(payoffs [2]exact.Matrix, minimize bool) Game {
	return Game{[2]payoff.Table{payoff.Of(payoffs[0], minimize), payoff.Of(payoffs[1], minimize).Transposed()}, minimize}
}

// Size returns the number of a player's strategies.
func (g Game) Size(side int) int { return len(g.Gains[side]) }

// MostEquilibria returns how many equilibria a solution may list.
func (g Game) MostEquilibria() int { return limit.ListedProbabilities / (g.Size(0) + g.Size(1)) }

// Payoff turns a gain into a payoff, and back.
func (g Game) Payoff(gain *big.Rat) *big.Rat {
	if g.Minimize {
		return exact.Neg(gain)
	}
	return gain
}

// Part returns the game on some of each player's strategies.
func (g Game) Part(kept [2][]int) Game {
	return Game{[2]payoff.Table{g.Gains[0].Part(kept[0], kept[1]), g.Gains[1].Part(kept[1], kept[0])}, g.Minimize}
}

// BestReplies returns a player's best replies to each of the opponent's pure strategies.
func (g Game) BestReplies(side int) [][]int {
	against := g.Gains[side].Transposed()
	return lists.Map(lists.Range(len(against)), func(k int) []int { return payoff.Best(against[k]) })
}

// PureEquilibria returns the cells in which each player's strategy is a best reply to the other's.
func (g Game) PureEquilibria() (cells [][2]int) {
	rows := g.BestReplies(0)
	for i, cols := range g.BestReplies(1) {
		for _, j := range cols {
			if slices.Contains(rows[j], i) {
				cells = append(cells, [2]int{i, j})
			}
		}
	}
	return cells
}
