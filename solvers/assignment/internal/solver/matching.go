package solver

// Invert returns, for each of n partners, the item matched to it, or -1.
func Invert(match []int, n int) []int {
	inverse := Unmatched(n)
	for i, j := range match {
		if j >= 0 {
			inverse[j] = i
		}
	}
	return inverse
}

// Unmatched returns the empty matching of n items.
func Unmatched(n int) []int {
	match := make([]int, n)
	for i := range match {
		match[i] = -1
	}
	return match
}

// flags marks the listed items among n.
func flags(list []int, n int) []bool {
	marked := make([]bool, n)
	for _, k := range list {
		marked[k] = true
	}
	return marked
}
