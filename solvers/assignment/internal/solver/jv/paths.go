package jv

// A search is Dijkstra's method from one free row to the nearest free column.
//
// A row that is reached offers the columns of its shortlist at once. It also joins the queue itself, at the
// distance of its floor, and only if the search gets that far is the whole row looked at.
type search struct {
	dist    []int64 // by column; infinity if not reached
	from    []int32 // by column: the row that it was reached from
	reached []int32
	base    []int64 // by row: its distance less its potential
	queue   heap

	nearest int64 // the distance of the nearest free column so far
	free    int32

	found []int32 // room for the columns of a whole row
	hop   int     // the step between stretches, which shares no factor with their number
}

func (q *search) init(n, m int) {
	q.dist, q.from, q.base, q.found = make([]int64, m), make([]int32, m), make([]int64, n), make([]int32, m+1)
	for j := range q.dist {
		q.dist[j] = infinity
	}
	stretches := (m + stretch - 1) / stretch
	for q.hop = stretches*5/13 + 1; gcd(q.hop, stretches) > 1; {
		q.hop++
	}
}

func gcd(a, b int) int {
	for b > 0 {
		a, b = b, a%b
	}
	return a
}

// What an entry of the queue stands for. At equal distances columns come first, as they are cheaper to look at.
const (
	column   = iota
	staleRow // a row whose floor may be out of date
	freshRow // a row whose list was rebuilt in this search
)

// stepEffort is about how many cells can be scanned in the time of one step of a search.
const stepEffort = 200

// augment matches a free row by a shortest augmenting path.
func (s *solver) augment(root int) {
	q := &s.search
	q.nearest, q.reached, q.queue = infinity, q.reached[:0], q.queue[:0]
	s.offer(int32(root), 0, staleRow)
	for len(q.queue) > 0 && q.queue[0].dist < q.nearest {
		switch e := q.queue.pop(); e.kind {
		case column:
			if e.dist == q.dist[e.id] {
				i := s.owner[e.id]
				s.offer(i, e.dist-s.row(int(i)).At(int(e.id))+s.v[e.id], staleRow)
			}
		case staleRow:
			s.refresh(int(e.id), s.cheapest(int(e.id)))
			s.offer(e.id, q.base[e.id], freshRow)
		case freshRow:
			s.offerAll(e.id)
		}
	}
	// Lowering the prices of the nearer columns makes the path tight and keeps every matched row content.
	for _, j := range q.reached {
		s.v[j] -= max(0, q.nearest-q.dist[j])
		q.dist[j] = infinity
	}
	for j := q.free; j >= 0; {
		i := q.from[j]
		s.owner[j], s.mate[i], j = i, j, s.mate[i]
	}
}

// cheapest returns the least net cost in a row's list, or that of any of its cells if the list is empty.
func (s *solver) cheapest(i int) int64 {
	list := &s.lists[i]
	least := s.row(i).At(0) - s.v[0]
	for k, j := range list.cols[:list.count] {
		least = min(least, list.costs[k]-s.v[j])
	}
	return least
}

// offer reaches the columns of a row's shortlist, and queues the rest of the row.
//
//go:noinline
func (s *solver) offer(i int32, base int64, rest int32) {
	q, list, v := &s.search, &s.lists[i], s.v
	s.effort += stepEffort
	for k, j := range list.cols[:list.count] {
		if d := base + list.costs[k] - v[j]; d < q.nearest && d < q.dist[j] {
			s.reach(j, i, d)
		}
	}
	q.base[i] = base
	if list.floor < infinity && base+list.floor < q.nearest {
		q.queue.push(entry{base + list.floor, i, rest})
	}
}

// offerAll reaches every column of a row that is nearer than the nearest free one.
func (s *solver) offerAll(i int32) {
	q, row := &s.search, s.row(int(i))
	_, count := below(row, s.v, 0, q.nearest-q.base[i], q.found, 0)
	s.effort += s.m + 8*count
	for _, j := range q.found[:count] {
		if d := q.base[i] + row.At(int(j)) - s.v[j]; d < q.nearest && d < q.dist[j] {
			s.reach(j, i, d)
		}
	}
}

func (s *solver) reach(j, from int32, d int64) {
	q := &s.search
	if q.dist[j] == infinity {
		q.reached = append(q.reached, j)
	}
	q.dist[j], q.from[j] = d, from
	if s.owner[j] < 0 {
		q.nearest, q.free = d, j
	} else {
		q.queue.push(entry{d, j, column})
	}
}
