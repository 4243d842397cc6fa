package jv

// These loops see every cell, so they are tuned for Go's WebAssembly. They handle eight cells to a jump,
// because jumps are dear there, and they are not inlined, because a browser optimises only between calls.

// below appends to found, which holds count columns, each j ≥ from with cost[j] − v[j] < bound.
// It stops early if found is full, and returns where it stopped and the new count.
//
//go:noinline
func below(cost, v []int64, from int, bound int64, found []int32, count int) (next, total int) {
	v = v[:len(cost)]
	j := from
	for j < len(cost) {
		for ; j+8 <= len(cost); j += 8 {
			c, p := (*[8]int64)(cost[j:]), (*[8]int64)(v[j:])
			if (c[0]-p[0]-bound)|(c[1]-p[1]-bound)|(c[2]-p[2]-bound)|(c[3]-p[3]-bound)|
				(c[4]-p[4]-bound)|(c[5]-p[5]-bound)|(c[6]-p[6]-bound)|(c[7]-p[7]-bound) < 0 {
				break
			}
		}
		for end := min(j+8, len(cost)); j < end; j++ {
			if count == len(found) {
				return j, count
			}
			found[count] = int32(j)
			count += int(uint64(cost[j]-v[j]-bound) >> 63)
		}
	}
	return j, count
}

// Fits reports whether every cost is within the range of Solve.
//
//go:noinline
func Fits(costs []int64) bool {
	var bits int64
	for ; len(costs) >= 8; costs = costs[8:] {
		c := (*[8]int64)(costs)
		bits |= (c[0] + MaxCost) | (c[1] + MaxCost) | (c[2] + MaxCost) | (c[3] + MaxCost) |
			(c[4] + MaxCost) | (c[5] + MaxCost) | (c[6] + MaxCost) | (c[7] + MaxCost)
	}
	for _, c := range costs {
		bits |= c + MaxCost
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
