package weber

import (
	"math"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/wide"
)

// A short decimal has fewer places than this. A short way is within ±2^shortBits, so that a double holds it and its length.
const places, shortBits = 19, 50

// scan is add for every point, in machine words where those suffice.
func (l *lattice) scan(p proof.Problem) {
	sums := new([places][sumCount]wide.Sum)
	fits := max(l.origin[0].BitLen(), l.origin[1].BitLen(), l.anchor[0].BitLen(), l.anchor[1].BitLen()) < 62
	origin, anchor := [2]int64{l.origin[0].Int64(), l.origin[1].Int64()}, [2]int64{l.anchor[0].Int64(), l.anchor[1].Int64()}
	for k := range p.Points.Rows {
		w := plain.Cell{Word: 1}
		if p.Weights.Rows > 0 {
			w = p.Weights.Cell(k)
		}
		x, y := l.floor(p.Points.Cell(2*k))-origin[0], l.floor(p.Points.Cell(2*k+1))-origin[1]
		if !fits || uint16(-w.Form) >= places || w.Word < 0 || uint64(x+1<<shortBits)|uint64(y+1<<shortBits) >= 2<<shortBits {
			l.add(p, k)
			continue
		}
		ux, uy := l.guess(float64(x-anchor[0]), float64(y-anchor[1]))
		distance := int64(math.Sqrt(float64(x)*float64(x)+float64(y)*float64(y))) + 1
		// The two guesses must stand an exact test.
		if wide.Dot(ux, uy, ux, uy).Exceeds(wide.Dot(length, 0, length, 0)) || wide.Dot(x, y, x, y).Exceeds(wide.Dot(distance, 0, distance, 0)) {
			l.add(p, k)
			continue
		}
		own := &sums[-w.Form]
		own[ones].Add(w.Word, 1)
		own[distances].Add(w.Word, distance)
		own[pullsX].Add(w.Word, ux)
		own[pullsY].Add(w.Word, uy)
		own[reaches].Add(w.Word, wide.Dot(ux, uy, x, y).Shifted(lengthBits))
	}
	for n := range sums {
		for sum := range l.sums {
			l.sums[sum].Add(&l.sums[sum], sums[n][sum].Over(n))
		}
	}
}

// floor returns a cell in units, rounded down. For one that is no short decimal it returns a word far from any origin.
func (l *lattice) floor(c plain.Cell) int64 {
	switch up := int(c.Form) - l.exponent; {
	case c.Word == 0 && c.Form < plain.Fraction:
		return 0
	case c.Form >= plain.Fraction || up <= -places || up >= places:
	case up < 0:
		power := int64(math.Pow10(-up))
		return c.Word/power + c.Word%power>>63
	case math.Abs(float64(c.Word))*math.Pow10(up) < 1<<61:
		return c.Word * int64(math.Pow10(up))
	}
	return math.MaxInt64
}
