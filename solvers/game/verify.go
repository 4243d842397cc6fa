package game

import (
	"errors"
	"fmt"
	"math/big"

	"saddle/solvers/internal/exact"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// If no row does better than the value against the column player's mix, and no column does better
// than the value against the row player's, then neither player can gain by any other mix (von Neumann).
//
// It takes O(rows·cols) multiplications.
func Verify(p Problem, s Solution) error {
	t, better := p.table, 1 // the sign of what the row player would like to add to the value
	if p.minimize {
		better = -1
	}
	x, xTotal, err := distribution(s.Row, t.Rows)
	if err != nil {
		return fmt.Errorf("the row player's mix %w", err)
	}
	y, yTotal, err := distribution(s.Col, t.Cols)
	if err != nil {
		return fmt.Errorf("the column player's mix %w", err)
	}
	for i, value := 0, exact.Mul(s.Value, yTotal); i < t.Rows; i++ {
		if num, den := t.Cells.Dot(i*t.Cols, 1, y); compare(num, den, value) == better {
			return fmt.Errorf("row %d does better than the value", i+1)
		}
	}
	for j, value := 0, exact.Mul(s.Value, xTotal); j < t.Cols; j++ {
		if num, den := t.Cells.Dot(j, t.Cols, x); compare(num, den, value) == -better {
			return fmt.Errorf("column %d does better than the value", j+1)
		}
	}
	return nil
}

// distribution checks that a mix is n probabilities, and returns them as whole weights and their total.
func distribution(mix []*big.Rat, n int) (weights []*big.Int, total *big.Rat, err error) {
	if len(mix) != n {
		return nil, nil, errors.New("has the wrong length")
	}
	weights, common := exact.Together(mix)
	sum := new(big.Int)
	for _, weight := range weights {
		if weight.Sign() < 0 {
			return nil, nil, errors.New("has a negative probability")
		}
		sum.Add(sum, weight)
	}
	if sum.Cmp(common) != 0 {
		return nil, nil, errors.New("does not add up to 1")
	}
	return weights, new(big.Rat).SetInt(common), nil
}

// compare returns the sign of num/den − x, for a positive den.
func compare(num, den *big.Int, x *big.Rat) int {
	return new(big.Int).Mul(num, x.Denom()).Cmp(new(big.Int).Mul(x.Num(), den))
}
