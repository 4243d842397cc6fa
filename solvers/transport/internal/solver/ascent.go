package solver

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// An ascent looks for potentials that bound a case better than its flow does.
//
// A flow lets an undecided column run below its lower bound. But given potentials for the rows and the blocks, each column can
// choose by itself: its cheapest routes between its lower bound and its upper bound, or nothing if even those cost more. The sum of
// these choices is a bound, as in the Lagrangian relaxation of facility location (Geoffrion and McBride, 1978), and
// subgradient steps raise it. Its numbers are whole multiples of 1/fineness, so it is exact.
type ascent struct {
	*forest
	// offers holds each column's routes, and isPriced marks the rows' and the blocks' sums.
	offers   [][]offer
	isPriced []bool
	// least holds what each column takes if it is open.
	least []int64

	// What the last evaluation found: each sum's load, and each column's potential.
	loads, prices []int64
	// keys orders a column's routes. Each is a rest, above an index.
	keys []int64
}

type offer struct {
	cost, room int64
	sums       []int32
}

const (
	fineness = 1 << 10
	// The costs and the amounts, the potentials, and the number of sums are bounded so that a bound stays within 2^62.
	mostWhole     = 1 << 14
	mostPotential = 1 << 28
	mostSums      = 1 << indexBits
	indexBits     = 14
	indexMask     = mostSums - 1
)

// newAscent returns nil unless the costs and the amounts are small whole numbers.
func newAscent(f *forest) *ascent {
	isSmall := func(x *big.Rat) bool { return x.IsInt() && x.Num().CmpAbs(big.NewInt(mostWhole)) <= 0 }
	isLarge := func(bounds [2]*big.Rat) bool { return !isSmall(bounds[proof.Least]) || !isSmall(bounds[proof.Most]) }
	if len(f.bounds) > mostSums || slices.ContainsFunc(f.bounds, isLarge) {
		return nil
	}
	a := &ascent{forest: f, offers: make([][]offer, f.Amounts[proof.Cols].Rows)}
	a.loads, a.prices = make([]int64, len(f.bounds)), make([]int64, len(a.offers))
	a.least = lists.Map(lists.Range(len(a.offers)), func(j int) int64 { return f.bounds[f.sumOf(proof.Cols, j)][proof.Least].Num().Int64() })
	a.isPriced = lists.Map(lists.Range(len(f.bounds)), func(sum int) bool {
		side := f.sideOf(int32(sum))
		return side != proof.Cols && sum < len(f.bounds)-1
	})
	for route, ends := range f.ends {
		cost, at := f.Costs.Number(route), f.Costs.Place(route)
		if cost == nil {
			continue
		} else if !isSmall(cost) {
			return nil
		}
		o := offer{cost: fineness * f.signed(cost).Num().Int64(), room: f.bounds[at[proof.Rows]][proof.Most].Num().Int64()}
		if f.Once {
			o.room = 1
		}
		for _, node := range ends {
			for ; node != f.sink; node = f.nodes[node].parent {
				if sum := f.nodes[node].sum; a.isPriced[sum] {
					o.sums = append(o.sums, sum)
				}
			}
		}
		a.offers[at[proof.Cols]] = append(a.offers[at[proof.Cols]], o)
	}
	return a
}

// start returns the potentials to begin with, given a flow's. The rows must be full, so they take over the whole table's.
func (a *ascent) start(flow []*big.Rat) []int64 {
	return lists.Map(lists.Range(len(flow)), func(sum int) int64 {
		x := flow[sum]
		if sum < a.Amounts[proof.Rows].Rows {
			x = exact.Add(x, flow[len(flow)-1])
		}
		return int64(max(-mostPotential, min(mostPotential, fineness*exact.Float(a.signed(x)))))
	})
}

// climb raises the bound of some potentials for some steps, or until it shows that no whole total is below a goal.
// It leaves the best in their place, and returns how often each column chose to open.
func (a *ascent) climb(potentials []int64, limits [][2]*big.Rat, goal *big.Rat, steps int) (isReached bool, openness []float64) {
	const patience = 8
	bounds, target := a.inWords(limits), fineness*a.signed(goal).Num().Int64()
	now, gradient := slices.Clone(potentials), make([]int64, len(potentials))
	best, pace, idle := int64(math.MinInt64), 1.0, 0
	openness = make([]float64, len(a.offers))
	for step := range steps {
		bound := a.evaluate(now, bounds)
		for j := range openness {
			openness[j] += (float64(min(1, a.loads[a.sumOf(proof.Cols, j)])) - openness[j]) / float64(min(step+1, 3*patience))
		}
		idle++
		if bound > best {
			best, idle = bound, 0
			copy(potentials, now)
		} else if idle == patience {
			pace, idle = pace/2, 0
		}
		var length int64
		for sum, load := range a.loads {
			gradient[sum] = 0
			if a.isPriced[sum] {
				gradient[sum] = boundFor(now[sum], load, bounds[sum]) - load
			}
			length += gradient[sum] * gradient[sum]
		}
		if best > target-fineness || length == 0 || pace < 0.01 {
			break
		}
		// Polyak's step, toward the goal.
		size := pace * float64(target-bound) / float64(length)
		for sum, g := range gradient {
			next := now[sum] + int64(max(-mostPotential, min(mostPotential, size*float64(g))))
			if next*int64(cmp.Compare(now[sum], 0)) < 0 && bounds[sum][proof.Least] < bounds[sum][proof.Most] {
				next = 0 // the bound has a kink there
			}
			now[sum] = max(-mostPotential, min(mostPotential, next))
		}
	}
	return best > target-fineness, openness
}

// boundFor returns the bound that a potential prices, or for 0 the load as near as the bounds allow.
func boundFor(potential, load int64, bounds [2]int64) int64 {
	switch {
	case potential > 0:
		return bounds[proof.Least]
	case potential < 0:
		return bounds[proof.Most]
	}
	return max(bounds[proof.Least], min(bounds[proof.Most], load))
}

// inWords returns some bounds as integers, with the rows full.
func (a *ascent) inWords(limits [][2]*big.Rat) [][2]int64 {
	word := func(x *big.Rat) int64 { return x.Num().Int64() }
	return lists.Map(lists.Range(len(limits)), func(sum int) [2]int64 {
		if sum < a.Amounts[proof.Rows].Rows {
			return [2]int64{word(limits[sum][proof.Most]), word(limits[sum][proof.Most])}
		}
		return [2]int64{word(limits[sum][proof.Least]), word(limits[sum][proof.Most])}
	})
}

// evaluate returns the bound that some potentials give.
func (a *ascent) evaluate(potentials []int64, bounds [][2]int64) (bound int64) {
	clear(a.loads)
	for sum, y := range potentials {
		if a.isPriced[sum] {
			bound += y * boundFor(y, 0, bounds[sum])
		}
	}
	for j, offers := range a.offers {
		a.keys = a.keys[:0]
		for k, o := range offers {
			rest := o.cost
			for _, sum := range o.sums {
				rest -= potentials[sum]
			}
			a.keys = append(a.keys, rest<<indexBits|int64(k))
		}
		sum := a.sumOf(proof.Cols, j)
		bound += a.choose(j, a.least[j], bounds[sum][proof.Most], bounds[sum][proof.Least] == 0)
	}
	return bound
}

// choose lets a column take its cheapest routes between two bounds or, if it may close and they cost more, nothing.
// It returns what that costs.
func (a *ascent) choose(j int, least, most int64, mayClose bool) (cost int64) {
	offers, keys, gaining, wanted := a.offers[j], a.keys, 0, int64(0)
	for k, key := range keys {
		if key < 0 {
			keys[gaining], keys[k] = key, keys[gaining]
			gaining, wanted = gaining+1, wanted+offers[key&indexMask].room
		}
	}
	amount, price := min(most, max(least, wanted)), int64(0)
	const fewRanked = 24
	left, taken, ranked := amount, 0, 0
	for ; taken < len(keys) && (left > 0 || taken == 0 && amount < wanted); taken++ {
		if amount < wanted || taken >= gaining {
			// Mostly only a few are needed in order, so the first are selected one by one.
			among := keys[taken:]
			if ranked < fewRanked {
				at := slices.Index(among, slices.Min(among))
				among[0], among[at] = among[at], among[0]
			} else if ranked == fewRanked {
				slices.Sort(among)
			}
			price, ranked = among[0]>>indexBits, ranked+1
		}
		room := min(offers[keys[taken]&indexMask].room, left)
		cost, left = cost+keys[taken]>>indexBits*room, left-room
	}
	if left > 0 { // too few would come, so any high price will do
		price = max(price, mostPotential)
		cost += price * left
	}
	a.prices[j] = price
	if mayClose && cost >= 0 {
		return 0
	}
	left = amount
	for _, key := range keys[:taken] {
		o := offers[key&indexMask]
		for _, sum := range o.sums {
			a.loads[sum] += min(o.room, left)
		}
		left -= min(o.room, left)
	}
	a.loads[a.sumOf(proof.Cols, j)] = amount
	return cost
}

// proof returns some potentials as a case has them.
func (a *ascent) proof(potentials []int64, limits [][2]*big.Rat) []*big.Rat {
	a.evaluate(potentials, a.inWords(limits))
	words, rows := slices.Clone(potentials), a.Amounts[proof.Rows].Rows
	level := slices.Max(words[:rows])
	for i := range rows {
		words[i] -= level
	}
	copy(words[rows:], a.prices)
	words[len(words)-1] = level
	return lists.Map(lists.Range(len(words)), func(sum int) *big.Rat { return a.signed(big.NewRat(words[sum], fineness)) })
}
