package game

import (
	"errors"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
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
		return proofError("the row player's mix ", err)
	}
	y, yTotal, err := distribution(s.Col, t.Cols)
	if err != nil {
		return proofError("the column player's mix ", err)
	}
	for i, weights, value := 0, t.Cells.Weights(y), exact.Mul(s.Value, yTotal); i < t.Rows; i++ {
		if num, den := weights.Dot(i*t.Cols, 1); compare(num, den, value) == better {
			return proofError("row ", i+1, " does better than the value")
		}
	}
	for j, weights, value := 0, t.Cells.Weights(x), exact.Mul(s.Value, xTotal); j < t.Cols; j++ {
		if num, den := weights.Dot(j, t.Cols); compare(num, den, value) == -better {
			return proofError("column ", j+1, " does better than the value")
		}
	}
	return nil
}

// distribution checks that a mix is n probabilities, and returns them as whole weights and their total.
func distribution(mix []*big.Rat, n int) (weights []*big.Int, total *big.Rat, err error) {
	if len(mix) != n {
		return nil, nil, errors.New("has the wrong length")
	}
	weights, common := exact.CommonDenominator(mix)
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

func proofError(parts ...any) error {
	text := ""
	for _, part := range parts {
		text += message.New("", "", part).Args[""]
	}
	return errors.New(text)
}
