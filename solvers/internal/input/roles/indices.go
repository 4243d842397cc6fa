package roles

import (
	"slices"

	"saddle/solvers/internal/lists"
)

// some reports whether a test holds for any index below n.
func some(n int, holds func(int) bool) bool {
	for k := range n {
		if holds(k) {
			return true
		}
	}
	return false
}

// every reports whether a test holds for all indices below n.
func every(n int, holds func(int) bool) bool {
	return !some(n, func(k int) bool { return !holds(k) })
}

// where returns the items of a list for which a test holds.
func where(list []int, holds func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(list), func(k int) bool { return !holds(k) })
}

// except returns a list without some of its items.
func except(list []int, unwanted ...int) []int {
	return where(list, func(k int) bool { return !slices.Contains(unwanted, k) })
}

// numbersOf returns the numbers of some columns, which count from 1.
func numbersOf(cols []int) []int { return lists.Map(cols, func(col int) int { return col + 1 }) }

// oneIf returns 1 for true and 0 for false.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
