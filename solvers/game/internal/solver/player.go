package solver

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// A Player is the game as one side sees it: the columns are that side's own pure strategies, the rows are
// the opponent's, and the cells times sign are losses. Each row and column also has a number as a constraint (see vertex.go).
type Player struct {
	cells                exact.Matrix
	m, n                 int
	rowStride, colStride int
	firstRow, firstCol   int
	sign                 int
}

// ColumnPlayer returns the column player's view.
func ColumnPlayer(t exact.Matrix, minimize bool) Player {
	v := Player{cells: t, m: t.Rows, n: t.Cols, rowStride: t.Cols, colStride: 1, firstCol: t.Rows, sign: 1}
	if minimize {
		v.sign = -1
	}
	return v
}

// Opponent returns the other side's view.
func (v Player) Opponent() Player {
	return Player{v.cells, v.n, v.m, v.colStride, v.rowStride, v.firstCol, v.firstRow, -v.sign}
}

func (v Player) index(i, j int) int { return i*v.rowStride + j*v.colStride }

// isOwn reports whether a constraint belongs to one of the player's own strategies.
func (v Player) isOwn(constraint int) bool {
	return v.firstCol <= constraint && constraint < v.firstCol+v.n
}

// loss returns what a mix, given as weights, loses to the opponent's strategy i.
func (v Player) loss(i int, weights *fast.Weights) (num, den *big.Int) {
	num, den = weights.Dot(i*v.rowStride, v.colStride)
	if v.sign < 0 {
		num.Neg(num)
	}
	return num, den
}

// Signed turns a payoff to the row player into this player's loss, and back.
func (v Player) Signed(x *big.Rat) *big.Rat { return exact.Mul(x, exact.Int(v.sign)) }

// Payoffs returns the row player's expected payoff when each of the opponent's strategies meets a mix.
func (v Player) Payoffs(mix []*big.Rat) []*big.Rat {
	whole, common := exact.CommonDenominator(mix)
	weights, payoffs := fast.NewWeights(v.cells, whole), make([]*big.Rat, v.m)
	for i := range payoffs {
		num, den := weights.Dot(i*v.rowStride, v.colStride)
		payoffs[i] = new(big.Rat).SetFrac(num, new(big.Int).Mul(den, common))
	}
	return payoffs
}

// Payoff returns the row player's payoff when the opponent's strategy i meets the player's own strategy j.
func (v Player) Payoff(i, j int) *big.Rat { return v.cells.Number(v.index(i, j)) }

// Strategies returns the number of the player's own pure strategies.
func (v Player) Strategies() int { return v.n }

// Worse returns the sign of a change in the payoff that hurts the player.
func (v Player) Worse() int { return v.sign }
