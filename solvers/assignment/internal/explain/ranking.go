package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A branch is the matchings that meet a constraint. Until it is solved, its loss is only a lower bound.
type branch struct {
	constraint
	loss  *big.Rat
	match []int
}

// ranking lists the next best matchings in order, by Murty's method (1968): the matchings of a branch,
// apart from its best, split into those that drop its first free cell, those that keep the first and drop
// the second, and so on. A branch is solved only when its bound says that it may be next.
//
// Of the hundreds of branches that are solved, few are listed. So they are verified by the scan, and those
// that are listed once more, as an answer is.
func ranking(p Problem, s Solution, _ api.Request, progress api.Progress) (any, error) {
	switch {
	case s.Violator != nil:
		return present.Refuse(message.New("assignment.needsFull")), nil
	case p.table.Len() > limit.RankingCells:
		return present.Refuse(message.New("limit.ranking", "most", limit.RankingCells)), nil
	}
	plans := []Plan{}
	branches := branch{loss: new(big.Rat), match: s.Match}.split()
	for len(branches) > 0 && len(plans) < limit.RankingDepth {
		next := 0
		for k, b := range branches {
			if order := b.loss.Cmp(branches[next].loss); order < 0 || order == 0 && b.match != nil && branches[next].match == nil {
				next = k
			}
		}
		b := branches[next]
		branches = slices.Delete(branches, next, next+1)
		listed, verify := b.match != nil, proof.VerifyByScan
		if listed {
			verify = proof.VerifyFast
		}
		match, err := solveUnder(p, b.constraint, verify)
		switch {
		case err != nil:
			return nil, err
		case listed:
			plans, branches = append(plans, *p.plan(match, s)), append(branches, b.split()...)
			progress.Report("explain", float64(len(plans))/limit.RankingDepth)
		case match != nil:
			b.match, b.loss = match, exact.Abs(exact.Sub(p.total(match), s.Total))
			branches = append(branches, b)
		}
	}
	return Ranking{plans}, nil
}

// split divides the matchings of a solved branch, apart from its best.
func (b branch) split() (parts []branch) {
	fixed := slices.Clone(b.fixed)
	for i, j := range b.match {
		if cell := [2]int{i, j}; j >= 0 && !slices.Contains(b.fixed, cell) {
			parts = append(parts, branch{constraint: constraint{slices.Clip(fixed), append(slices.Clip(b.banned), cell)}, loss: b.loss})
			fixed = append(fixed, cell)
		}
	}
	return parts
}
