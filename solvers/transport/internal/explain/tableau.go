package explain

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
)

// A price is a multiple of M plus a number. M is the textbooks' cost of a closed route, and exceeds every number.
type price struct {
	m      int
	number *big.Rat
}

func (a price) minus(b price) price { return price{a.m - b.m, exact.Sub(a.number, b.number)} }

func (a price) compare(b price) int { return cmp.Or(cmp.Compare(a.m, b.m), a.number.Cmp(b.number)) }

func (a price) String() string {
	if a.m == 0 {
		return exact.Short(a.number)
	}
	text := cmp.Or(map[int]string{1: "M", -1: "-M"}[a.m], strconv.Itoa(a.m)+"M")
	switch a.number.Sign() {
	case 1:
		return text + "+" + exact.Short(a.number)
	case -1:
		return text + exact.Short(a.number)
	}
	return text
}

// A tableau is a balanced transportation table, as it is worked by hand. Its cells are counted row by row.
type tableau struct {
	names   [2][]string
	amounts [2][]*big.Rat
	costs   []price
	// plan holds the amount in each cell of the basis, and nil in the others.
	plan []*big.Rat
}

func (t *tableau) ends(cell int) [2]int {
	return [2]int{cell / len(t.names[cols]), cell % len(t.names[cols])}
}

func (t *tableau) name(cell int) string {
	ends := t.ends(cell)
	return t.names[rows][ends[rows]] + " → " + t.names[cols][ends[cols]]
}

func (t *tableau) basis() []int {
	return lists.Where(len(t.plan), func(cell int) bool { return t.plan[cell] != nil })
}

// total writes the cost of the plan.
func (t *tableau) total() string {
	closed, open := new(big.Rat), new(big.Rat)
	for _, cell := range t.basis() {
		closed.Add(closed, exact.Mul(t.plan[cell], exact.Int(t.costs[cell].m)))
		open.Add(open, exact.Mul(t.plan[cell], t.costs[cell].number))
	}
	if closed.Sign() > 0 {
		return exact.Short(open) + " + " + exact.Short(closed) + "·M"
	}
	return exact.Short(open)
}

// potentials solves u + v = cost on the basis, with the first u at 0.
func (t *tableau) potentials() (found [2][]price) {
	found = [2][]price{make([]price, len(t.names[rows])), make([]price, len(t.names[cols]))}
	found[rows][0].number = new(big.Rat)
	for open := t.basis(); len(open) > 0; {
		open = slices.DeleteFunc(open, func(cell int) bool {
			ends := t.ends(cell)
			for side, k := range ends {
				if known := found[side][k]; known.number != nil {
					found[1-side][ends[1-side]] = t.costs[cell].minus(known)
					return true
				}
			}
			return false
		})
	}
	return found
}

// cycle returns the cells at which the cycle turns that a free cell closes with the basis, from that cell on.
func (t *tableau) cycle(free int) []int {
	cells := append(t.basis(), free)
	partner := func(cell, side int) int {
		at := slices.IndexFunc(cells, func(other int) bool { return other != cell && t.ends(other)[side] == t.ends(cell)[side] })
		if at < 0 {
			return -1
		}
		return cells[at]
	}
	// A cell that is alone in its row or its column is on no cycle.
	for {
		at := slices.IndexFunc(cells, func(cell int) bool { return partner(cell, rows) < 0 || partner(cell, cols) < 0 })
		if at < 0 {
			break
		}
		cells = slices.Delete(cells, at, at+1)
	}
	cycle := []int{free}
	for len(cycle) < len(cells) {
		cycle = append(cycle, partner(cycle[len(cycle)-1], (len(cycle)-1)%2))
	}
	return cycle
}

// A margin is a last column and a last row of a board.
type margin struct {
	titles [2]string
	texts  [2][]string
}

func marginOf[T any](rowTitle, colTitle string, values [2][]T, write func(T) string) margin {
	m := margin{titles: [2]string{rowTitle, colTitle}}
	for side, list := range values {
		for _, x := range list {
			m.texts[side] = append(m.texts[side], write(x))
		}
	}
	return m
}

// board shows the plan, with each cost in its cell's corner.
func (t *tableau) board(margins ...margin) present.Board {
	b := present.Board{Rows: slices.Clone(t.names[rows]), Cols: slices.Clone(t.names[cols])}
	b.MarginRows, b.MarginCols = len(margins), len(margins)
	for _, m := range margins {
		b.Cols, b.Rows = append(b.Cols, m.titles[rows]), append(b.Rows, m.titles[cols])
	}
	for range b.Rows {
		b.Cells, b.Corners = append(b.Cells, make([]string, len(b.Cols))), append(b.Corners, make([]string, len(b.Cols)))
	}
	for cell, cost := range t.costs {
		ends := t.ends(cell)
		b.Corners[ends[rows]][ends[cols]] = cost.String()
		if t.plan[cell] != nil {
			b.Cells[ends[rows]][ends[cols]] = exact.Short(t.plan[cell])
		}
	}
	for k, m := range margins {
		for i, text := range m.texts[rows] {
			b.Cells[i][len(t.names[cols])+k] = text
		}
		copy(b.Cells[len(t.names[rows])+k], m.texts[cols])
	}
	return b
}
