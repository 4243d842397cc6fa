package tableau

// These two loops take nearly all the time. They are unrolled and kept out of line for the sake of WebAssembly.

// addMultiple adds factor·from to a column.
//
//go:noinline
func addMultiple(to, from []float64, factor float64) {
	from = from[:len(to)]
	k := 0
	for ; k+8 <= len(to); k += 8 {
		a, b := (*[8]float64)(to[k:]), (*[8]float64)(from[k:])
		a[0] += float64(factor * b[0])
		a[1] += float64(factor * b[1])
		a[2] += float64(factor * b[2])
		a[3] += float64(factor * b[3])
		a[4] += float64(factor * b[4])
		a[5] += float64(factor * b[5])
		a[6] += float64(factor * b[6])
		a[7] += float64(factor * b[7])
	}
	for ; k < len(to); k++ {
		to[k] += float64(factor * from[k])
	}
}

// squares returns the sum of the squares of a column.
//
//go:noinline
func squares(column []float64) (sum float64) {
	for ; len(column) >= 8; column = column[8:] {
		a := (*[8]float64)(column)
		sum += float64(a[0]*a[0]) + float64(a[1]*a[1]) + (float64(a[2]*a[2]) + float64(a[3]*a[3])) +
			(float64(a[4]*a[4]) + float64(a[5]*a[5]) + (float64(a[6]*a[6]) + float64(a[7]*a[7])))
	}
	for _, x := range column {
		sum += float64(x * x)
	}
	return sum
}
