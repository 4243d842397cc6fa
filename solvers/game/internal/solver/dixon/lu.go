package dixon

import "math/big"

// An lu is a matrix modulo p, with its rows reordered, as a unit lower triangle times an upper triangle.
type lu struct {
	p       int64
	rows    [][]int32 // both triangles together
	order   []int     // the original row in each place
	inverse []int64   // of the diagonal
}

// factor reports whether the matrix is invertible. It works a column at a time (Doolittle),
// so that each entry is one dot product and one remainder.
func (f *lu) factor(n int, p int64, row func(i int) []int32) bool {
	*f = lu{p: p, rows: make([][]int32, n), order: make([]int, n), inverse: make([]int64, n)}
	for i := range n {
		f.rows[i], f.order[i] = append([]int32(nil), row(i)...), i
	}
	column := make([]int32, n)
	for j := range n {
		pivot := -1
		for i, r := range f.rows {
			known := min(i, j)
			column[i] = int32((int64(r[j]) - dot(r[:known], column)) % p)
			r[j] = column[i]
			if i >= j && pivot < 0 && r[j] != 0 {
				pivot = i
			}
		}
		if pivot < 0 {
			return false
		}
		f.rows[j], f.rows[pivot], f.order[j], f.order[pivot] = f.rows[pivot], f.rows[j], f.order[pivot], f.order[j]
		f.inverse[j] = new(big.Int).ModInverse(big.NewInt(int64(f.rows[j][j])+p), big.NewInt(p)).Int64()
		for _, r := range f.rows[j+1:] {
			r[j] = int32(int64(r[j]) * f.inverse[j] % p)
		}
	}
	return true
}

// solve returns x with A·x = b modulo p, each entry between −p/2 and p/2.
func (f *lu) solve(b func(i int) int64) []int32 {
	x := make([]int32, len(f.rows))
	for i, r := range f.rows {
		x[i] = int32((b(f.order[i]) - dot(r[:i], x)) % f.p)
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] = int32(balance((int64(x[i])-dot(f.rows[i][i+1:], x[i+1:]))%f.p*f.inverse[i], f.p))
	}
	return x
}

// dot returns the sum of a[k]·b[k] over a. It is unrolled and kept out of line for the sake of WebAssembly.
//
//go:noinline
func dot(a, b []int32) (sum int64) {
	b = b[:len(a)]
	k := 0
	for ; k+16 <= len(a); k += 16 {
		x, y := (*[16]int32)(a[k:k+16]), (*[16]int32)(b[k:k+16])
		sum += dot4((*[4]int32)(x[:]), (*[4]int32)(y[:])) + dot4((*[4]int32)(x[4:]), (*[4]int32)(y[4:])) +
			dot4((*[4]int32)(x[8:]), (*[4]int32)(y[8:])) + dot4((*[4]int32)(x[12:]), (*[4]int32)(y[12:]))
	}
	for ; k+4 <= len(a); k += 4 {
		sum += dot4((*[4]int32)(a[k:k+4]), (*[4]int32)(b[k:k+4]))
	}
	for ; k < len(a); k++ {
		sum += int64(a[k]) * int64(b[k])
	}
	return sum
}

func dot4(x, y *[4]int32) int64 {
	return int64(x[0])*int64(y[0]) + int64(x[1])*int64(y[1]) + int64(x[2])*int64(y[2]) + int64(x[3])*int64(y[3])
}
