package roles

import (
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// ranksIn reports whether row i has just the numbers from 1 to some k, each once, in some columns; and that k.
func (t table) ranksIn(i int, cols []int) (k int, ok bool) {
	var seen []bool
	highest := 0
	for _, col := range cols {
		if kind := t.KindAt(i, col); kind == number.Blank || kind == number.Mark {
			continue
		}
		rank, whole := t.Natural(t.Field(i, col))
		if seen == nil {
			seen = make([]bool, len(cols)+1)
		}
		if !whole || rank < 1 || rank > len(cols) || seen[rank] {
			return 0, false
		}
		seen[rank], k, highest = true, k+1, max(highest, rank)
	}
	return k, highest == k
}

// rankedRows counts the first rows that have ranks in some columns. It is 0 unless one of them ranks several.
func (t table) rankedRows(cols []int) (n int) {
	longest := 0
	for ; n < t.Rows; n++ {
		k, ok := t.ranksIn(n, cols)
		if !ok {
			break
		}
		longest = max(longest, k)
	}
	if longest < 2 {
		return 0
	}
	return n
}

// ranks finds a named table, with more rows than columns, in which every row counts from 1.
// If that holds but for the last row, or but for one column near an edge, it asks what that is.
func ranks(t table) ([]finding, error) {
	if t.Head == nil || !t.HasRowNames() || t.Rows < len(t.Cols) {
		return nil, nil
	}
	ask := func(at vector) ([]finding, error) {
		m := at.mark(message.New("ask.notRanks", "parts", t.mention(at)))
		return found(finding{note: m.Asking(at.as("most"), at.as("skip"), at.as("data"))})
	}
	isOpen := func(at vector) bool { return !t.isChosen(at.side, at.number) && t.Margins[at.side][Most] == 0 }
	switch n, last := t.rankedRows(t.Cols), t.vectorAt(grid.Rows, t.Rows-1); {
	case n == t.Rows && t.Rows > len(t.Cols):
		return found(finding{amend: func(r *Roles) { r.Ranked = true }})
	case n == t.Rows:
		return nil, nil
	case n == t.Rows-1 && n > max(2, len(t.Cols)) && isOpen(last):
		return ask(last)
	}
	if field := t.zeroAmongRanks(); field >= 0 && t.Options.Layout == "" {
		return nil, t.failAt(field, message.New("ranks.zero").Or("layout", "table"))
	}
	for _, at := range t.edges() {
		if at.side == grid.Cols && len(t.Cols) > 3 && t.Rows > 4 && isOpen(at) && t.rankedRows(except(t.Cols, at.number-1)) == t.Rows {
			return ask(at)
		}
	}
	return nil, nil
}

// zeroAmongRanks returns the first 0 of a table in which every row has zeros and the numbers from 1 to some k; or -1.
func (t table) zeroAmongRanks() int {
	first := -1
	for i := range t.Rows {
		ranked := where(t.Cols, func(col int) bool { return t.TextAt(i, col) != "0" })
		if k, ok := t.ranksIn(i, ranked); !ok || k < 2 || len(ranked) == len(t.Cols) && i == 0 {
			return -1
		}
		if first < 0 {
			first = t.Field(i, except(t.Cols, ranked...)[0])
		}
	}
	return first
}
