package grid

import (
	"iter"
	"slices"

	"saddle/solvers/internal/input/number"
)

// A Row is a stretch of fields.
type Row struct {
	First, Width int
	// Number counts from 1 as a spreadsheet would, so empty lines and comments have one too.
	Number int
	Gap    bool // an empty line precedes it
}

// A Run is a row and the rows of the same width that directly follow it. A regular table is a single run.
type Run struct {
	Row
	Index, Count int
}

// from returns the run without its first k rows.
func (r Run) from(k int) Run {
	return Run{Row{r.First + k*r.Width, r.Width, r.Number + k, r.Gap && k == 0}, r.Index + k, r.Count - k}
}

// Row returns row i.
func (g *Grid) Row(i int) Row {
	low, high := 0, len(g.Runs)
	for high-low > 1 {
		if middle := (low + high) / 2; g.Runs[middle].Index <= i {
			low = middle
		} else {
			high = middle
		}
	}
	r := &g.Runs[low]
	k := i - r.Index
	return Row{r.First + k*r.Width, r.Width, r.Number + k, r.Gap && k == 0}
}

// Field returns the field in row i and a column.
func (g *Grid) Field(i, col int) int { return g.Row(i).First + col }

// KindAt returns the kind of the field in row i and a column. Past the end of the row it is a blank.
func (g *Grid) KindAt(i, col int) number.Kind {
	if row := g.Row(i); col < row.Width {
		return g.Kind(row.First + col)
	}
	return number.Blank
}

// TextAt returns the Name of that field, or "".
func (g *Grid) TextAt(i, col int) string {
	if g.KindAt(i, col) == number.Blank {
		return ""
	}
	return g.Name(g.Field(i, col))
}

// Find returns the index of the row with a number, and whether there is one.
func (g *Grid) Find(number int) (i int, found bool) {
	k, found := slices.BinarySearchFunc(g.Runs, number, func(r Run, number int) int {
		return max(0, r.Number-number) + min(0, r.Number+r.Count-1-number)
	})
	if !found {
		return 0, false
	}
	return g.Runs[k].Index + number - g.Runs[k].Number, true
}

// Beside yields the rows that a part of the grid lacks, in time that does not grow with the rows that it has.
func (g *Grid) Beside(part *Grid) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		kept := part.Runs
		for _, r := range g.Runs {
			for r.Count > 0 {
				passed := 1
				if len(kept) > 0 && kept[0].Number == r.Number {
					passed, kept = kept[0].Count, kept[1:]
				} else if !yield(r.Row) {
					return
				}
				r = r.from(passed)
			}
		}
	}
}

// Len returns the number of fields in the rows.
func (g *Grid) Len() (n int) {
	for _, r := range g.Runs {
		n += r.Count * r.Width
	}
	return n
}

// Widest returns the width of the widest row.
func (g *Grid) Widest() (width int) {
	for _, r := range g.Runs {
		width = max(width, r.Width)
	}
	return width
}

// Count counts a row's fields by kind.
func (g *Grid) Count(r Row) (counts Counts) {
	for k := range r.Width {
		counts[g.Kind(r.First+k)]++
	}
	return counts
}

// Lead returns a row's first field that is not blank.
func (g *Grid) Lead(r Row) int {
	field := r.First
	for field < r.First+r.Width-1 && g.Kind(field) == number.Blank {
		field++
	}
	return field
}

// Used returns a row's width without its trailing blanks.
func (g *Grid) Used(r Row) int {
	for r.Width > 0 && g.Kind(r.First+r.Width-1) == number.Blank {
		r.Width--
	}
	return r.Width
}

// CommonWidth returns the width that most rows have; of several, the first. Rows without a number count for little.
func (g *Grid) CommonWidth() int {
	if len(g.Runs) == 1 {
		return g.Runs[0].Width
	}
	return Commonest(g.Runs, func(r Run) (minor int) {
		for k := 0; k < r.Count && r.Count <= 2; k++ { // a longer run is no heading
			if counts := g.Count(r.from(k).Row); counts[number.Number] <= counts[number.Word]/2 {
				minor++
			}
		}
		return minor
	})
}

// Commonest returns the width that most rows have, where the minor rows of a run count for a quarter.
func Commonest(runs []Run, minor func(Run) int) (width int) {
	votes := map[int]int{}
	for _, r := range runs {
		votes[r.Width] += 4*r.Count - 3*minor(r)
		if votes[r.Width] > votes[width] {
			width = r.Width
		}
	}
	return width
}

// Without returns the grid without the rows numbered from first to last.
func (g *Grid) Without(first, last int) *Grid {
	var runs []Run
	counts := g.Counts
	for _, r := range g.Runs {
		before, after := r, r.from(max(0, last+1-r.Number))
		before.Count = min(r.Count, first-r.Number)
		runs = append(runs, before, after)
		for k := max(0, before.Count); k < r.Count-max(0, after.Count); k++ {
			counts.subtract(g.Count(r.from(k).Row))
		}
	}
	return g.with(runs, counts)
}

// Except returns the grid without the rows at some indices, which are in order.
func (g *Grid) Except(rows []int) *Grid {
	var runs []Run
	counts := g.Counts
	for _, r := range g.Runs {
		for ; len(rows) > 0 && rows[0] < r.Index+r.Count; rows = rows[1:] {
			before := r
			before.Count = rows[0] - r.Index
			counts.subtract(g.Count(g.Row(rows[0])))
			runs, r = append(runs, before), r.from(before.Count+1)
		}
		runs = append(runs, r)
	}
	return g.with(runs, counts)
}

// Wrapped returns the grid with all its fields from a given one on cut into rows of a width.
// The rows must follow each other in the text.
func (g *Grid) Wrapped(start, width int) *Grid {
	var before []Run
	regular, next, end := true, 1, 0
	for _, r := range g.Runs {
		end = r.First + r.Count*r.Width
		regular = regular && (end <= start || r.Width == width && (r.First-start)%width == 0)
		if r.First < start {
			r.Width = min(r.Width, start-r.First)
			r.Count = min(r.Count, (start-r.First)/r.Width)
			before, next = append(before, r), r.Number+r.Count
		}
	}
	if regular {
		return g
	}
	return g.with(append(before, Run{Row: Row{First: start, Width: width, Number: next}, Count: (end - start) / width}), g.Counts)
}

// with returns the grid with other rows, given the counts of their fields. It drops the empty runs.
func (g *Grid) with(runs []Run, counts Counts) *Grid {
	other := *g
	other.Counts = counts
	other.Runs, other.Rows = slices.DeleteFunc(runs, func(r Run) bool { return r.Count <= 0 }), 0
	for k := range other.Runs {
		other.Runs[k].Index = other.Rows
		other.Rows += other.Runs[k].Count
	}
	return &other
}
