package jv

import "saddle/solvers/internal/plain"

// These loops see every cell, so they are tuned for Go's WebAssembly. They handle eight cells to a jump,
// because jumps are dear there, and they are not inlined, because a browser optimises only between calls.

// below appends to found, which holds count columns, each j ≥ from with cost[j] − v[j] < bound.
// It stops early if found is full, and returns where it stopped and the new count.
//
//go:noinline
func below(cost plain.View[int64], v []int64, from int, bound int64, found []int32, count int) (next, total int) {
	v = v[:cost.Len()]
	j := from
	for j < cost.Len() {
		for ; j+8 <= cost.Len(); j += 8 {
			c, p := cost.Slice(j, j+8), v[j:j+8]
			if (c.At(0)-p[0]-bound)|(c.At(1)-p[1]-bound)|(c.At(2)-p[2]-bound)|(c.At(3)-p[3]-bound)|
				(c.At(4)-p[4]-bound)|(c.At(5)-p[5]-bound)|(c.At(6)-p[6]-bound)|(c.At(7)-p[7]-bound) < 0 {
				break
			}
		}
		for end := min(j+8, cost.Len()); j < end; j++ {
			if count == len(found) {
				return j, count
			}
			found[count] = int32(j)
			count += int(uint64(cost.At(j)-v[j]-bound) >> 63)
		}
	}
	return j, count
}

// Fits reports whether every cost is within the range of Solve.
//
//go:noinline
func Fits(costs plain.View[int64]) bool {
	var bits int64
	for ; costs.Len() >= 8; costs = costs.Slice(8, costs.Len()) {
		c := costs.Slice(0, 8)
		bits |= (c.At(0) + MaxCost) | (c.At(1) + MaxCost) | (c.At(2) + MaxCost) | (c.At(3) + MaxCost) |
			(c.At(4) + MaxCost) | (c.At(5) + MaxCost) | (c.At(6) + MaxCost) | (c.At(7) + MaxCost)
	}
	for k := range costs.Len() {
		bits |= costs.At(k) + MaxCost
	}
	return uint64(bits) < 2*MaxCost
}

// Cap lowers the costs above MaxCost to it, and reports whether any is below −MaxCost.
//
//go:noinline
func Cap(costs []int64) (tooLow bool) {
	var bits int64
	for j, c := range costs {
		costs[j] = min(c, MaxCost)
		bits |= c + MaxCost
	}
	return bits < 0
}

// CapDear sets cost[j] to most − bonus[j] for as long as cost[j] − v[j] ≥ dear, and returns how many it set.
//
//go:noinline
func CapDear(cost, v, bonus []int64, dear, most int64) int {
	v, bonus = v[:len(cost)], bonus[:len(cost)]
	for j, c := range cost {
		if c-v[j] < dear {
			return j
		}
		cost[j] = most - bonus[j]
	}
	return len(cost)
}
