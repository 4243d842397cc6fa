package solver

import "saddle/solvers/internal/polytope"

// lemkeHowson hands on the ends of the shortest paths of Lemke and Howson (1964), for as long as it may go on.
//
// The paths for different labels differ greatly in length, so it tries them all with a cap on the pivots,
// and raises the cap until one ends (Codenotti, De Rossi and Pagan, 2008). In some games all are long, so
// it tries fewer labels each time.
func (p pair) lemkeHowson(found func([2]polytope.Vertex) bool, goOn func() bool) {
	for most, stride, ended := 8, 1, false; !ended && goOn(); most, stride = 4*most, 4*stride {
		for label := 0; label < p.labels && goOn(); label += stride {
			if end, ok := p.follow(label, most, goOn); ok {
				ended = true
				found(end)
			}
		}
	}
}

// follow starts at the two origins, and gives one label up. The label that it meets is then tight for both
// players, so the other player gives that one up; and so on, until the first is met again.
func (p pair) follow(missing, most int, goOn func() bool) (end [2]polytope.Vertex, ok bool) {
	faces := [2]*polytope.Face{p.polytopes[0].Clone(), p.polytopes[1].Clone()}
	side, label := 0, missing
	if missing >= p.rows {
		side = 1
	}
	for pivots := 0; pivots < most && goOn(); pivots++ {
		label = p.labelFrom(side, p.polytopes[side].Leave(faces[side], p.labelIn(side, label)))
		if label == missing {
			return [2]polytope.Vertex{p.polytopes[0].VertexOf(faces[0]), p.polytopes[1].VertexOf(faces[1])}, true
		}
		side = 1 - side
	}
	return end, false
}
