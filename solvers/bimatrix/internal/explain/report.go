package explain

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(exact.Int(len(s.Equilibria)), exact.Notation{})
	res.Sense, res.Names, res.Complete = api.Sense(p.Minimize), p.source.Names.OrNil(), &s.Complete
	res.Equilibria, res.Proof = []api.Equilibrium{}, Proof{Complete: s.Complete}
	for k, beatenBy := range p.BeatenBy(s.Equilibria) {
		e := s.Equilibria[k]
		res.Equilibria = append(res.Equilibria, api.Equilibrium{
			Row: exact.Fractions(e.Mixes[0]), RowPayoff: e.Payoffs[0].RatString(),
			Col: exact.Fractions(e.Mixes[1]), ColPayoff: e.Payoffs[1].RatString(),
		})
		if beatenBy >= 0 {
			res.Equilibria[k].BeatenBy = &beatenBy
		}
	}
	res.Why = []message.Message{message.New("bimatrix.why.each")}
	switch {
	case s.Complete:
		res.Why = append(res.Why, message.New("bimatrix.why.complete"))
	case len(s.Equilibria) == p.MostEquilibria():
		res.Notes = append(res.Notes, message.New("bimatrix.partial.count", "most", p.MostEquilibria()).AsIncomplete())
	default:
		res.Notes = append(res.Notes, message.New("bimatrix.partial.work", "side", limit.EnumeratedSide).AsIncomplete())
	}
	sets, all := convexSets(p, s)
	res.ConvexSets = sets
	if !all {
		res.Notes = append(res.Notes, message.New("bimatrix.partial.sets", "n", len(sets)).AsIncomplete())
	}
	return res
}

// unproved says that the count of the equilibria rests on the search.
func unproved(s Solution) []message.Message {
	return []message.Message{message.New("bimatrix.unproved", "n", len(s.Equilibria))}
}

func restore(_ Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	if saved.Complete != nil && *saved.Complete != proved.Complete {
		return Solution{}, errors.New("the list is both complete and not")
	}
	s := Solution{Complete: proved.Complete}
	for _, e := range saved.Equilibria {
		numbers, ok := exact.ParseAll(slices.Concat([]string{e.RowPayoff, e.ColPayoff}, e.Row, e.Col))
		if !ok {
			return Solution{}, errors.New("a payoff or a probability is not a number")
		}
		mixes := [2][]*big.Rat{numbers[2:][:len(e.Row)], numbers[2+len(e.Row):]}
		s.Equilibria = append(s.Equilibria, proof.Equilibrium{Mixes: mixes, Payoffs: [2]*big.Rat(numbers)})
	}
	return s, nil
}

// worded writes an equilibrium's mixes and payoffs for people.
func (p Problem) worded(e proof.Equilibrium) (w Worded) {
	for side, mix := range e.Mixes {
		w.Mixes[side], w.Payoffs[side] = present.Mix(mix, p.name(side)), exact.Fraction(e.Payoffs[side])
	}
	return w
}

// also starts the line of a convex set.
const also = "Also: "

// writeText writes a line for each equilibrium, and one for each convex set.
func writeText(p Problem, s Solution) string {
	var b strings.Builder
	for k, beatenBy := range p.BeatenBy(s.Equilibria) {
		w, payoffs := p.worded(s.Equilibria[k]), exact.Fractions(s.Equilibria[k].Payoffs[:])
		b.WriteString(strconv.Itoa(k+1) + ". " + w.Mixes[0] + ", against " + w.Mixes[1] + ": " + strings.Join(payoffs, ", "))
		if beatenBy >= 0 {
			b.WriteString(" (" + strconv.Itoa(beatenBy+1) + " is better for both)")
		}
		b.WriteByte('\n')
	}
	sets, _ := convexSets(p, s)
	for _, set := range sets {
		b.WriteString(also + set.Says.Text + "\n")
	}
	return b.String()
}
