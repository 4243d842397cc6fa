package tableau

import (
	"math"
	"math/big"
	"slices"
)

const (
	// LimbBits is the length of a limb. A float holds a sum of 128 products of two limbs exactly.
	LimbBits = 24
	// MostPlaces keeps every number within the range of the floats that the pivots are chosen by.
	MostPlaces = 40 * LimbBits

	base = 1 << LimbBits
)

// limbs is the arithmetic of long fixed-point numbers. An entry is a sum of whole floats times powers of the base.
//
// Limbs of the same power lie together in a plane. So a multiple of a column is added by the loop that floats use,
// once for each pair of limbs, and the carries wait until the column is needed.
type limbs struct {
	height int
	// point is the plane of the units. Those before it hold the fraction.
	point  int
	planes [][]float64
	used   []int // by column: how many planes may be other than zero
	buffer []float64
	// edge, gathered and factors are single columns, for the pivot's column, a row, and the pivot's row over the pivot.
	edge, gathered, factors *limbs
}

func newLimbs(m, n, point int, payoff func(i, j int) *big.Int) *limbs {
	l := &limbs{point: point}
	l.reshape(m+1, n+1)
	l.plane(point, 0)
	var digits []float64
	for j := range n {
		for i := range m {
			digits = appendDigits(digits[:0], payoff(i, j))
			l.set(i, j, digits)
		}
	}
	return l
}

func (l *limbs) reshape(height, width int) {
	single := func(height int) *limbs {
		return &limbs{height: height, point: l.point, used: []int{0}, buffer: make([]float64, height)}
	}
	l.height, l.used, l.buffer = height, slices.Repeat([]int{len(l.planes)}, width), make([]float64, height)
	l.edge, l.gathered, l.factors = single(height), single(width), single(width)
}

// appendDigits appends the limbs of x, lowest first. They all have its sign.
func appendDigits(digits []float64, x *big.Int) []float64 {
	bytes := x.FillBytes(make([]byte, (x.BitLen()+LimbBits-1)/LimbBits*3))
	for k := len(bytes); k > 0; k -= 3 {
		digits = append(digits, float64(x.Sign()*(int(bytes[k-3])<<16|int(bytes[k-2])<<8|int(bytes[k-1]))))
	}
	return digits
}

// plane returns limb t of each entry of a column, and counts it as used.
func (l *limbs) plane(t, j int) []float64 {
	for len(l.planes) <= t {
		l.planes = append(l.planes, make([]float64, l.height*len(l.used)))
	}
	l.used[j] = max(l.used[j], t+1)
	return l.planes[t][j*l.height:][:l.height]
}

// set replaces an entry.
func (l *limbs) set(i, j int, digits []float64) {
	for _, plane := range l.planes[:l.used[j]] {
		plane[j*l.height+i] = 0
	}
	for t, digit := range digits {
		l.plane(t, j)[i] = digit
	}
}

// digits puts the limbs of entry i of a single column into a buffer, without leading zeros.
func (l *limbs) digits(i int, buffer []float64) []float64 {
	buffer, length := buffer[:0], 0
	for t, plane := range l.planes[:l.used[0]] {
		buffer = append(buffer, plane[i])
		if plane[i] != 0 {
			length = t + 1
		}
	}
	return buffer[:length]
}

func (l *limbs) clear(j int) {
	for t := range l.used[j] {
		clear(l.plane(t, j))
	}
	l.used[j] = 0
}

// carry brings each limb of a column within half the base.
func (l *limbs) carry(j int) {
	for t := 0; t < l.used[j]; t++ {
		if low := l.plane(t, j); t+1 < l.used[j] || squares(low) > base*base/4 {
			carry(low, l.plane(t+1, j))
		}
	}
	for l.used[j] > 0 && squares(l.plane(l.used[j]-1, j)) == 0 {
		l.used[j]--
	}
}

func (l *limbs) column(j int) []float64 {
	l.carry(j)
	clear(l.buffer)
	sum := batch{to: l.buffer}
	for t := range l.used[j] {
		sum.add(l.plane(t, j), math.Ldexp(1, LimbBits*(t-l.point)))
	}
	sum.flush()
	return l.buffer
}

// gather copies a row into gathered.
func (l *limbs) gather(i int) {
	l.gathered.clear(0)
	for t, plane := range l.planes {
		to := l.gathered.plane(t, 0)
		for j := range to {
			to[j] = plane[j*l.height+i]
		}
	}
}

func (l *limbs) row(i int, buffer []float64) {
	l.gather(i)
	copy(buffer, l.gathered.column(0))
}

// addProduct adds a single column, times a number, over base^shift, to column j.
func (l *limbs) addProduct(j int, x *limbs, digits []float64, shift int) {
	if len(digits) == 0 {
		return
	}
	// The lowest plane also takes, rounded, all the products that fall below it.
	sum, tail := batch{to: l.plane(0, j)}, 0.0
	for a := range shift + 1 {
		tail = float64(tail / base)
		if a < len(digits) {
			tail += digits[a]
		}
		if shift-a < x.used[0] {
			sum.add(x.planes[shift-a], tail)
		}
	}
	sum.flush()
	for t := 1; t+shift < len(digits)+x.used[0]-1; t++ {
		sum.to = l.plane(t, j)
		for a := max(0, t+shift-x.used[0]+1); a < min(len(digits), t+shift+1); a++ {
			sum.add(x.planes[t+shift-a], digits[a])
		}
		sum.flush()
	}
}

// round makes a single column fit to be multiplied: its limbs small and whole.
func (l *limbs) round() {
	lowest := l.plane(0, 0)
	for i, x := range lowest {
		lowest[i] = math.RoundToEven(x)
	}
	l.carry(0)
}

func (l *limbs) pivot(leave, enter int) {
	l.edge.clear(0)
	for t := range l.used[enter] {
		copy(l.edge.plane(t, 0), l.plane(t, enter))
	}
	l.edge.round()
	pivot := new(big.Int)
	for _, digit := range slices.Backward(l.edge.digits(leave, nil)) {
		pivot.Add(pivot.Lsh(pivot, LimbBits), big.NewInt(int64(digit)))
	}

	// The variable that leaves takes over the column: so far it is only in its own row, as −1.
	l.gather(leave)
	l.clear(enter)
	l.gathered.set(enter, 0, append(make([]float64, l.point), -1))
	l.gathered.round()
	shift := l.gathered.used[0]
	inverse := new(big.Int).Lsh(big.NewInt(-1), uint(LimbBits*(l.point+shift)))
	l.factors.clear(0)
	l.factors.addProduct(0, l.gathered, appendDigits(nil, inverse.Quo(inverse, pivot)), shift)
	l.factors.round()

	var digits []float64
	for j := range l.used {
		digits = l.factors.digits(j, digits)
		l.addProduct(j, l.edge, digits, l.point)
		l.set(leave, j, digits)
	}
}

func (l *limbs) rewrite(height int, change func(entries []float64, one float64)) {
	for t, plane := range l.planes {
		one := 0.0
		if t == l.point {
			one = 1
		}
		change(plane, one)
	}
	l.reshape(height, len(l.planes[0])/height)
}
