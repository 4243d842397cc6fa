package roles

import (
	"math"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// Evidence from the numbers is weighed by the chance that ordinary data would show it too.
const (
	// Below unlikely it raises a doubt, and below beyondChance it decides.
	unlikely     = 2e-3
	beyondChance = 1e-4
)

// A side is the rows, or the columns, of the data.
type side struct {
	lines int
	named bool
	name  func(line int) string
	field func(line, k int) int
	// finding returns a finding about a line.
	finding func(line int) finding
}

// sides returns both sides of the data in some columns.
func (t table) sides(data []int) (rows, cols side) {
	rows = side{
		t.Rows, t.HasRowNames(), t.RowName,
		func(i, k int) int { return t.Field(i, data[k]) },
		func(i int) finding { return finding{row: t.Row(i).Number} },
	}
	cols = side{
		len(data), t.Head != nil, func(j int) string { return t.Heading(data[j]) },
		func(j, k int) int { return t.Field(k, data[j]) },
		func(j int) finding { return finding{cols: data[j : j+1]} },
	}
	return rows, cols
}

// A summaryKind is a way in which a line can follow from the others.
type summaryKind int

const (
	sum summaryKind = iota
	mean
	least
	greatest
	probabilities
	noSummary
)

// summaryNames holds the words that announce each kind.
var summaryNames = [noSummary]source.Vocabulary{
	totalNames, meanNames,
	" min minimum minima maximin least lowest cheapest best worst мин минимум α ",
	" max maximum maxima minimax greatest highest best worst макс максимум β ",
	" p q prob probability probabilities chance вероятность вероятности ",
}

// A summary says how a line follows from the others.
type summary struct {
	kind   summaryKind
	chance float64
	// announced reports that the line's name says so too, or that it alone has none.
	announced bool
}

func (s summary) note(name string) message.Message {
	name = message.Clip(name)
	switch {
	case name == "":
		return message.New("doubt.unnamedTotals")
	case s.kind == mean:
		return message.New("doubt.mean", "name", name)
	case s.kind == least:
		return message.New("doubt.least", "name", name)
	case s.kind == greatest:
		return message.New("doubt.greatest", "name", name)
	case s.kind == probabilities:
		return message.New("doubt.probabilities", "name", name)
	}
	return message.New("doubt.totals", "name", name)
}

// summaryOf returns how the first cells across a line follow from those of the first lines, the core.
func (t table) summaryOf(s side, line, core, across int) summary {
	name := s.name(line)
	nameless := name == "" && core > 1 && s.name(core-1) != ""
	own := t.statsOf(across, func(k int) int { return s.field(line, k) })
	best := summary{kind: noSummary, chance: 1}
	for kind, chance := range t.chances(s, line, core, across, own) {
		announced := summaryNames[kind].Within(name) && (core > 1 || summaryKind(kind) == sum) || nameless && own.count > 0
		if chance == 0 || !announced && (own.count < across || core < 2 || t.IsPair(s.field(line, 0))) {
			continue
		}
		// One number all along is what any table of a few values has, unless it is a sum such as 100%.
		if !announced && own.low == own.high && (own.low == 0 || summaryKind(kind) != sum && summaryKind(kind) != probabilities) {
			continue
		}
		// A copy of the one line that is least, or greatest, everywhere is only a copy.
		copies := func(other int) bool {
			return len(lists.Where(across, func(k int) bool { return t.Cells.Cell(s.field(other, k)) != t.Cells.Cell(s.field(line, k)) })) == 0
		}
		if !announced && slices.ContainsFunc(lists.Range(min(core, sampleLines)), copies) {
			continue
		}
		if announced && !best.announced || announced == best.announced && chance < best.chance {
			best = summary{summaryKind(kind), chance, announced}
		}
	}
	return best
}

// chances returns, for each kind of summary, 0 if a line is not one, and otherwise the chance of so good a match.
func (t table) chances(s side, line, core, across int, own stats) (chances [noSummary]float64) {
	chances = [noSummary]float64{1, 1, 1, 1, 0}
	low, high := math.Inf(1), math.Inf(-1)
	isMix := own.count > 1 && own.low >= 0 && own.high < 1 && math.Abs(own.sum-1) <= min(0.02, float64(own.count)*own.unit/2)+1e-9
	for k := 0; k < across && (isMix || chances != [noSummary]float64{}); k++ {
		x := t.statsOf(1, func(int) int { return s.field(line, k) })
		rest := t.statsOf(core, func(other int) int { return s.field(other, k) })
		if x.count == 0 || rest.count == 0 {
			continue
		}
		low, high = min(low, rest.low), max(high, rest.high)
		// Cells with decimals may have been rounded too.
		each := math.Mod(rest.unit, 1) / 2
		for kind, want := range [...][2]float64{
			sum: {rest.sum, each * float64(rest.count)}, mean: {rest.sum / float64(rest.count), each}, least: {rest.low}, greatest: {rest.high},
		} {
			tolerance := own.unit/2 + want[1] + 1e-12*math.Abs(x.sum)
			if math.Abs(x.sum-want[0]) > tolerance {
				chances[kind] = 0
			} else if spread := max(rest.high, x.sum) - min(rest.low, x.sum); chances[kind] > 0 {
				chances[kind] = max(1e-99, chances[kind]*min(1, 2*tolerance/(spread+own.unit)))
			}
		}
	}
	if isMix {
		chances[probabilities] = 1
		if low < -1 || high > 1 {
			chances[probabilities] = beyondChance / 2
		}
	}
	return chances
}

// stats sums up some numbers, approximately. unit is the worth of the last digit that any of them shows.
type stats struct {
	count                int
	sum, low, high, unit float64
}

func (t table) statsOf(n int, field func(k int) int) stats {
	s := stats{low: math.Inf(1), high: math.Inf(-1), unit: 1}
	for k := range n {
		c := t.Cells.Cell(field(k))
		if !c.IsNumber() {
			continue
		}
		x, unit := float64(c.Word), 1.0
		switch {
		case c.Form < 0:
			unit = math.Pow10(int(c.Form))
			x *= unit
		case c.Form > 0: // a fraction or a long number, which is not rounded
			x, unit = exact.Float(t.Cells.At(field(k))), 1e-12
		}
		s = stats{s.count + 1, s.sum + x, min(s.low, x), max(s.high, x), min(s.unit, unit)}
	}
	return s
}

// sampleLines bounds the other lines that one is compared with.
const sampleLines = 64

// chanceOfData returns the chance that the first line of a side would, as data, look as much like labels as it
// does: distinct whole numbers that rise, evenly, or lie beyond all the rest. It also reports the last of these.
func (t table) chanceOfData(lines, n int, field func(line, k int) int) (chance float64, beyond bool) {
	n = min(n, sampleLines)
	labels := make([]int, n)
	for k := range labels {
		label, whole := t.Natural(field(0, k))
		if !whole || slices.Contains(labels[:k], label) {
			return 1, false
		}
		labels[k] = label
	}
	lines = min(lines, sampleLines)
	rest := t.statsOf((lines-1)*n, func(k int) int { return field(1+k/n, k%n) })
	if n < 2 || rest.count == 0 {
		return 1, false
	}
	low, high := float64(slices.Min(labels)), float64(slices.Max(labels))
	beyond = low > rest.high || high < rest.low
	if !slices.IsSorted(labels) {
		if n > 2 && low > 10*math.Abs(rest.high) {
			return 0.01, false
		}
		return 1, false
	}
	rising := len(lists.Where(lines-1, func(line int) bool {
		cells := lists.Map(lists.Range(n), func(k int) float64 { return t.statsOf(1, func(int) int { return field(1+line, k) }).sum })
		return slices.IsSorted(cells)
	}))
	even := len(lists.Where(n, func(k int) bool { return labels[k] != labels[0]+k*(labels[1]-labels[0]) })) == 0
	chance = 1
	// In a table that is sorted anyway, rising tells nothing.
	for k := 1; k <= n && 2*rising < lines; k++ {
		chance /= float64(k)
		if even && k > 2 {
			chance /= 10
		}
		if beyond {
			chance *= float64(k) / float64(rest.count+k)
		}
	}
	if even && labels[1] == labels[0]+1 && (labels[0] <= 1 && n > 2 || labels[0] >= 100) {
		chance /= 100 // as with places or years
	}
	if low > 2*math.Abs(rest.high) {
		chance /= 20
	}
	return chance, beyond
}

// labelsDoubted is the chance below which numbers that look like labels raise a doubt. It is far above
// unlikely, because a header of numbers is common, and solving it as data is the worse fault.
const labelsDoubted = 0.045
