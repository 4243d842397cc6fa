package explain

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
)

// A Problem is a game as its solver and its verifier see it, with the text that it was read from.
type Problem struct {
	solver.Game
	Statement proof.Problem

	source input.Input // the names and places in the text
	// asked is the equilibrium that the picture and the steps should be about.
	asked int
}

// A Solution lists equilibria.
type Solution = proof.Solution

// chosen returns the equilibrium that was asked for, or the first if there are fewer, or -1 if there is none.
func (p Problem) chosen(s Solution) int {
	if p.asked < len(s.Equilibria) {
		return p.asked
	}
	return min(0, len(s.Equilibria)-1)
}

// letters are the players of a game that does not name them.
var letters = [2]string{"A", "B"}

// player returns what a player is called: never by a letter that is also a strategy, as in T, M, B.
func (p Problem) player(side int) string {
	names, unnamed := p.source.Names, letters
	if slices.ContainsFunc(slices.Concat(names.Rows, names.Cols), func(name string) bool { return slices.Contains(letters[:], name) }) {
		unnamed = [2]string{"P1", "P2"}
	}
	return cmp.Or([2]string{names.RowTitle, names.ColTitle}[side], unnamed[side])
}

// name returns what a player's strategies are called. Those without a name are A1, A2 and so on,
// since bare numbers would be lost among the probabilities.
func (p Problem) name(side int) func(int) string {
	given := [2][]string{p.source.Names.Rows, p.source.Names.Cols}[side]
	return func(k int) string {
		if k < len(given) && given[k] != "" {
			return given[k]
		}
		return letters[side] + strconv.Itoa(k+1)
	}
}

func (p Problem) names(side int) []string { return lists.Map(lists.Range(p.Size(side)), p.name(side)) }

// earnings returns what each of a player's strategies pays against the other's mix.
func (p Problem) earnings(side int, mixes [2][]*big.Rat) []*big.Rat {
	gains := p.Gains[side].Against(mixes[1-side])
	return lists.Map(lists.Range(len(gains)), func(k int) *big.Rat { return p.Payoff(gains[k]) })
}

// cells writes the pair of payoffs in each cell of a game. It puts a star on the best replies of the given players.
func cells(g solver.Game, starred ...int) [][]string {
	var texts [2][][]string
	for side, gains := range g.Gains {
		for _, row := range gains {
			texts[side] = append(texts[side], exact.Strings(row, func(x *big.Rat) string { return exact.Brief(g.Payoff(x)) }))
		}
	}
	for _, side := range starred {
		for other, replies := range g.BestReplies(side) {
			for _, own := range replies {
				texts[side][own][other] += "*"
			}
		}
	}
	for i, row := range texts[0] {
		for j := range row {
			row[j] += ", " + texts[1][j][i]
		}
	}
	return texts[0]
}
