package contest

import "iter"

// Smaller yields valid tests that are simpler than a valid test, the boldest simplifications first.
// Each has fewer rows, or the same rows with numbers nearer to zero, so that repeated shrinking ends.
func (f Format) Smaller(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		rows, err := f.parse(text)
		if err != nil {
			return
		}
		offer := func(n int, cell func(i, j int) int64) bool {
			test := f.write(n, func(i, j int) int64 {
				lo, hi := f.Range(i, j)
				return max(lo, min(hi, cell(i, j)))
			})
			return test == text || yield(test)
		}
		_ = f.fewerRows(rows, offer) && f.smallerNumbers(rows, offer)
	}
}

// An offer passes on a test of n rows, and reports whether more are wanted.
type offer func(n int, cell func(i, j int) int64) bool

// fewerRows cuts out blocks of rows, and in a square table as many columns.
func (f Format) fewerRows(rows [][]int64, offer offer) bool {
	n := len(rows)
	cut := func(top, left, count int) bool {
		return offer(n-count, func(i, j int) int64 {
			if i >= top {
				i += count
			}
			if j >= left && f.Width == 0 {
				j += count
			}
			return rows[i][j]
		})
	}
	for count := min((n+1)/2, n-f.MinSize); count > 0; count /= 2 {
		for top := 0; top < n; top += count {
			if at := min(top, n-count); !cut(at, at, count) {
				return false
			}
		}
	}
	// In a small table, also a row with any column.
	for k := 0; f.Width == 0 && n > f.MinSize && n <= 10 && k < n*n; k++ {
		if k/n != k%n && !cut(k/n, k%n, 1) {
			return false
		}
	}
	return true
}

// smallerNumbers scales and shifts all the numbers, and then, in a small test, each one.
func (f Format) smallerNumbers(rows [][]int64, offer offer) bool {
	n, width := len(rows), len(rows[0])
	for _, by := range []int64{1000, 10, 2} {
		if !offer(n, func(i, j int) int64 { return rows[i][j] / by }) {
			return false
		}
	}
	for col := 0; col < f.Width; col++ {
		// An even shift toward zero keeps a shape, its side of the axis and its parity.
		lo, hi := rows[0][col], rows[0][col]
		for _, row := range rows {
			lo, hi = min(lo, row[col]), max(hi, row[col])
		}
		var shift [2]int64
		shift[col] = (max(lo, 0) + min(hi, 0)) / 2 * 2
		if !offer(n, func(i, j int) int64 { return rows[i][j] - shift[j] }) {
			return false
		}
	}
	const most = 64
	for k := 0; n*width <= most && k < n*width; k++ {
		x := rows[k/width][k%width]
		for _, y := range nearerZero(x) {
			if !offer(n, func(i, j int) int64 {
				if i*width+j == k {
					return y
				}
				return rows[i][j]
			}) {
				return false
			}
		}
	}
	return true
}

// nearerZero returns a few integers between 0 and x, simplest first.
func nearerZero(x int64) []int64 {
	switch {
	case -10 < x && x < 10:
		return []int64{0, x / 2, x - max(-1, min(1, x))}
	case x%10 == 0:
		return []int64{0, x / 10, x / 2}
	}
	round := int64(1)
	for x/round/10 != 0 {
		round *= 10
	}
	return []int64{0, x % 2, x / 10, x / 2, x / round * round}
}
