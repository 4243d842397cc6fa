package solver

import "saddle/solvers/internal/polytope"

// A pair is both players' best-response polytopes. Its labels are those of the row player's: the rows, and then the columns.
// Two vertices, one of each, are an extreme equilibrium if every label is tight at one of them, unless both are the origin.
type pair struct {
	polytopes    [2]polytope.Polytope
	rows, labels int
}

func newPair(g Game) pair {
	polytopes := [2]polytope.Polytope{polytope.New(g.Gains[1].Transposed()), polytope.New(g.Gains[0].Transposed())}
	return pair{polytopes, g.Size(0), g.Size(0) + g.Size(1)}
}

// labelIn turns a label into that of one player's polytope, and labelFrom turns it back.
func (p pair) labelIn(side, label int) int   { return (label + side*(p.labels-p.rows)) % p.labels }
func (p pair) labelFrom(side, label int) int { return (label + side*p.rows) % p.labels }

func (p pair) work() int64 { return p.polytopes[0].Work() + p.polytopes[1].Work() }
