package solver

import (
	"slices"

	"saddle/solvers/internal/polytope"
)

// A search lists the pairs of vertices that have every label between them.
//
// It branches on which of the two has a label, after Audet, Hansen, Jaumard and Savard (2001), and gives a branch up
// when a face is empty. Unlike them it gives a vertex pair to one branch only, and lists the vertices of the faces it ends on.
type search struct {
	pair
	// found is told each pair, and goOn the share of the search that is done. Either may stop it.
	found func([2]polytope.Vertex) bool
	goOn  func(done float64) bool
	done  float64
}

// A branch is a face of each polytope. Both its lists go by a polytope's own labels.
type branch [2]struct {
	face   *polytope.Face
	status []polytope.Status
	// loose marks the labels that another branch has made tight, and that this one's vertices must therefore lack.
	loose []bool
	slack []float64
}

// run reports whether it came to the end.
func (s *search) run() bool {
	var b branch
	for player, p := range s.polytopes {
		b[player].face, b[player].status = p.Clone(), make([]polytope.Status, s.labels)
		b[player].loose, b[player].slack = make([]bool, s.labels), make([]float64, s.labels)
		b[player].face.Classify(b[player].status, b[player].slack)
	}
	return s.explore(b, 1)
}

func (b branch) clone() branch {
	for player, side := range b {
		b[player].face, b[player].status = side.face.Clone(), slices.Clone(side.status)
		b[player].loose, b[player].slack = slices.Clone(side.loose), slices.Clone(side.slack)
	}
	return b
}

// tighten makes a label tight for one player, and reports whether it can be.
func (b *branch) tighten(player, label int) bool {
	side := &b[player]
	side.status[label] = polytope.NeverTight
	if side.face.Tighten(label) {
		side.status[label] = polytope.AlwaysTight
	}
	side.face.Classify(side.status, side.slack)
	return side.status[label] == polytope.AlwaysTight
}

// explore searches a branch that is a given share of the whole. It uses the branch up.
func (s *search) explore(b branch, share float64) bool {
	for s.goOn(s.done) {
		label, forced, alive := s.choose(&b)
		switch {
		case !alive || forced >= 0 && !b.tighten(forced, s.labelIn(forced, label)):
			s.done += share
			return true
		case label < 0:
			s.done += share
			return s.list(b)
		case forced >= 0:
			continue
		}
		// The player who is further from the label tries first, since a failure settles it.
		first := 0
		if b[1].slack[s.labelIn(1, label)] > b[0].slack[label] {
			first = 1
		}
		tried, second := b.clone(), 1-first
		if tried.tighten(first, s.labelIn(first, label)) {
			share /= 2
			if !s.explore(tried, share) {
				return false
			}
			b[first].loose[s.labelIn(first, label)] = true
		} else {
			b = tried
		}
		if !b.tighten(second, s.labelIn(second, label)) {
			s.done += share
			return true
		}
	}
	return false
}

// choose returns a label that neither face has yet, or -1; and the only player who can have it, or -1.
// Of the labels that are open to both, it is the one that the vertices at hand miss by most.
func (s *search) choose(b *branch) (label, forced int, alive bool) {
	label, forced = -1, -1
	most := 0.0
	for k := range s.labels {
		other := s.labelIn(1, k)
		row, col := b[0].status[k], b[1].status[other]
		switch miss := b[0].slack[k] * b[1].slack[other]; {
		case row == polytope.AlwaysTight && b[0].loose[k], col == polytope.AlwaysTight && b[1].loose[other]:
			return -1, -1, false
		case row == polytope.AlwaysTight || col == polytope.AlwaysTight:
		case row == polytope.NeverTight && col == polytope.NeverTight:
			return -1, -1, false
		case row == polytope.NeverTight:
			label, forced = k, 1
		case col == polytope.NeverTight:
			label, forced = k, 0
		case forced < 0 && (label < 0 || miss > most):
			label, most = k, miss
		}
	}
	return label, forced, true
}

// list hands on every pair of the vertices of two faces that have all the labels between them.
func (s *search) list(b branch) bool {
	var vertices [2][]polytope.Vertex
	for player, side := range b {
		seen := map[polytope.Vertex]bool{}
		for v := range side.face.Vertices(side.status) {
			if !s.goOn(s.done) {
				return false
			}
			ours := !seen[v]
			for label, loose := range side.loose {
				ours = ours && (!loose || v[label] != polytope.Tight)
			}
			if ours {
				vertices[player], seen[v] = append(vertices[player], v), true
			}
		}
	}
	for _, x := range vertices[0] {
		for _, y := range vertices[1] {
			if !s.found([2]polytope.Vertex{x, y}) {
				return false
			}
		}
	}
	return true
}
