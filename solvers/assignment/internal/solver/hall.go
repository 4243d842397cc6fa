package solver

import (
	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/lists"
)

// largestMatching extends the allowed pairs of a matching by augmenting paths. It returns a full matching,
// or else a Hall violator: everything that an unmatched row can reach, which is as short of partners as any group.
func (c *costs) largestMatching(start []int) ([]int, *proof.HallViolator) {
	mate := Unmatched(c.n)
	for i, j := range start {
		if c.allowed(i, j) {
			mate[i] = j
		}
	}
	owner := lists.Invert(mate, c.m)
	// What a failed search reached can never lead to a free column, so it stays marked.
	from := Unmatched(c.m)
	var members []int
	for root := range c.n {
		if mate[root] >= 0 {
			continue
		}
		queue, reached, free := []int{root}, []int(nil), -1
		for head := 0; head < len(queue) && free < 0; head++ {
			for j := 0; j < c.m && free < 0; j++ {
				if from[j] >= 0 || !c.allowed(queue[head], j) {
					continue
				}
				from[j], reached = queue[head], append(reached, j)
				if owner[j] < 0 {
					free = j
				} else {
					queue = append(queue, owner[j])
				}
			}
		}
		if free < 0 {
			members = append(members, queue...)
			continue
		}
		for j := free; j >= 0; {
			i := from[j]
			owner[j], mate[i], j = i, j, mate[i]
		}
		for _, j := range reached {
			from[j] = -1
		}
	}
	if members == nil {
		return mate, nil
	}
	isMember := flags(members, c.n)
	return nil, &proof.HallViolator{
		Members:  lists.Where(c.n, func(i int) bool { return isMember[i] }),
		Partners: lists.Where(c.m, func(j int) bool { return from[j] >= 0 }),
	}
}
