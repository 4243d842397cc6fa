package solver

import (
	"math"
	"slices"

	"saddle/solvers/internal/lists"
)

// A site is a point with a positive weight, in floats. They settle nearly every comparison, and exact numbers the rest.
type site struct {
	x, y, weight float64
	index        int
}

// sites holds some points, and a sample of them in a random order. The sample of a small set is all of it.
type sites struct {
	Problem
	list, sample []site
}

// rough makes a float that is too large to multiply NaN, which settles no comparison.
func rough(x float64) float64 {
	if math.Abs(x) > 1e90 {
		return math.NaN()
	}
	return x
}

// sitesOf takes all the points.
func sitesOf(p Problem) sites {
	list, count := make([]site, p.Points.Rows), 0
	xys, weights := make([]float64, 2*batch), slices.Repeat([]float64{1}, batch)
	for first := 0; first < len(list); first += batch {
		n := min(batch, len(list)-first)
		p.Points.Floats(xys[:2*n], 2*first)
		if p.IsWeighted() {
			p.Weights.Floats(weights[:n], first)
		}
		for k, weight := range weights[:n] {
			s := &list[count]
			s.x, s.y, s.weight, s.index = rough(xys[2*k]), rough(xys[2*k+1]), rough(weight), first+k
			if weight != 0 || p.Weight(first+k).Sign() != 0 {
				count++
			}
		}
	}
	return sites{p, list[:count], sampleOf(list[:count])}
}

// sitesAt takes a few points that have no weights.
func sitesAt(p Problem, points []int) sites {
	return sites{Problem: p}.only(lists.Map(points, func(k int) site {
		return site{rough(p.Points.Float(2 * k)), rough(p.Points.Float(2*k + 1)), 1, k}
	}))
}

// dice gives the same random numbers each time, by Knuth's generator.
type dice uint64

func (d *dice) below(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>32) * uint64(n) >> 32)
}

// sampleOf draws some 4√n sites.
func sampleOf(list []site) []site {
	size, random := 4*int(math.Sqrt(float64(len(list)))), dice(2)
	if size+4 >= len(list) {
		return shuffled(list)
	}
	sample := make([]site, size)
	for k := range sample {
		sample[k] = list[random.below(len(list))]
	}
	return sample
}

func shuffled(list []site) []site {
	list, random := slices.Clone(list), dice(1)
	for k := range list {
		other := random.below(k + 1)
		list[k], list[other] = list[other], list[k]
	}
	return list
}

// only returns the same problem with a few of its sites.
func (s sites) only(few []site) sites {
	few = shuffled(few)
	return sites{s.Problem, few, few}
}
