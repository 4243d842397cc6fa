package solver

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
