package solver

import "math/big"

// residuals holds how much more each directed arc can carry. Arc d and arc d^1 are the two directions of one.
type residuals interface {
	// add appends an arc and its reverse.
	add(forward, backward *big.Int)
	// push sends as much as it can round a cycle, and returns the place of the last arc that this fills.
	push(cycle []int32) int
	// of returns an arc's residual, or nil for 0.
	of(arc int32) *big.Int
}

// newResiduals returns a store for residuals of at most the given size.
func newResiduals(largest *big.Int) residuals {
	if largest.IsInt64() {
		return new(wordResiduals)
	}
	return new(bigResiduals)
}

type wordResiduals []int64

func (r *wordResiduals) add(forward, backward *big.Int) {
	*r = append(*r, forward.Int64(), backward.Int64())
}

func (r *wordResiduals) push(cycle []int32) (last int) {
	room := *r
	amount := room[cycle[0]]
	for at, arc := range cycle {
		if room[arc] <= amount {
			amount, last = room[arc], at
		}
	}
	if amount > 0 {
		for _, arc := range cycle {
			room[arc] -= amount
			room[arc^1] += amount
		}
	}
	return last
}

func (r *wordResiduals) of(arc int32) *big.Int {
	if (*r)[arc] == 0 {
		return nil
	}
	return big.NewInt((*r)[arc])
}

type bigResiduals []*big.Int

func (r *bigResiduals) add(forward, backward *big.Int) {
	*r = append(*r, new(big.Int).Set(forward), new(big.Int).Set(backward))
}

func (r *bigResiduals) push(cycle []int32) (last int) {
	room := *r
	for at, arc := range cycle {
		if room[arc].Cmp(room[cycle[last]]) <= 0 {
			last = at
		}
	}
	if amount := r.of(cycle[last]); amount != nil {
		for _, arc := range cycle {
			room[arc].Sub(room[arc], amount)
			room[arc^1].Add(room[arc^1], amount)
		}
	}
	return last
}

func (r *bigResiduals) of(arc int32) *big.Int {
	if (*r)[arc].Sign() == 0 {
		return nil
	}
	return new(big.Int).Set((*r)[arc])
}
