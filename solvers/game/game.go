// Package game finds the value of a zero-sum matrix game and an optimal mixed strategy for each player,
// as exact fractions. Each strategy is the proof of the other.
package game

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A Problem is a table of what the row player gets, and whether that player wants less of it.
type Problem struct {
	table    exact.Table
	minimize bool

	source  input.Input // the names and places in the text, if the table was read from one
	contest bool
}

// New returns the game with the given payoffs to the row player, who wants the most unless minimize is set.
func New(payoffs [][]*big.Rat, minimize bool) (Problem, error) {
	table, err := exact.NewTable(payoffs)
	if err != nil {
		return Problem{}, err
	}
	if table.Cells.MissingCount() > 0 {
		return Problem{}, errors.New("a payoff is missing")
	}
	return Problem{table: table, minimize: minimize}, checkSize(table)
}

// A Solution is the value of a game and both players' optimal probabilities.
type Solution struct {
	Value    *big.Rat
	Row, Col []*big.Rat

	// active is the basis that the solver ended on. It is no part of the proof.
	active []bool
}

// checkSize refuses a game whose exact answer could be too long: one whose longest rows,
// as many as the shorter side and each brought to whole numbers, have too many bits together.
func checkSize(t exact.Table) error {
	if t.Cells.Len() > limit.GameCells {
		return message.New("limit.cells", "most", limit.GameCells).Err()
	}
	side := min(t.Rows, t.Cols)
	if t.Cells.Integers() != nil && side*64 <= limit.GameBits {
		return nil
	}
	lengths, num := make([]int, t.Rows), new(big.Int)
	for i := range lengths {
		scale, size := exact.Pow10(0), 0
		for j := range t.Cols {
			den := t.Cells.Ratio(num, i*t.Cols+j)
			size = max(size, num.BitLen()-den.BitLen())
			if den != scale && den.BitLen() > 1 {
				scale = exact.LCM(scale, den)
			}
		}
		lengths[i] = size + scale.BitLen()
	}
	slices.Sort(lengths)
	total := 0
	for _, length := range lengths[t.Rows-side:] {
		total += length
	}
	if total > limit.GameBits {
		return message.New("limit.gameBits", "side", side, "bits", total/side, "most", limit.GameBits).Err()
	}
	return nil
}

// A player is the game as one side sees it: the columns are that side's own pure strategies, the rows are
// the opponent's, and the cells times sign are losses. Each line also has a number as a wall (see vertex.go).
type player struct {
	cells                *exact.Array
	m, n                 int
	rowStride, colStride int
	firstRow, firstCol   int
	sign                 int
}

// columnPlayer returns the column player's view.
func (p Problem) columnPlayer() player {
	v := player{cells: p.table.Cells, m: p.table.Rows, n: p.table.Cols, rowStride: p.table.Cols, colStride: 1, firstCol: p.table.Rows, sign: 1}
	if p.minimize {
		v.sign = -1
	}
	return v
}

func (v player) opponent() player {
	return player{v.cells, v.n, v.m, v.colStride, v.rowStride, v.firstCol, v.firstRow, -v.sign}
}

func (v player) index(i, j int) int { return i*v.rowStride + j*v.colStride }

// loss returns what a mix, given as weights, loses to the opponent's strategy i.
func (v player) loss(i int, weights *exact.Weights) (num, den *big.Int) {
	num, den = weights.Dot(i*v.rowStride, v.colStride)
	if v.sign < 0 {
		num.Neg(num)
	}
	return num, den
}

// signed turns a payoff to the row player into this player's loss, and back.
func (v player) signed(x *big.Rat) *big.Rat { return exact.Mul(x, exact.Int(v.sign)) }

// payoffs returns the row player's expected payoff when each of the opponent's strategies meets a mix.
func (v player) payoffs(mix []*big.Rat) []*big.Rat {
	whole, common := exact.CommonDenominator(mix)
	weights, payoffs := v.cells.Weights(whole), make([]*big.Rat, v.m)
	for i := range payoffs {
		num, den := weights.Dot(i*v.rowStride, v.colStride)
		payoffs[i] = new(big.Rat).SetFrac(num, new(big.Int).Mul(den, common))
	}
	return payoffs
}
