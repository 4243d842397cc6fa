package auction

import "math/bits"

// A radixHeap is a priority queue in which no key is below the last one taken (Ahuja, Mehlhorn, Orlin and
// Tarjan, 1990). Unlike a binary heap it goes through memory in order, which counts with a million entries.
type radixHeap struct {
	// buckets holds the entries by the highest bit in which their keys differ from last.
	buckets [64][]entry
	last    int64
	size    int
}

type entry struct {
	key  int64
	line int32
}

func (h *radixHeap) reset() {
	for at := range h.buckets {
		h.buckets[at] = h.buckets[at][:0]
	}
	h.last, h.size = 0, 0
}

func (h *radixHeap) push(key int64, line int32) {
	bucket := &h.buckets[bits.Len64(uint64(key^h.last))]
	*bucket = append(*bucket, entry{key, line})
	h.size++
}

func (h *radixHeap) pop() (key int64, line int32) {
	at := 0
	for len(h.buckets[at]) == 0 {
		at++
	}
	if spilt := h.buckets[at]; at > 0 {
		h.buckets[at], h.last, h.size = spilt[:0], far, h.size-len(spilt)
		for _, e := range spilt {
			h.last = min(h.last, e.key)
		}
		for _, e := range spilt {
			h.push(e.key, e.line)
		}
	}
	top := len(h.buckets[0]) - 1
	line = h.buckets[0][top].line
	h.buckets[0], h.size = h.buckets[0][:top], h.size-1
	return h.last, line
}
