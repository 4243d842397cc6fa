package explain

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A ruler writes a sheet's lengths. On the ground they are in metres or, from a kilometre on, in kilometres.
type ruler struct {
	Problem
	isKilometres bool
}

// length rounds one to a millimetre, or a root to the 15 digits that a spreadsheet keeps.
func (r ruler) length(x *big.Rat) *big.Rat {
	switch {
	case r.projection != nil && r.isKilometres:
		return exact.Quo(exact.Parse(x.FloatString(3)), exact.Int(1000))
	case r.projection != nil:
		return exact.Parse(x.FloatString(3))
	case r.metric != streets:
		text, _ := exact.Round(x, 15)
		return exact.Parse(text)
	}
	return x
}

// value is length for what a place costs.
func (r ruler) value(cost *big.Rat) *big.Rat {
	if r.metric == squared && r.isKilometres {
		cost = exact.Quo(cost, exact.Int(1000))
	}
	return r.length(r.Problem.length(cost, 17))
}

// heading adds the unit to a heading on the ground.
func (r ruler) heading(word any, isWeighted, isSquared bool) any {
	if r.projection == nil {
		return word
	}
	unit := present.Phrase{word, ", "}
	if isWeighted {
		unit = append(unit, present.Heading(r.source.Names.ValueTitle, message.New("sheet.weight")), " × ")
	}
	unit = append(unit, map[bool]any{false: message.New("sheet.m"), true: message.New("sheet.km")}[r.isKilometres])
	if isSquared {
		return append(unit, "²")
	}
	return unit
}

// axes puts two fields in the order of a sheet, which on the ground is that of a map.
func (r ruler) axes(x, y any) []any {
	if r.projection != nil {
		return []any{y, x}
	}
	return []any{x, y}
}

// sheet gives the centre and its cost, or those of each candidate; or else the centre and then each point with its distance.
func sheet(p Problem, s Solution) present.Sheet {
	r, center := ruler{Problem: p}, p.centerOf(s)
	axes, place := r.axes("x", "y"), r.axes(exact.Parse(center.X), exact.Parse(center.Y))
	distanceTo := func(k int) *big.Rat { return p.distance(s.Center, k) }
	if p.projection != nil {
		axes = r.axes(message.New("sheet.longitude"), message.New("sheet.latitude"))
		distanceTo = p.groundDistances(s.Center)
		for k := 0; k < p.Points.Rows && !r.isKilometres; k++ {
			r.isKilometres = distanceTo(k).Cmp(exact.Int(1000)) >= 0
		}
	}
	sheet := present.Sheet{DecimalComma: p.source.DecimalComma}
	if p.terms.By != "rows" {
		value := message.New("sheet.radius")
		if p.isTotal {
			value = message.New("sheet.total")
		}
		sheet.Rows = [][]any{append(axes, r.heading(value, p.IsWeighted(), p.metric == squared)), append(place, r.value(s.Cost))}
		if s.ranking != nil {
			sheet.Rows = r.ranked(sheet.Rows[0], s.ranking)
		}
		return sheet
	}
	head := []any{present.Heading(p.source.Names.RowTitle, message.New("sheet.point")), axes[0], axes[1], r.heading(message.New("sheet.distance"), false, false)}
	first := []any{message.New("sheet.center"), place[0], place[1], new(big.Rat)}
	if center.Name != "" {
		first[0] = present.Phrase{first[0], ": ", center.Name}
	}
	if p.IsWeighted() {
		head, first = append(head, present.Heading(p.source.Names.ValueTitle, message.New("sheet.weight")), r.heading(message.New("sheet.weighted"), true, false)), append(first, "", "")
	}
	sheet.Rows = [][]any{head, first}
	for k := range p.Points.Rows {
		distance := r.length(distanceTo(k))
		row := slices.Concat([]any{p.source.Names.Row(k)}, r.axes(p.source.At(k, 0), p.source.At(k, 1)), []any{distance})
		if p.IsWeighted() {
			row = append(row, p.Weight(k), exact.Mul(distance, p.Weight(k)))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// ranked lists the candidates from the best on, each with its place and cost under some headings.
func (r ruler) ranked(headings []any, ranking *ranking) [][]any {
	rows := [][]any{append([]any{message.New("sheet.candidate")}, headings...)}
	for _, k := range ranking.order() {
		at := r.candidates.written[k]
		rows = append(rows, slices.Concat([]any{r.candidates.name(k)}, r.axes(at.X, at.Y), []any{r.value(ranking.quotes[k].Cost)}))
	}
	return rows
}

// groundDistances returns that of each point from a place, in floats, which are sure of its millimetres.
func (p Problem) groundDistances(from Point) func(k int) *big.Rat {
	center := floats(from)
	return func(k int) *big.Rat {
		at := floatsAt(p.Points, k)
		east, north := math.Abs(at[0]-center[0]), math.Abs(at[1]-center[1])
		if p.metric != streets {
			return toMillimetre(math.Hypot(east, north))
		}
		return toMillimetre(east + north)
	}
}
