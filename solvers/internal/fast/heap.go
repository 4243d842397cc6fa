package fast

import (
	"math"
	"math/bits"
)

// A RadixHeap is a priority queue in which no key is below the last one taken (Ahuja, Mehlhorn, Orlin and
// Tarjan, 1990). Unlike a binary heap it goes through memory in order, which counts with a million entries.
type RadixHeap struct {
	// buckets holds the entries by the highest bit in which their keys differ from last.
	buckets [64][]heapEntry
	last    int64
	size    int
}

type heapEntry struct {
	key  int64
	item int32
}

// Len returns how many items wait.
func (h *RadixHeap) Len() int { return h.size }

// Reset empties the heap, and allows any key from 0 on again.
func (h *RadixHeap) Reset() {
	for at := range h.buckets {
		h.buckets[at] = h.buckets[at][:0]
	}
	h.last, h.size = 0, 0
}

// Push adds an item.
func (h *RadixHeap) Push(key int64, item int32) {
	bucket := &h.buckets[bits.Len64(uint64(key^h.last))]
	*bucket = append(*bucket, heapEntry{key, item})
	h.size++
}

// Pop takes out an item with the least key.
func (h *RadixHeap) Pop() (key int64, item int32) {
	at := 0
	for len(h.buckets[at]) == 0 {
		at++
	}
	if spilt := h.buckets[at]; at > 0 {
		h.buckets[at], h.last, h.size = spilt[:0], math.MaxInt64, h.size-len(spilt)
		for _, e := range spilt {
			h.last = min(h.last, e.key)
		}
		for _, e := range spilt {
			h.Push(e.key, e.item)
		}
	}
	top := len(h.buckets[0]) - 1
	item = h.buckets[0][top].item
	h.buckets[0], h.size = h.buckets[0][:top], h.size-1
	return h.last, item
}
