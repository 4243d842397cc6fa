package proof

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// A Nature is a table whose columns are states of the world, and what the one who picks a row believes of them.
type Nature struct {
	Problem
	// Optimism is the weight of the best case in Hurwicz's criterion.
	Optimism *big.Rat
	// Probabilities holds one for each column, or is nil.
	Probabilities []*big.Rat
}

// A Ranking is each row's score by one criterion, and all the rows whose score is the best.
type Ranking struct {
	Criterion string
	Scores    []*big.Rat
	Best      []int
}

// VerifyRanking reports why r is not right for n, or nil if it is. It works each score out from its definition.
//
// It takes O(rows·cols) time.
func VerifyRanking(n Nature, r Ranking) error {
	t, better := n.Table, 1
	if n.Minimize {
		better = -1
	}
	extreme := func(count, sign int, at func(int) *big.Rat) *big.Rat {
		found := at(0)
		for k := 1; k < count; k++ {
			if x := at(k); x.Cmp(found) == sign {
				found = x
			}
		}
		return found
	}
	tops := make([]*big.Rat, t.Cols)
	for j := range tops {
		tops[j] = extreme(t.Rows, better, func(i int) *big.Rat { return t.At(i, j) })
	}
	if len(r.Scores) != t.Rows {
		return errors.New("the scores are not one for each row")
	}
	for i, said := range r.Scores {
		cell := func(j int) *big.Rat { return t.At(i, j) }
		worst, best, score := extreme(t.Cols, -better, cell), extreme(t.Cols, better, cell), new(big.Rat)
		switch r.Criterion {
		case "wald":
			score = worst
		case "maximax":
			score = best
		case "hurwicz":
			score.Add(worst, score.Mul(n.Optimism, score.Sub(best, worst)))
		case "savage":
			score = extreme(t.Cols, 1, func(j int) *big.Rat { return new(big.Rat).Abs(new(big.Rat).Sub(tops[j], cell(j))) })
		default:
			for j := range t.Cols {
				probability := big.NewRat(1, int64(t.Cols))
				if r.Criterion == "bayes" {
					probability = n.Probabilities[j]
				}
				score.Add(score, new(big.Rat).Mul(probability, cell(j)))
			}
		}
		if score.Cmp(said) != 0 {
			return fmt.Errorf("row %d has another score by %s", i+1, r.Criterion)
		}
	}
	if r.Criterion == "savage" {
		better = -1 // a regret is a loss in any table
	}
	top := extreme(t.Rows, better, func(i int) *big.Rat { return r.Scores[i] })
	for i, score := range r.Scores {
		if (score.Cmp(top) == 0) != slices.Contains(r.Best, i) {
			return fmt.Errorf("row %d is ranked wrongly by %s", i+1, r.Criterion)
		}
	}
	return nil
}
