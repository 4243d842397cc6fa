package audit

import (
	"math"
	"slices"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/lists"
)

// mostMargins is how many summaries may stand together at an edge, as Total, Average and Best do.
const mostMargins = 3

// unlikeData objects to the rows or columns in use that are computed from the rest, count upward, or lie far from it.
func (r Reading) unlikeData(s sample) (all []Objection) {
	if len(s.used) < 2 || r.Shape != Numbers && (r.Shape != Points || s.side == grid.Cols) {
		return nil
	}
	add := func(k int, kind Kind, chance float64, isUsualPlace bool) {
		if !isUsualPlace { // each place that is looked at is one more chance of a coincidence
			chance *= float64(len(s.used))
		}
		// A vector that is named like its neighbours is one of them, unless the numbers leave no doubt at all.
		if chance > Decisive*Decisive && chance < Noteworthy && r.InSeries(s.side, s.used[k].number) {
			if !isUsualPlace || !kind.IsComputed() || r.Shape == Points {
				return
			}
			chance = max(chance, Unlikely)
		}
		if !r.Chosen(s.side, s.used[k].number) {
			all = append(all, about(kind, s.side, min(1, chance), s.used[k].number))
		}
	}
	// Without names nobody could tell a summary or an id from the data, unless it stood in its usual place.
	last, named := len(s.used)-1, r.Named[s.side]
	if s.hasAllVectors && (s.hasAllCells || len(s.used) <= compared || s.mayBeComputed()) {
		s.computed(func(k int, kind Kind, chance float64) {
			if r.Shape == Numbers && (k == last || named) || k == last && kind <= Mean {
				add(k, kind, chance, k == last)
			}
		})
	}
	if r.Shape == Points {
		return all
	}
	lacksNames := !r.Named[1-s.side]
	for k := range s.used {
		if chance := s.counting(k); chance < 1 && (named || k == 0 && lacksNames) {
			add(k, Counting, chance, k == 0)
		}
	}
	for _, k := range s.outlying() {
		if named || k == 0 && lacksNames && s.used[0].isIDs() {
			add(k, Outlying, s.chanceApart(k), k == 0 || k == last)
		}
	}
	return all
}

// computed reports each vector that is a summary of the others, with the chance of so good a match.
func (s sample) computed(report func(k int, kind Kind, chance float64)) {
	n, width := len(s.used), len(s.used[0].cells)
	// before[k] sums up the vectors before k, and after[k] those from k on.
	before, after := make([][]stats, n+1), make([][]stats, n+1)
	before[0], after[n] = crossing(nil, width, nil), crossing(nil, width, nil)
	for k := range n {
		before[k+1], after[n-1-k] = crossing(s.used[k:k+1], width, before[k]), crossing(s.used[n-1-k:n-k], width, after[n-k])
	}
	rest := make([]stats, width)
	for k, v := range s.used {
		for place := range rest {
			rest[place] = before[k][place].and(after[k+1][place])
		}
		// Summaries that stand together at an edge do not count each other.
		rests := [][]stats{rest}
		for block := 2; block <= mostMargins && block < n-1; block++ {
			if k >= n-block {
				rests = append(rests, before[n-block])
			} else if k < block {
				rests = append(rests, after[block])
			}
		}
		for kind, chance := range s.summaries(v, rests) {
			if chance <= 1 {
				report(k, Kind(kind), chance)
			}
		}
	}
}

// mayBeComputed tries just the first few cells of each vector, which spares most large tables the rest.
func (s sample) mayBeComputed() (may bool) {
	const few = 4
	s.used = slices.Clone(s.used)
	for k, v := range s.used {
		s.used[k].cells = v.cells[:few]
	}
	s.computed(func(_ int, _ Kind, chance float64) { may = may || chance < Unlikely })
	return may
}

// noMatch stands for the chance of a match where there is none.
const noMatch = 2

// summaries returns, for each kind, the least chance with which a vector is that summary of one of some sets of vectors.
// Each set is also tried with the vectors that the user left out.
func (s sample) summaries(v vector, rests [][]stats) (best [Probabilities + 1]float64) {
	if len(s.skipped) > 0 {
		for _, rest := range rests {
			rests = append(rests, crossing(s.skipped, len(rest), rest))
		}
	}
	for kind := range Probabilities {
		best[kind] = noMatch
		for _, rest := range rests {
			best[kind] = min(best[kind], s.match(v, kind, rest))
		}
	}
	best[Probabilities] = noMatch
	if s.hasAllCells && v.isDistribution() {
		best[Probabilities] = 1
		if slices.ContainsFunc(rests[0], func(place stats) bool { return place.low < -1 || place.high > 1 }) {
			best[Probabilities] = Unlikely / float64(2*len(s.used))
		}
	}
	return best
}

// isDistribution reports whether a vector is several probabilities that add up to 1, to their rounding, with none nearly sure.
func (v vector) isDistribution() bool {
	rounding := min(0.02, float64(v.count)*v.unit/2) + 1e-9
	return v.count > 1 && v.low >= 0 && v.high < 0.95 && math.Abs(v.sum-1) <= rounding
}

// match returns the chance that a vector would be one kind of summary of the rest, to its own rounding; or noMatch.
func (s sample) match(v vector, kind Kind, rest []stats) float64 {
	var chances [across]float64
	matched := 0
	for k, x := range v.cells {
		others := rest[k]
		chances[k] = 1
		if math.IsNaN(x) || others.count == 0 {
			continue
		}
		// Cells with decimals may have been rounded too.
		count, each := float64(others.count), math.Mod(others.unit, 1)/2
		want := [...]float64{Sum: others.sum, Mean: others.sum / count, Least: others.low, Greatest: others.high}[kind]
		rounding := [...]float64{Sum: v.unit/2 + each*count, Mean: v.unit/2 + each, Greatest: 0}[kind]
		tolerance := rounding + 1e-12*math.Abs(x)
		switch {
		case math.Abs(x-want) <= tolerance:
			matched++
			chances[k] = min(1, max(v.unit, 2*rounding)/(max(others.high, x)-min(others.low, x)+v.unit))
		case k == len(v.cells)-1 && matched > 2: // the corner may belong to a summary of the other side
			chances[k] = 30
		default:
			return noMatch
		}
	}
	switch {
	case matched == 0:
		return noMatch
	case v.low == v.high && (kind != Sum || v.low == 0), s.isRegular(v):
		return 1
	}
	chance, others := 1.0, s.others(v)
	for k, x := range v.cells {
		chance *= max(chances[k], shareOfTies(others, k, x))
	}
	return min(1, chance)
}

// others returns the first vectors in use, apart from one.
func (s sample) others(v vector) []vector {
	return slices.DeleteFunc(slices.Clone(s.used[:min(len(s.used), compared)]), func(other vector) bool { return other.number == v.number })
}

// shareOfTies returns how many others have a vector's number in a place, beyond the one that a least or a greatest needs.
func shareOfTies(others []vector, place int, x float64) float64 {
	ties := -1
	for _, other := range others {
		if other.cells[place] == x {
			ties++
		}
	}
	return float64(ties) / float64(len(others))
}

// isRegular reports whether a vector is just another one moved or scaled, as in a table of sums or of products;
// or is the same as one that is left out, as the best row is the same as the row "Best".
func (s sample) isRegular(v vector) bool {
	isCopy := func(other vector) bool { return slices.Equal(other.cells, v.cells) }
	return slices.ContainsFunc(s.skipped, isCopy) || slices.ContainsFunc(s.others(v), func(other vector) bool {
		moved, scaled := true, true
		for k, x := range v.cells {
			moved = moved && x-other.cells[k] == v.cells[0]-other.cells[0]
			scaled = scaled && x*other.sum == other.cells[k]*v.sum
		}
		return moved || scaled
	})
}

// step returns what whole numbers go up by, if that is always the same; or 0. A first cell without a number is a corner.
func (v vector) step() float64 {
	cells := v.cells
	if math.IsNaN(cells[0]) {
		cells = cells[1:]
	}
	if len(cells) < 2 || v.unit != 1 || v.low < 0 {
		return 0
	}
	for k := range cells {
		if cells[k] != cells[0]+float64(k)*(cells[1]-cells[0]) {
			return 0
		}
	}
	return max(0, cells[1]-cells[0])
}

// counting returns the chance that vector k would go up in even steps, or 1 if it does not.
func (s sample) counting(k int) float64 {
	v := s.used[k]
	if v.step() == 0 {
		return 1
	}
	others := s.others(v)
	// In a table of products most vectors count, and in one of ranks all have the same numbers.
	alike := slices.DeleteFunc(slices.Clone(others), func(other vector) bool {
		return (other.step() == 0 || v.count < 3) && (other.low != 1 || other.high > v.high)
	})
	all := overall(others)
	if 2*len(alike) > len(others) || all.count == 0 {
		return 1
	}
	free := v.count - 2 // the cells that could have broken the pattern, once two have set the step
	if v.step() == 1 {
		free++
	}
	// One large number says little of how far apart the others lie.
	highs := lists.Map(lists.Range(len(others)), func(k int) float64 { return others[k].high })
	slices.Sort(highs)
	chance := math.Pow(max(highs[(len(highs)-1)/2], v.high)+1, -float64(free))
	switch {
	case v.low > all.high && free > 0:
		chance *= chanceBeyond(v.count, all.count)
	case v.low > 1: // labels seldom start in the midst of the data
		chance *= all.spread()
	}
	return chance
}

// farApart is the ratio at which numbers are of another kind, such as salaries among hours.
const farApart = 10

// outlying returns the vectors, fewer than half, that are all far larger than the rest or far smaller.
// One that has the same number in every cell does not count, since that is a dummy's 0 or a big M.
func (s sample) outlying() (far []int) {
	size := func(v vector) float64 { return max(-v.low, v.high) }
	var sizes []float64
	for _, v := range s.used {
		if v.count > 0 {
			sizes = append(sizes, size(v))
		}
	}
	slices.Sort(sizes)
	for k, v := range s.used {
		if v.count < 2 || v.low == v.high || v.low < 0 {
			continue
		}
		smaller, _ := slices.BinarySearch(sizes, v.low/farApart)
		within, _ := slices.BinarySearch(sizes, v.low)
		isAbove := smaller == within && 2*smaller > len(sizes) && sizes[smaller-1] > 0
		isBelow := len(sizes) > 2 && sizes[0] == v.high && overall(s.others(v)).low > 2*farApart*v.high
		if isAbove || isBelow {
			far = append(far, k)
		}
	}
	return far
}

// chanceApart returns the chance that a vector's numbers would all lie beyond the others', and so far.
func (s sample) chanceApart(k int) float64 {
	return chanceBeyond(s.used[k].count, overall(s.others(s.used[k])).count) / (farApart * farApart)
}

// chanceBeyond returns the chance that some n numbers are the largest among n and m more.
func chanceBeyond(n, m int) float64 {
	chance := 1.0
	for k := 1; k <= min(n, across); k++ {
		chance *= float64(k) / float64(m+k)
	}
	return chance
}

// isIDs reports whether a vector is whole numbers that all differ.
func (v vector) isIDs() bool {
	return v.unit == 1 && v.high < 1e12 && len(slices.Compact(slices.Sorted(slices.Values(v.cells)))) == len(v.cells)
}

// likeChoices objects to a long table of a few whole numbers in which no row has one twice, where columns have no names.
func (r Reading) likeChoices() []Objection {
	if r.Shape != Numbers || !r.MayChoose || r.Named[grid.Cols] || len(r.Cols) < 2 || len(r.Cols) > across || r.Data.Rows <= len(r.Cols) {
		return nil
	}
	rows, seen := min(r.Data.Rows, longest), map[float64]bool{}
	for i := range rows {
		v := r.at(grid.Rows, i, across)
		if !v.isIDs() || v.low < 0 {
			return nil
		}
		for _, x := range v.cells[:v.count] {
			seen[x] = true
		}
	}
	chance := 1.0
	for k := range r.Cols {
		chance *= 1 - float64(k)/float64(len(seen))
	}
	// People bring such surveys far more often than tables of costs that are so long and so narrow.
	const prior = 20
	return []Objection{about(NamesNotCosts, grid.Rows, math.Pow(chance, float64(rows))/prior, r.Data.Row(0).Number)}
}
