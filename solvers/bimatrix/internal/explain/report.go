package explain

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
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
		res.Notes = append(res.Notes, message.New("bimatrix.partial.count", "most", p.MostEquilibria()))
	default:
		res.Notes = append(res.Notes, message.New("bimatrix.partial.work", "side", limit.EnumeratedSide))
	}
	sets, all := convexSets(p, s)
	res.ConvexSets = sets
	if !all {
		res.Notes = append(res.Notes, message.New("bimatrix.partial.sets", "n", len(sets)))
	}
	return res
}

// convexSets puts the convex sets into words, and reports whether those are all.
func convexSets(p Problem, s Solution) (worded []api.ConvexSet, all bool) {
	sets, all := solver.ConvexSets(s.Equilibria)
	for _, set := range sets[:min(len(sets), limit.WordedMixes)] {
		var sides [2]message.Message
		for side, corners := range set.Corners {
			var mixes [][]*big.Rat
			for _, k := range corners {
				mixes = append(mixes, s.Equilibria[k].Mixes[side])
			}
			sides[side] = anyAverage(mixes, p.name(side))
		}
		against := message.New("bimatrix.set.against", "parts", sides[1:])
		says := message.New("bimatrix.set", "parts", []message.Message{sides[0], against})
		worded = append(worded, api.ConvexSet{Equilibria: set.Members, Says: says.InEnglish()})
	}
	return worded, all && len(worded) == len(sets)
}

// anyAverage says as plainly as it can which mixes are averages of some corners.
func anyAverage(corners [][]*big.Rat, name func(int) string) message.Message {
	var used []int
	var written []string
	for _, mix := range corners {
		used, written = append(used, payoff.Support(mix)...), append(written, present.Mix(mix, name))
	}
	arePure := len(used) == len(corners)
	slices.Sort(used)
	used = slices.Compact(used)
	switch {
	case len(corners) == 1:
		return message.New("bimatrix.set.one", "mix", written[0])
	case arePure:
		return message.New("bimatrix.set.any", "names", strings.Join(written, ", "))
	case len(used) > 2:
		const mostWritten = 8
		if len(written) > mostWritten {
			written = append(written[:mostWritten], "…")
		}
		return message.New("bimatrix.set.average", "n", len(corners), "mixes", strings.Join(written, "; "))
	}
	// The mixes of two strategies are an interval, of which the corners are the ends.
	a, b := name(used[0]), name(used[1])
	ends := []*big.Rat{corners[0][used[0]], corners[1][used[0]]}
	slices.SortFunc(ends, exact.Cmp)
	low, high := exact.Fraction(ends[0]), exact.Fraction(ends[1])
	switch {
	case high == "1":
		return message.New("bimatrix.set.atLeast", "a", a, "b", b, "low", low)
	case low == "0":
		return message.New("bimatrix.set.atMost", "a", a, "b", b, "high", high)
	}
	return message.New("bimatrix.set.between", "a", a, "b", b, "low", low, "high", high)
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
		b.WriteString("Also: " + set.Says.Text + "\n")
	}
	return b.String()
}

// sheet has a row for each equilibrium: both payoffs, and then every strategy's probability.
func sheet(p Problem, s Solution) present.Sheet {
	head := []any{message.New("sheet.equilibrium"), p.player(0), p.player(1)}
	for side := range 2 {
		for _, name := range p.names(side) {
			head = append(head, p.player(side)+": "+name)
		}
	}
	rows := [][]any{head}
	for k, e := range s.Equilibria {
		row := []any{exact.Int(k + 1)}
		for _, x := range slices.Concat(e.Payoffs[:], e.Mixes[0], e.Mixes[1]) {
			row = append(row, x)
		}
		rows = append(rows, row)
	}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma}
}
