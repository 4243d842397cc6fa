package solver

import (
	"math"
	"math/big"

	"saddle/solvers/internal/lists"
)

// A simplex is the network simplex method with two levels of pricing. Pivots are chosen by block search
// (Grigoriadis, 1986) among the few routes in the network. When none gains, a sweep over some rows
// of the whole table brings in the best route of each stretch.
type simplex struct {
	*network
	routes   routes
	progress func(done float64)
	// nextArc and nextRow are where the two searches go on, and swept counts the rows that have been priced.
	nextArc, nextRow, swept int
	// pivots counts those that have been made.
	pivots int
}

// stretches is about how many routes a sweep may bring in for each node.
const stretches = 4

// optimize pivots until no arc and no route gains.
func (s *simplex) optimize(p *wordPrices) {
	const pivotsPerReport = 1 << 12
	for more := true; more; more = s.admitRoutes(p) {
		for entering := s.findArc(p); entering != none; entering = s.findArc(p) {
			s.pivot(entering, p)
			s.pivots++
			if s.pivots%pivotsPerReport == 0 {
				s.report()
			}
		}
		s.report()
	}
}

// report guesses the share that is done. There are rarely over twenty sweeps, or twenty pivots for each node.
func (s *simplex) report() {
	s.progress(1 - math.Exp(-float64(s.swept)/float64(12*s.rows)-float64(s.pivots)/(12*float64(s.root))))
}

// findArc returns the best arc of the next block that has one that gains, or none.
func (s *simplex) findArc(p *wordPrices) int {
	count := len(s.arcs)
	// A block should cost about as much as a pivot, which depends on the nodes, however many arcs are full.
	block := max(16, int(2*math.Sqrt(float64(min(count, stretches*int(s.root))))))
	for seen := 0; seen < count; {
		from, to := s.nextArc, min(s.nextArc+block, count)
		seen, s.nextArc = seen+to-from, to%count
		if best := p.bestArc(from, to); best != none {
			return best
		}
	}
	return none
}

// admitRoutes prices rows until enough routes that gain have come in, and reports whether any has.
func (s *simplex) admitRoutes(p *wordPrices) bool {
	p.prepare()
	rows, before, zero := len(s.routes.starts)-1, len(s.arcs), new(big.Int)
	enough := before + max(int(s.root), before/8)
	stretch := max(1, s.routes.starts[rows]/(stretches*int(s.root)))
	for left := rows; left > 0 && len(s.arcs) < enough; left-- {
		row := s.nextRow
		s.nextRow, s.swept = (row+1)%rows, s.swept+1
		// The stretches start anywhere, or else all rows would break their ties toward the same columns.
		from, end := s.routes.starts[row], s.routes.starts[row+1]
		for to := from + 1 + lists.Scatter(s.swept, stretch); from < end; from, to = to, to+stretch {
			if route := p.bestRoute(int32(row), from, min(to, end)); route != none {
				s.add(int32(row), s.rows+s.routes.col(int32(row), route), meaning{route: int32(route)}, s.routeRoom, zero)
				p.admit(route)
			}
		}
	}
	s.nextArc = before % len(s.arcs)
	return len(s.arcs) > before
}
