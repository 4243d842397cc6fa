package lists

import (
	"slices"
	"testing"
)

func TestSortIsStable(t *testing.T) {
	byKey := func(a, b [2]int) int { return a[0] - b[0] }
	for _, n := range []int{0, 1, 500} {
		got := Map(Range(n), func(k int) [2]int { return [2]int{Scatter(k, 7), k} })
		want := slices.SortedStableFunc(slices.Values(got), byKey)
		Sort(got, byKey)
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
