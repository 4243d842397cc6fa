package contest

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// A test is lines of numbers, as they are written, under a line with its size or without one.
type test struct {
	rows [][]string
	// sizes is how many numbers the first line has: none, the rows, or the rows and the columns.
	sizes int
}

// cut splits a text into a test, and reports whether it is rows of numbers that have one length.
func cut(text string) (t test, ok bool) {
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 0 {
			t.rows = append(t.rows, fields)
		}
	}
	if len(t.rows) > 1 {
		sizes := []string{strconv.Itoa(len(t.rows) - 1), strconv.Itoa(len(t.rows[1]))}
		if first := t.rows[0]; len(first) <= len(sizes) && slices.Equal(first, sizes[:len(first)]) {
			t.rows, t.sizes = t.rows[1:], len(first)
		}
	}
	return t, t.rows != nil && !slices.ContainsFunc(t.rows, func(row []string) bool {
		return len(row) != len(t.rows[0]) || slices.ContainsFunc(row, func(field string) bool { return len(field) > 1 && exact.Parse(field) == nil })
	})
}

// HasSize reports whether a test starts with a line that gives its size.
func HasSize(text string) bool {
	t, _ := cut(text)
	return t.sizes > 0
}

// write lays out a test of the same kind with other rows and columns.
func (t test) write(rows, cols int, cell func(i, j int) string) string {
	var lines []string
	if t.sizes > 0 {
		lines = []string{strings.Join([]string{strconv.Itoa(rows), strconv.Itoa(cols)}[:t.sizes], " ")}
	}
	for i := range rows {
		lines = append(lines, strings.Join(lists.Map(lists.Range(cols), func(j int) string { return cell(i, j) }), " "))
	}
	return strings.Join(lines, "\n") + "\n"
}

// An offer passes on a test of some size, and reports whether more are wanted.
type offer func(rows, cols int, cell func(i, j int) string) bool

// Smaller yields tests that are simpler than a given one and laid out like it, the boldest simplifications first.
// Each has fewer rows or columns, or numbers nearer to zero, so that repeated shrinking ends. Those of a test within the
// contest's limits are within them too.
func (f Format) Smaller(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		t, ok := cut(text)
		if !ok {
			return
		}
		same := t.write(len(t.rows), len(t.rows[0]), func(i, j int) string { return t.rows[i][j] })
		isValid := f.Validate(same) == nil
		offer := func(rows, cols int, cell func(i, j int) string) bool {
			smaller := t.write(rows, cols, func(i, j int) string {
				if !isValid {
					return cell(i, j)
				}
				lo, hi := f.Range(i, j)
				return strconv.FormatInt(max(lo, min(hi, wholePart(cell(i, j)))), 10)
			})
			return smaller == same || yield(smaller)
		}
		_ = f.smallerTable(t, offer) && f.smallerNumbers(t.rows, offer)
	}
}

// wholePart returns a number without its decimals, or 0 for a text that is no such number.
func wholePart(text string) int64 {
	whole, _, _ := strings.Cut(text, ".")
	x, _ := strconv.ParseInt(whole, 10, 64)
	return x
}

// smallerTable cuts out blocks of rows and of columns. A square table that does not give its width may have to stay
// square, so it loses as many of each.
func (f Format) smallerTable(t test, offer offer) bool {
	size := [2]int{len(t.rows), len(t.rows[0])}
	without := func(from, count [2]int) bool {
		return offer(size[0]-count[0], size[1]-count[1], func(i, j int) string {
			if i >= from[0] {
				i += count[0]
			}
			if j >= from[1] {
				j += count[1]
			}
			return t.rows[i][j]
		})
	}
	isSquare := f.Width == 0 && t.sizes < 2 && size[0] == size[1]
	directions := [][2]int{{1, 0}, {0, 1}}
	if isSquare {
		directions = [][2]int{{1, 1}}
	} else if f.Width > 0 {
		directions = directions[:1]
	}
	for _, d := range directions {
		n := size[1-d[0]]
		for count := min((n+1)/2, n-f.MinSize); count > 0; count /= 2 {
			for top := 0; top < n; top += count {
				if at := min(top, n-count); !without([2]int{at, at}, [2]int{count * d[0], count * d[1]}) {
					return false
				}
			}
		}
	}
	// In a small table, also a row with any column.
	for k, n := 0, size[0]; isSquare && n > f.MinSize && n <= 10 && k < n*n; k++ {
		if k/n != k%n && !without([2]int{k / n, k % n}, [2]int{1, 1}) {
			return false
		}
	}
	return true
}

// smallerNumbers scales and shifts all the numbers, and then, in a small test, each one.
func (f Format) smallerNumbers(rows [][]string, offer offer) bool {
	n, width := len(rows), len(rows[0])
	changed := func(change func(i, j int, x int64) int64) bool {
		return offer(n, width, func(i, j int) string { return strconv.FormatInt(change(i, j, wholePart(rows[i][j])), 10) })
	}
	for _, by := range []int64{1000, 10, 2} {
		if !changed(func(_, _ int, x int64) int64 { return x / by }) {
			return false
		}
	}
	for col := range min(f.Width, width) {
		// An even shift toward zero keeps a shape, its side of the axis and its parity.
		values := lists.Map(lists.Range(n), func(i int) int64 { return wholePart(rows[i][col]) })
		shift := make([]int64, width)
		shift[col] = (max(slices.Min(values), 0) + min(slices.Max(values), 0)) / 2 * 2
		if !changed(func(_, j int, x int64) int64 { return x - shift[j] }) {
			return false
		}
	}
	const most = 64
	for k := 0; n*width <= most && k < n*width; k++ {
		for _, y := range nearerZero(wholePart(rows[k/width][k%width])) {
			if !offer(n, width, func(i, j int) string {
				if i*width+j == k {
					return strconv.FormatInt(y, 10)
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
