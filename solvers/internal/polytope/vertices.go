package polytope

import (
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
)

// A Vertex has a byte for each label of a polytope: Tight, or 0.
type Vertex string

// Tight marks a label that is tight.
const Tight = 1

// Vertices yields each vertex of a face, given the labels that are tight all over it. It yields a degenerate vertex
// once for each of its bases that a lexicographic perturbation keeps.
func (f *Face) Vertices(status []Status) iter.Seq[Vertex] {
	return func(yield func(Vertex) bool) {
		order := slices.Clone(f.basic)
		seen := map[string]bool{string(f.mark(len(status))): true}
		for stack := []*Face{f}; len(stack) > 0; {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if !yield(at.vertex(status)) {
				return
			}
			for col := 1; col <= len(at.free); col++ {
				row, basis := at.leaving(col, order), at.mark(len(status))
				basis[at.free[col-1]], basis[at.basic[row]] = 0, Tight
				if !seen[string(basis)] {
					seen[string(basis)] = true
					stack = append(stack, at.Clone())
					stack[len(stack)-1].pivot(row, col)
				}
			}
		}
	}
}

// mark returns the labels of the columns, which tell one basis from another.
func (f *Face) mark(labels int) []byte {
	marks := make([]byte, labels)
	for _, label := range f.free {
		marks[label] = Tight
	}
	return marks
}

func (f *Face) vertex(status []Status) Vertex {
	marks := f.mark(len(status))
	for label, s := range status {
		if s == AlwaysTight {
			marks[label] = Tight
		}
	}
	for row, label := range f.basic {
		if f.table.sign(row, 0) == 0 {
			marks[label] = Tight
		}
	}
	return Vertex(marks)
}

// leaving is blocking with no ties: the inequalities of the labels in order are loosened by ε, ε², and so on.
// They must have been those of the rows at the start.
func (f *Face) leaving(col int, order []int) int {
	return f.blocking(col, func(a, b int) bool {
		for _, label := range order {
			if label == f.basic[a] || label == f.basic[b] {
				return label == f.basic[b]
			}
			if at := slices.Index(f.free, label); at >= 0 {
				if sign := f.table.compareRatios(a, b, at+1, col); sign != 0 {
					return sign > 0
				}
			}
		}
		return false
	})
}

// Leave goes along the edge on which a tight label comes loose, in a face that has been only this way from the
// polytope's origin. It returns the label that becomes tight.
func (p Polytope) Leave(f *Face, label int) int {
	col := slices.Index(f.free, label) + 1
	f.pivot(f.leaving(col, p.basic), col)
	return f.free[col-1]
}

// VertexOf returns the vertex at hand in such a face.
func (p Polytope) VertexOf(f *Face) Vertex { return f.vertex(make([]Status, p.labels)) }

// Mix returns the mix at a vertex, or nil for the origin.
func (p Polytope) Mix(v Vertex) []*big.Rat {
	f := p.Clone()
	for label := range p.own {
		if v[label] == Tight {
			f.Tighten(label)
		}
	}
	// Each equation takes out one unknown. The dictionaries on the way need not be feasible.
	for row, label := range p.basic {
		if col := f.table.firstNonzero(row); v[label] == Tight && col > 0 {
			f.pivot(row, col)
			f.Tighten(label)
		}
	}
	weights, sum := slices.Repeat([]*big.Int{new(big.Int)}, p.own), new(big.Int)
	for row, label := range f.basic {
		if label < p.own {
			weights[label] = f.table.at(row, 0).big()
			sum.Add(sum, weights[label])
		}
	}
	if sum.Sign() == 0 {
		return nil
	}
	return exact.Over(weights, sum)
}

// CompareMixes puts a mix first if it gives more to the first strategy on which two differ.
func CompareMixes(a, b []*big.Rat) int { return slices.CompareFunc(b, a, exact.Cmp) }
