// Package polytope walks the faces and vertices of a player's best-response polytope, exactly.
//
// Let C > 0 hold the opponent's payoffs, with a row for each of the player's strategies. The polytope is
// {x ≥ 0 : xC ≤ 1}. Each point but 0 is a mix, scaled so that the opponent's best reply earns 1. Each inequality has
// a label: the player's strategies come first, and then the opponent's. A label is tight where the player does
// not use that strategy, or where that one of the opponent's is a best reply (von Stengel, 2007).
package polytope

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
)

// A Face is the part of a polytope on which some labels are tight, with one of its vertices at hand.
//
// It is a dictionary of the simplex method, kept in integers (Edmonds, 1967): for each row,
// det·slack = entry 0 + the sum of the other entries times the slacks of their columns, which are 0 at the vertex.
type Face struct {
	// basic holds the label of each row, and free that of each column from the second on.
	basic, free []int
	table       table
}

// A Polytope is the face on which no label need be tight.
type Polytope struct {
	*Face
	own, labels int
}

// Work returns about how many multiplications of words all its faces have taken.
func (p Polytope) Work() int64 { return *p.table.work }

// New returns the polytope for the opponent's payoffs, of which more is better. They may be any numbers.
func New(payoffs [][]*big.Rat) Polytope {
	own, theirs := len(payoffs), len(payoffs[0])
	whole, _ := exact.CommonDenominator(slices.Concat(payoffs...))
	entries := make([]*big.Int, theirs*(own+1))
	for i := range own {
		// A constant that is added to all the replies to one strategy changes no best reply.
		row := whole[i*theirs:][:theirs]
		shift := new(big.Int).Sub(slices.MinFunc(row, (*big.Int).Cmp), big.NewInt(1))
		for j, x := range row {
			entries[j*(own+1)], entries[j*(own+1)+1+i] = big.NewInt(1), new(big.Int).Sub(shift, x)
		}
	}
	p := Polytope{Face: &Face{}, own: own, labels: own + theirs}
	p.table = newTable(entries, own+1)
	for label := range own + theirs {
		if label < own {
			p.free = append(p.free, label)
		} else {
			p.basic = append(p.basic, label)
		}
	}
	return p
}

// Clone returns a face that changes apart from this one.
func (f *Face) Clone() *Face {
	return &Face{slices.Clone(f.basic), slices.Clone(f.free), f.table.clone()}
}

// pivot exchanges the slack of a row for that of a column, counted from 1.
func (f *Face) pivot(row, col int) {
	f.table.pivot(row, col)
	f.basic[row], f.free[col-1] = f.free[col-1], f.basic[row]
}

// Reach goes to a vertex at which a label is tight, and reports whether there is one. If there is none it forgets the label.
func (f *Face) Reach(label int) bool {
	for stalled := false; !slices.Contains(f.free, label); {
		row := slices.Index(f.basic, label)
		if row < 0 || f.table.sign(row, 0) == 0 {
			return row >= 0
		}
		col := f.steepest(row)
		if stalled {
			col = f.leastLabel(row, -1)
		}
		if col < 0 {
			f.forget(row)
			return false
		}
		leaving := f.blocking(col, func(a, b int) bool { return a == row || b != row && f.basic[a] < f.basic[b] })
		stalled = f.table.sign(leaving, 0) == 0
		f.pivot(leaving, col)
	}
	return true
}

// Tighten is Reach, but then keeps to the face on which the label is tight.
func (f *Face) Tighten(label int) bool {
	if !f.Reach(label) {
		return false
	}
	if row := slices.Index(f.basic, label); row >= 0 && f.table.firstNonzero(row) > 0 {
		f.pivot(row, f.table.firstNonzero(row))
	}
	if col := slices.Index(f.free, label); col >= 0 {
		f.fix(col + 1)
	}
	return true
}

// fix keeps the slack of a column at 0.
func (f *Face) fix(col int) {
	f.free = slices.Delete(f.free, col-1, col)
	f.table.removeCol(col)
}

// steepest returns the column that lowers a row's slack about the fastest, or -1 if none does.
func (f *Face) steepest(row int) int {
	best, slope := -1, 0.0
	for col := 1; col <= len(f.free); col++ {
		if x := f.table.at(row, col).float(); x < slope {
			best, slope = col, x
		}
	}
	return best
}

// leastLabel returns the column with the least label of those in which a row has a given sign, or -1.
// Where pivots go nowhere, this choice keeps them from cycling (Bland, 1977).
func (f *Face) leastLabel(row, sign int) int {
	best := -1
	for col := 1; col <= len(f.free); col++ {
		if f.table.sign(row, col) == sign && (best < 0 || f.free[col-1] < f.free[best-1]) {
			best = col
		}
	}
	return best
}

// blocking returns the row whose slack runs out first as that of a column grows. The polytope is bounded, so there is one.
func (f *Face) blocking(col int, breaksTie func(a, b int) bool) int {
	best := -1
	for row := range f.basic {
		if f.table.sign(row, col) >= 0 {
			continue
		}
		if best < 0 {
			best = row
		} else if order := f.table.compareRatios(row, best, 0, col); order < 0 || order == 0 && breaksTie(row, best) {
			best = row
		}
	}
	return best
}

// forget drops a row that is tight nowhere on the face, and so bounds nothing.
func (f *Face) forget(row int) {
	f.basic = slices.Delete(f.basic, row, row+1)
	f.table.removeRow(row)
}
