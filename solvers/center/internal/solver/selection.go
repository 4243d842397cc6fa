package solver

import "slices"

// A key is a site on one axis.
type key struct {
	at, weight float64
	index      int
}

func (s *site) along(axis int) float64 {
	if axis == 0 {
		return s.x
	}
	return s.y
}

// guess returns the point that floats take for the least weighted median on an axis.
func (s sites) guess(axis int) int {
	keys, need := s.nearMedian(axis)
	if len(keys) == 0 {
		return s.list[0].index
	}
	return reaching(keys, need).index
}

// nearMedian sorts the weight into bins across the range of the sample. It returns the sites in the median's bin,
// and how much of their weight it takes to reach half.
func (s sites) nearMedian(axis int) (keys []key, need float64) {
	low, high := s.sample[0].along(axis), s.sample[0].along(axis)
	for _, one := range s.sample {
		low, high = min(low, one.along(axis)), max(high, one.along(axis))
	}
	bins := make([]float64, len(s.sample))
	last, scale := float64(len(bins)-1), float64(len(bins))/(high-low)
	binOf := func(one *site) int {
		at := (one.along(axis) - low) * scale
		if at >= 0 && at < last {
			return int(at)
		} else if at >= last {
			return len(bins) - 1
		}
		return 0
	}
	for k := range s.list {
		bins[binOf(&s.list[k])] += s.list[k].weight
		need += s.list[k].weight
	}
	// A little less than half lets an exact tie go to the lower side.
	need *= 0.5 - 1e-12
	bin := 0
	for ; bin < len(bins)-1 && bins[bin] < need; bin++ {
		need -= bins[bin]
	}
	for k := range s.list {
		if one := &s.list[k]; binOf(one) == bin {
			keys = append(keys, key{one.along(axis), one.weight, one.index})
		}
	}
	return keys, need
}

// reaching returns the least key up to which the weights reach a need, by Hoare's selection. It takes O(n) time in expectation.
func reaching(keys []key, need float64) (pivot key) {
	for random := dice(3); len(keys) > 0; {
		pivot = keys[random.below(len(keys))]
		below, at, sign := 0.0, 0.0, 1.0
		for _, k := range keys {
			if k.at < pivot.at {
				below += k.weight
			} else if k.at == pivot.at {
				at += k.weight
			}
		}
		switch {
		case below >= need:
			sign = -1
		case below+at < need:
			need -= below + at
		default:
			return pivot
		}
		keys = slices.DeleteFunc(keys, func(k key) bool { return !(sign*(k.at-pivot.at) > 0) })
	}
	return pivot
}
