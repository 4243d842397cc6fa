package tableau

// These two loops take most of the time. They are unrolled and kept out of line for the sake of WebAssembly.

// delayed is how many edges are added to a column at once.
const delayed = 4

// addMultiples adds a multiple of each edge to a column.
//
//go:noinline
func addMultiples(to []float64, edges *[delayed][]float64, factors *[delayed]float64) {
	p, q, r, s := factors[0], factors[1], factors[2], factors[3]
	e, f, g, h := edges[0][:len(to)], edges[1][:len(to)], edges[2][:len(to)], edges[3][:len(to)]
	k := 0
	for ; k+8 <= len(to); k += 8 {
		x := (*[8]float64)(to[k : k+8])
		a, b, c, d := (*[8]float64)(e[k:k+8]), (*[8]float64)(f[k:k+8]), (*[8]float64)(g[k:k+8]), (*[8]float64)(h[k:k+8])
		x[0] += float64(p*a[0]) + float64(q*b[0]) + (float64(r*c[0]) + float64(s*d[0]))
		x[1] += float64(p*a[1]) + float64(q*b[1]) + (float64(r*c[1]) + float64(s*d[1]))
		x[2] += float64(p*a[2]) + float64(q*b[2]) + (float64(r*c[2]) + float64(s*d[2]))
		x[3] += float64(p*a[3]) + float64(q*b[3]) + (float64(r*c[3]) + float64(s*d[3]))
		x[4] += float64(p*a[4]) + float64(q*b[4]) + (float64(r*c[4]) + float64(s*d[4]))
		x[5] += float64(p*a[5]) + float64(q*b[5]) + (float64(r*c[5]) + float64(s*d[5]))
		x[6] += float64(p*a[6]) + float64(q*b[6]) + (float64(r*c[6]) + float64(s*d[6]))
		x[7] += float64(p*a[7]) + float64(q*b[7]) + (float64(r*c[7]) + float64(s*d[7]))
	}
	for ; k < len(to); k++ {
		to[k] += float64(p*e[k]) + float64(q*f[k]) + (float64(r*g[k]) + float64(s*h[k]))
	}
}

// squares returns the sum of the squares of a column.
//
//go:noinline
func squares(column []float64) (sum float64) {
	for ; len(column) >= 4; column = column[4:] {
		a := (*[4]float64)(column)
		sum += float64(a[0]*a[0]) + float64(a[1]*a[1]) + (float64(a[2]*a[2]) + float64(a[3]*a[3]))
	}
	for _, x := range column {
		sum += float64(x * x)
	}
	return sum
}

// A batch adds multiples of columns to one, several at a time.
type batch struct {
	to      []float64
	columns [delayed][]float64
	factors [delayed]float64
	size    int
}

func (b *batch) add(column []float64, factor float64) {
	if factor == 0 {
		return
	}
	b.columns[b.size], b.factors[b.size] = column, factor
	b.size++
	if b.size == delayed {
		b.flush()
	}
}

func (b *batch) flush() {
	if b.size == 0 {
		return
	}
	for k := b.size; k < delayed; k++ {
		b.columns[k], b.factors[k] = b.columns[0], 0
	}
	addMultiples(b.to, &b.columns, &b.factors)
	b.size = 0
}

// carry moves the nearest multiple of the base from each low limb to the high one.
//
//go:noinline
func carry(low, high []float64) {
	const rounder = 3 << 51 * base // a sum with it has no bits below the base
	high = high[:len(low)]
	for k, x := range low {
		over := x + rounder - rounder
		low[k], high[k] = x-over, high[k]+float64(over*(1.0/base))
	}
}
