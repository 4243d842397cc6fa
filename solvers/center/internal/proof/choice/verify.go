// Package choice verifies the best of some candidates for the centre.
package choice

import (
	"errors"
	"fmt"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
)

// Verify reports why s is not the best of some candidates, or nil if it is. Each has a quote, which a case's own
// verifier checks. Where costs are known only between bounds, s is the best to within those.
//
// It takes O(n · candidates) time.
func Verify(p proof.Problem, candidates plain.Table, quotes []proof.Solution, s proof.Solution, verifyPrice func(proof.Problem, proof.Solution) error) error {
	isAt := func(a, b proof.Point) bool { return a.X.Cmp(b.X) == 0 && a.Y.Cmp(b.Y) == 0 }
	if len(quotes) != candidates.Rows {
		return errors.New("the candidates do not have a cost each")
	}
	for k, quote := range quotes {
		if !isAt(quote.Center, proof.Problem{Points: candidates}.Point(k)) {
			return fmt.Errorf("candidate %d is elsewhere", k+1)
		}
		if err := verifyPrice(p, quote); err != nil {
			return fmt.Errorf("candidate %d: %w", k+1, err)
		}
		if quote.Cost.Cmp(s.Cost) < 0 {
			return fmt.Errorf("candidate %d is better", k+1)
		}
	}
	if !slices.ContainsFunc(quotes, func(quote proof.Solution) bool { return isAt(quote.Center, s.Center) && quote.Cost.Cmp(s.Cost) == 0 }) {
		return errors.New("the centre is no candidate with that cost")
	}
	return nil
}
