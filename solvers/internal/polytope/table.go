package polytope

import (
	"math"
	"math/big"
	"slices"
)

// A table holds a dictionary's integers, row by row, each in the same number of words. It widens as they grow.
type table struct {
	cols, width int
	words       []uint64
	// det is the determinant of the basis, which is positive, and bits bounds the length of each entry.
	det  integer
	bits int
	// work is shared with its clones.
	work *int64
}

func newTable(entries []*big.Int, cols int) table {
	t := table{cols: cols, bits: 1, work: new(int64)}
	for _, x := range entries {
		t.bits = max(t.bits, x.BitLen())
	}
	t.width = t.bits/64 + 1
	for _, x := range entries {
		t.words = append(t.words, newInteger(x, t.width)...)
	}
	t.det = newInteger(big.NewInt(1), t.width)
	return t
}

func (t *table) clone() table {
	u := *t
	u.words = slices.Clone(t.words)
	return u
}

func (t *table) at(row, col int) integer { return t.words[(row*t.cols+col)*t.width:][:t.width] }

func (t *table) sign(row, col int) int { return t.at(row, col).sign() }

// estimate returns an entry over the determinant, roughly. It may guide a choice, but not settle a fact.
func (t *table) estimate(row, col int) float64 { return t.at(row, col).float() / t.det.float() }

// firstNonzero returns the first column, counted from 1, in which a row is not 0; or -1.
func (t *table) firstNonzero(row int) int {
	for col := 1; col < t.cols; col++ {
		if t.sign(row, col) != 0 {
			return col
		}
	}
	return -1
}

// compareRatios compares the entry in column num over minus that in column den, between two rows that are negative there.
func (t *table) compareRatios(a, b, num, den int) int {
	// Two floats that are this far apart, relative to their size, are in the order of the products that they stand for.
	const apart = 1e-12
	if t.width <= floatWords {
		x, y := t.at(b, num).float()*t.at(a, den).float(), t.at(a, num).float()*t.at(b, den).float()
		switch gap := apart * math.Abs(x); {
		case x-y > gap:
			return 1
		case y-x > gap:
			return -1
		case x == y && math.Abs(x) < 1<<53: // nothing was rounded
			return 0
		}
	}
	x, y := t.at(b, num).big(), t.at(a, num).big()
	return x.Mul(x, t.at(a, den).big()).Cmp(y.Mul(y, t.at(b, den).big()))
}

func (t *table) removeRow(row int) {
	t.words = slices.Delete(t.words, row*t.cols*t.width, (row+1)*t.cols*t.width)
}

func (t *table) removeCol(col int) {
	kept := t.words[:0]
	for row := range slices.Chunk(t.words, t.cols*t.width) {
		kept = append(append(kept, row[:col*t.width]...), row[(col+1)*t.width:]...)
	}
	t.words, t.cols = kept, t.cols-1
}

func (t *table) widen(width int) {
	words := make([]uint64, 0, len(t.words)/t.width*width)
	for x := range slices.Chunk(t.words, t.width) {
		words = integer(x).appendTo(words, width)
	}
	t.words, t.det, t.width = words, t.det.appendTo(nil, width), width
}

// pivot solves a row for the slack of a column, and puts the result into the other rows.
//
// An entry a becomes (a·p − b·c) / det, where p is the pivot, b is in its column and c in its row. The division is
// exact (Bareiss, 1968), so it is a multiplication by an inverse modulo 2^(64·width), and a shift (Jebelean, 1993).
func (t *table) pivot(row, col int) {
	twos := t.det.trailingZeros()
	if width := max(t.bits, t.det.bitLen(), 2*t.bits+3-t.det.bitLen()+twos)/64 + 1; width > t.width {
		t.widen(width)
	}
	*t.work += int64((len(t.words) + 32*t.width) * (t.width + 4))

	scratch := make(integer, 5*t.width)
	pivot, inverse := scratch[:t.width], scratch[t.width:][:t.width]
	p, b, sum := scratch[2*t.width:][:t.width], scratch[3*t.width:][:t.width], scratch[4*t.width:]
	copy(pivot, t.at(row, col))
	sum.setShifted(t.det, twos)
	inverse.setInverse(sum)
	// All signs turn with that of the pivot, to keep the determinant positive.
	negative := pivot.sign() < 0
	if negative {
		inverse.negate()
	}
	p.addProduct(pivot, inverse)
	inverse.negate()

	longest := t.det.bitLen()
	for i := range len(t.words) / t.width / t.cols {
		clear(b)
		b.addProduct(t.at(i, col), inverse)
		for j := range t.cols {
			a := t.at(i, j)
			if i != row && j != col {
				clear(sum)
				sum.addProduct(a, p)
				sum.addProduct(b, t.at(row, j))
				a.setShifted(sum, twos)
			}
			longest = max(longest, a.bitLen())
		}
		if negative {
			t.at(i, col).negate()
		}
	}
	copy(t.at(row, col), t.det)
	for j := range t.cols {
		if negative == (j == col) {
			t.at(row, j).negate()
		}
	}
	if negative {
		pivot.negate()
	}
	t.det, t.bits = pivot, longest
}
