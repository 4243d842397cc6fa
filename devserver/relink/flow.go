package relink

import "slices"

// A region is a basic block, or a loop that is entered only at its first block.
type region struct {
	head int
	body []region // of a loop
}

// layout returns the regions of the whole function, and whether every loop is one of them.
func (f *function) layout() (list []region, nested bool) {
	// The runtime enters a function at its first block, after a call, and after a panic at the call that runs
	// its deferred functions.
	entries, all := make([]bool, len(f.blocks)), make([]int, len(f.blocks))
	for k, b := range f.blocks {
		all[k], entries[k] = k, k == 0 || b.calls || f.blocks[k-1].calls
	}
	return f.regions(all, none, entries)
}

// regions orders some basic blocks so that as few jumps as possible go backwards, and finds their loops.
//
// Each strongly connected component is a loop, and without the edges to its head it falls into further components.
// A loop that is also entered elsewhere, as one with a call is when its goroutine resumes, cannot be
// WebAssembly's loop. Its blocks are listed in line, and nested reports false.
func (f *function) regions(blocks []int, head int, entries []bool) (list []region, nested bool) {
	nested = true
	for _, component := range f.components(blocks, head) {
		first := component[0]
		if len(component) == 1 && (first == head || !slices.Contains(f.blocks[first].next, first)) {
			list = append(list, region{head: first})
			continue
		}
		entered := f.enteredAt(component)
		if len(entered) > 0 {
			first = entered[0]
		}
		body, inner := f.regions(component, first, entries)
		if inner && len(entered) == 1 && !slices.ContainsFunc(component, func(k int) bool { return entries[k] }) {
			list = append(list, region{first, body})
		} else {
			list, nested = append(list, body...), false
		}
	}
	return list, nested
}

// enteredAt returns the blocks of a component that the other blocks go to.
func (f *function) enteredAt(component []int) (entered []int) {
	for from, b := range f.blocks {
		for _, to := range b.next {
			if has(component, to) && !has(component, from) && !slices.Contains(entered, to) {
				entered = append(entered, to)
			}
		}
	}
	return entered
}

func has(sorted []int, k int) bool {
	_, found := slices.BinarySearch(sorted, k)
	return found
}

// components returns the strongly connected components of some blocks without the edges to head, each sorted.
// No edge goes to an earlier component, and otherwise they keep to the compiler's order (Tarjan, 1972).
func (f *function) components(blocks []int, head int) (list [][]int) {
	before := map[int][]int{}
	for _, from := range blocks {
		for _, to := range f.blocks[from].next {
			if to != head {
				before[to] = append(before[to], from)
			}
		}
	}
	var stack []int
	place := map[int]int{}
	var visit func(k int) (low int)
	visit = func(k int) int {
		if low, seen := place[k]; seen {
			return low
		}
		low := len(stack)
		place[k], stack = low, append(stack, k)
		for _, from := range before[k] {
			low = min(low, visit(from))
		}
		if low == place[k] {
			list, stack = append(list, slices.Sorted(slices.Values(stack[low:]))), stack[:low]
			for _, member := range list[len(list)-1] {
				place[member] = len(f.blocks)
			}
			return len(f.blocks)
		}
		return low
	}
	for _, k := range blocks {
		visit(k)
	}
	return list
}
