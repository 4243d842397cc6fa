package lists

import "slices"

// Sort is slices.SortStableFunc by way of the items' indices. Go compiles a sort afresh for each type of item,
// and this one adds next to nothing to the page's download.
func Sort[T any](items []T, compare func(a, b T) int) {
	order, unsorted := Range(len(items)), slices.Clone(items)
	slices.SortFunc(order, func(a, b int) int {
		if sign := compare(unsorted[a], unsorted[b]); sign != 0 {
			return sign
		}
		return a - b
	})
	for k, from := range order {
		items[k] = unsorted[from]
	}
}
