package auction

import "math"

// patience is how many passes over a side's edges its bids may cost before a search sets the prices.
const patience = 2

// clear lets the nodes of a side bid until each is matched or at its floor.
func (k *Market) clear(s int) {
	own := &k.sides[s]
	budget := patience * (len(own.edges) + len(own.nodes))
	for queue, spent := k.bidders(s), 0; len(queue) > 0; {
		if spent > budget {
			k.reprice(s, len(queue))
			spent = 0
		}
		outbid := queue[:0]
		for _, a := range queue {
			spent += 1 + len(own.edgesOf(a))
			if loser := k.bid(own, &k.sides[1-s], a); loser != None {
				outbid = append(outbid, loser)
			}
		}
		queue = outbid
	}
	k.report()
}

// report counts a step of the work. Their number is not known ahead, and is rarely over a hundred.
func (k *Market) report() {
	k.steps++
	k.progress(1 - math.Exp(-float64(k.steps)/40))
}

// bidders returns the nodes of a side that must bid.
func (k *Market) bidders(s int) (list []int32) {
	own := &k.sides[s]
	for a := range own.count() {
		if own.mustBid(a) {
			list = append(list, a)
		}
	}
	return list
}

func (s *side) mustBid(a int32) bool {
	return s.nodes[a].mate == None && (s.floors == nil || s.nodes[a].price > s.floors[a])
}

// bid gives a node its cheapest partner, whose price rises until the second cheapest is as good, and by ε at least;
// or it leaves the node at its floor, if that will do. It returns the node that had the partner, or None.
//
//go:noinline
func (k *Market) bid(own, other *side, a int32) (loser int32) {
	b, best, second := int32(None), far, far
	for _, e := range own.edgesOf(a) {
		net := e.cost + other.nodes[e.to].price
		second = min(second, max(best, net))
		if net < best {
			b, best = e.to, net
		}
	}
	if own.floors != nil {
		floor := own.floors[a]
		if best+floor >= -k.epsilon {
			own.nodes[a].price = floor
			return None
		}
		second = min(second, -floor)
	}
	raise, won := max(k.epsilon, min(second-best, k.boldest)), &other.nodes[b]
	loser = won.mate
	if loser != None {
		own.nodes[loser].mate = None
	}
	won.price, won.mate = won.price+raise, a
	own.nodes[a].price, own.nodes[a].mate = -best-raise, b
	return loser
}
