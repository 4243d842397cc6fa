package weber

import (
	"math"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/wide"
)

// A short decimal has fewer places than this. A short way is within ±2^shortBits, so that a double holds it and its length.
const places, shortBits = 19, 50

// A batch holds some points whose weights have the same places: each one's number, weight, way from the centre, and terms.
type batch struct {
	size                 int
	index, weights, x, y [256]int64
	terms                [sumCount][256]int64
}

// scan is add for every point, in machine words where those suffice.
func (l *lattice) scan(p proof.Problem) {
	sums, batches := new([places][sumCount]wide.Sum), [places]*batch{}
	flush := func(n int) {
		b := batches[n]
		l.fill(b)
		for k := range b.size {
			if b.terms[ones][k] == 0 {
				l.add(p, int(b.index[k]))
				b.weights[k] = 0
			}
		}
		for sum := range b.terms {
			sums[n][sum].AddAll(b.weights[:b.size], b.terms[sum][:])
		}
		b.size = 0
	}
	fits := max(l.origin[0].BitLen(), l.origin[1].BitLen(), l.anchor[0].BitLen(), l.anchor[1].BitLen()) < 62
	origin := [2]int64{l.origin[0].Int64(), l.origin[1].Int64()}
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
		if batches[-w.Form] == nil {
			batches[-w.Form] = &batch{}
		}
		b := batches[-w.Form]
		b.index[b.size], b.weights[b.size], b.x[b.size], b.y[b.size] = int64(k), w.Word, x, y
		b.size++
		if b.size == len(b.index) {
			flush(int(-w.Form))
		}
	}
	for n, b := range batches {
		if b == nil {
			continue
		}
		flush(n)
		for sum := range l.sums {
			l.sums[sum].Add(&l.sums[sum], sums[n][sum].Over(n))
		}
	}
}

// fill works out a batch's terms. Its two guesses must stand an exact test, or else the point's first term is 0.
//
//go:noinline
func (l *lattice) fill(b *batch) {
	anchor := [2]int64{l.anchor[0].Int64(), l.anchor[1].Int64()}
	for k := range b.size {
		x, y := b.x[k], b.y[k]
		ux, uy := l.guess(float64(x-anchor[0]), float64(y-anchor[1]))
		distance := int64(math.Sqrt(float64(x)*float64(x)+float64(y)*float64(y))) + 1
		b.terms[ones][k] = 1
		if wide.Square(ux, uy).Exceeds(wide.Square(length, 0)) || wide.Square(x, y).Exceeds(wide.Square(distance, 0)) {
			b.terms[ones][k] = 0
		}
		b.terms[distances][k], b.terms[pullsX][k], b.terms[pullsY][k] = distance, ux, uy
		b.terms[reaches][k] = wide.Dot(ux, uy, x, y).Shifted(lengthBits)
	}
}

// powers holds those of ten, and limits the greatest word that each may multiply.
var powers, limits = func() (powers, limits [places]int64) {
	for n, power := 0, int64(1); n < places; n, power = n+1, power*10 {
		powers[n], limits[n] = power, 1<<61/power
	}
	return powers, limits
}()

// floor returns a cell in units, rounded down. For one that is no short decimal it returns a word far from any origin.
func (l *lattice) floor(c plain.Cell) int64 {
	switch up := int(c.Form) - l.exponent; {
	case c.Word == 0 && c.Form < plain.Fraction:
		return 0
	case c.Form >= plain.Fraction || up <= -places || up >= places:
	case up < 0:
		return c.Word/powers[-up] + c.Word%powers[-up]>>63
	case -limits[up] < c.Word && c.Word < limits[up]:
		return c.Word * powers[up]
	}
	return math.MaxInt64
}
