package assignment

import (
	"math/big"
	"slices"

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
func ranking(p Problem, s Solution, _ api.Request, progress api.Progress) (any, error) {
	switch {
	case s.Crowd != nil:
		return present.Refuse(message.New("assignment.needsFull")), nil
	case p.table.Cells.Len() > limit.RankingCells:
		return present.Refuse(message.New("limit.ranking", "most", limit.RankingCells)), nil
	}
	plans := []*plan{}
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
		if b.match != nil {
			plans, branches = append(plans, p.plan(b.match, s)), append(branches, b.split()...)
			progress.Report("explain", float64(len(plans))/limit.RankingDepth)
			continue
		}
		var err error
		b.match, err = solveUnder(p, b.constraint)
		if err != nil {
			return nil, err
		} else if b.match != nil {
			b.loss = exact.Abs(exact.Sub(p.total(b.match), s.Total))
			branches = append(branches, b)
		}
	}
	return map[string]any{"plans": plans}, nil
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
