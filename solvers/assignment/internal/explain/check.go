package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// checkPotentials judges the contest's output. As bribes, potentials must be non-negative integers.
func checkPotentials(p Problem, s Solution, numbers []*big.Rat, bribes bool) api.Verdict {
	t := p.table
	theirs := Solution{Solution: proof.Solution{Row: numbers[:t.Rows], Col: numbers[t.Rows:]}}
	names, u, v := p.source.Names, "u", "v"
	if p.contest && !p.minimize {
		u, v = "BR", "BC"
	}
	for k, x := range numbers {
		name, place, spare := u+"["+names.Row(k)+"]", [2]int{k, -1}, t.Rows > t.Cols
		if k >= t.Rows {
			name, place, spare = v+"["+names.Col(k-t.Rows)+"]", [2]int{-1, k - t.Rows}, t.Cols > t.Rows
		}
		switch {
		case x.Sign() < 0 && (bribes || spare && !p.minimize):
			return api.Reject(message.New("assignment.check.negative", "name", name, "value", x).BrokenRule(), place)
		case x.Sign() > 0 && spare && p.minimize:
			return api.Reject(message.New("assignment.check.positive", "name", name, "value", x).BrokenRule(), place)
		case bribes && !x.IsInt():
			return api.Reject(message.New("assignment.check.fraction", "name", name, "value", x).BrokenRule(), place)
		}
	}
	i, j, found := p.uncovered(theirs)
	if !found {
		return compareTotals(exact.Sum(numbers), s)
	}
	cell, sum := exact.Apart(t.At(i, j), exact.Add(theirs.Row[i], theirs.Col[j]))
	why := message.New("assignment.check.uncovered", "u", u, "v", v, "i", names.Row(i), "j", names.Col(j), "cell", cell, "sum", sum).BrokenRule()
	swapped := Solution{Solution: proof.Solution{Row: numbers[t.Cols:], Col: numbers[:t.Cols]}}
	if _, _, found := p.uncovered(swapped); !found && exact.Sum(numbers).Cmp(s.Total) == 0 {
		why = message.New("assignment.check.swappedLines", "parts", []message.Message{why}, "u", u, "v", v).BrokenRule()
	}
	return api.Reject(why, [2]int{i, j})
}

// uncovered returns the first cell that some potentials do not bound.
func (p Problem) uncovered(potentials Solution) (i, j int, found bool) {
	for k := range p.nearlyTight(potentials, -1) {
		if at := p.table.Place(k); p.slack(potentials, at[0], at[1]).Sign() < 0 {
			return at[0], at[1], true
		}
	}
	return 0, 0, false
}

func compareTotals(total *big.Rat, s Solution) api.Verdict {
	if total.Cmp(s.Total) == 0 {
		return api.Accept(message.New("answer.optimal", "total", total))
	}
	theirs, best := exact.Apart(total, s.Total)
	return api.Suboptimal(message.New("assignment.check.total", "total", theirs, "best", best).
		InPractice(message.New("practice.wrong.total", "total", theirs)))
}

// checkNumbered judges each row's column, counted from first. Where rows must be left over, theirs is first − 1
// or, as in the steps, a dummy after the last.
func checkNumbered(p Problem, s Solution, columns []*big.Rat, first int) api.Verdict {
	var pairs [][2]int
	for i, x := range columns {
		if !p.isColumn(x, first) {
			return api.Reject(message.New("answer.noColumn", "name", x).BrokenRule(), [2]int{i, -1})
		}
		if j := int(x.Num().Int64()) - first; 0 <= j && j < p.table.Cols {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	return checkMatching(p, s, pairs, false)
}

func (p Problem) isColumn(x *big.Rat, first int) bool {
	least, end := first, first+p.table.Cols
	if p.tall() {
		least, end = first-1, first+p.table.Rows
	}
	return x.IsInt() && x.Cmp(exact.Int(least)) >= 0 && x.Cmp(exact.Int(end)) < 0
}

// checkPlan judges cells that were listed, each perhaps with its value, or marked with 1 in a table.
func checkPlan(p Problem, s Solution, plan answer.Plan) api.Verdict {
	t, names, one := p.whole, p.source.Names, exact.Int(1)
	var pairs, spare [][2]int
	for _, entry := range plan.Entries {
		i, j := entry.Ends[0], entry.Ends[1]
		if i == t.Rows || j == t.Cols {
			if slices.ContainsFunc(entry.Numbers, func(n answer.Number) bool { return !n.Is(one) }) {
				return api.Reject(message.New("assignment.check.load").BrokenRule())
			}
			spare = append(spare, entry.Ends)
			continue
		}
		if entry.IsAmount && entry.Numbers != nil && entry.Numbers[0].X.Sign() == 0 {
			continue
		}
		for _, n := range entry.Numbers {
			if !t.IsMissing(i, j) && !n.Is(t.At(i, j)) && (!entry.IsAmount || !n.Is(one)) {
				why := message.New("answer.falseValue", "row", names.Row(i), "col", names.Col(j), "value", t.At(i, j), "said", n.X).BrokenRule()
				return api.Reject(why, entry.Ends)
			}
		}
		pairs = append(pairs, entry.Ends)
	}
	isTaken := [2]map[int]bool{{}, {}}
	for _, pair := range pairs {
		isTaken[0][pair[0]], isTaken[1][pair[1]] = true, true
	}
	for _, ends := range spare {
		for side, name := range [2]func(int) string{names.Row, names.Col} {
			if isTaken[side][ends[side]] {
				return api.Reject(message.New("answer.notLeftOver", "name", name(ends[side])).BrokenRule())
			}
		}
	}
	for _, load := range plan.Loads {
		if !load.Most.Is(one) || load.Used.Is(one) != isTaken[load.Side][load.Index] || !load.Used.Is(one) && load.Used.X.Sign() != 0 {
			return api.Reject(message.New("assignment.check.load").BrokenRule())
		}
	}
	return checkMatching(p, s, pairs, spare != nil)
}

// checkMatching judges a list of cells. Where there is no full plan, it must be said to be a partial one.
func checkMatching(p Problem, s Solution, pairs [][2]int, isPartial bool) api.Verdict {
	names := p.source.Names
	match, owner := solver.Unmatched(p.table.Rows), solver.Unmatched(p.table.Cols)
	for _, pair := range pairs {
		switch i, j := pair[0], pair[1]; {
		case match[i] >= 0:
			why := message.New("assignment.check.rowTwice", "row", names.Row(i), "a", names.Col(match[i]), "b", names.Col(j)).BrokenRule()
			return api.Reject(why, [2]int{i, match[i]}, pair)
		case owner[j] >= 0:
			why := message.New("assignment.check.colTwice", "col", names.Col(j), "a", names.Row(owner[j]), "b", names.Row(i)).BrokenRule()
			return api.Reject(why, [2]int{owner[j], j}, pair)
		case p.whole.IsMissing(i, j):
			return api.Reject(message.New("assignment.check.forbidden", "row", names.Row(i), "col", names.Col(j)).BrokenRule(), pair)
		default:
			match[i], owner[j] = j, i
		}
	}
	tooBad := checkWorst(p, s, pairs)
	if s.Violator != nil {
		isBest := tooBad == nil && len(pairs) == len(p.pairs(s.Match)) && p.total(match).Cmp(s.Total) == 0
		return present.PartialVerdict(isPartial && isBest, whyInfeasible(p, s.Violator))
	}
	if need := min(len(match), len(owner)); len(pairs) < need {
		place := [2]int{slices.Index(match, -1), -1}
		if p.tall() {
			place = [2]int{-1, slices.Index(owner, -1)}
		}
		return api.Reject(message.New("assignment.check.few", "found", len(pairs), "need", need).BrokenRule(), place)
	}
	if tooBad != nil {
		return *tooBad
	}
	total := p.total(match)
	if total.Cmp(s.Total) == 0 {
		return compareTotals(total, s)
	}
	better := improve(p, match, s.Match)
	var cells [][2]int
	var moves []int
	for i, j := range better {
		if j != match[i] {
			moves = append(moves, i)
			if j >= 0 {
				cells = append(cells, [2]int{i, j})
			}
		}
	}
	move := func(i int) string {
		if better[i] < 0 {
			return names.Row(i) + " → ∅"
		}
		return names.Row(i) + " → " + names.Col(better[i])
	}
	theirs, best := exact.Apart(total, s.Total)
	why := message.New("assignment.check.swap", "total", theirs, "best", best,
		"moves", message.List(moves, move), "better", p.total(better)).
		InPractice(message.New("practice.wrong.total", "total", theirs))
	return api.Suboptimal(why, cells...)
}

// checkWorst objects to the first pair that is worse than the best matching's worst cell, if that is the objective.
func checkWorst(p Problem, s Solution, pairs [][2]int) *api.Verdict {
	for _, pair := range pairs {
		if i, j := pair[0], pair[1]; p.table.IsMissing(i, j) {
			names := p.source.Names
			return new(api.Suboptimal(present.TooBad(names.Row(i)+" → "+names.Col(j), p.whole.At(i, j), s.worst), pair))
		}
	}
	return nil
}

// improve returns a matching that is better than a worse one and near it. Where it differs from the
// best there are separate cycles and paths, at least one of which is a gain; it takes the shortest such.
func improve(p Problem, match, best []int) []int {
	owner, bestOwner := lists.Invert(match, p.table.Cols), lists.Invert(best, p.table.Cols)
	seen := make([]bool, len(match))
	var shortest []int
	for start := range match {
		var rows []int
		gain := new(big.Rat)
		for stack := []int{start}; len(stack) > 0; {
			i := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if i < 0 || seen[i] {
				continue
			}
			seen[i], rows = true, append(rows, i)
			if j := match[i]; j >= 0 {
				gain, stack = exact.Add(gain, p.table.At(i, j)), append(stack, bestOwner[j])
			}
			if j := best[i]; j >= 0 {
				gain, stack = exact.Sub(gain, p.table.At(i, j)), append(stack, owner[j])
			}
		}
		if gain.Sign() == p.sign().Sign() && (shortest == nil || len(rows) < len(shortest)) {
			shortest = rows
		}
	}
	better := slices.Clone(match)
	for _, i := range shortest {
		better[i] = best[i]
	}
	return better
}
