package jv

type entry struct {
	dist     int64
	id, kind int32
}

func (e entry) before(other entry) bool {
	return e.dist < other.dist || e.dist == other.dist && e.kind < other.kind
}

// A heap is a binary heap of entries. container/heap would cost a call through an interface for each comparison.
type heap []entry

func (h *heap) push(e entry) {
	*h = append(*h, e)
	q, at := *h, len(*h)-1
	for at > 0 && e.before(q[(at-1)/2]) {
		q[at], at = q[(at-1)/2], (at-1)/2
	}
	q[at] = e
}

func (h *heap) pop() entry {
	q := *h
	top, last := q[0], q[len(q)-1]
	*h = q[:len(q)-1]
	at := 0
	for child := 1; child < len(q)-1; at, child = child, 2*child+1 {
		if q[child+1].before(q[child]) {
			child++
		}
		if !q[child].before(last) {
			break
		}
		q[at] = q[child]
	}
	q[at] = last
	return top
}
