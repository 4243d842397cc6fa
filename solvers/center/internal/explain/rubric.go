package explain

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// axisLabels name x and y, or the longitude and the latitude.
var axisLabels = [2][]string{
	slices.Concat([]string{"x", "x0", "xc", "cx", "x̄", "xц", "долг"}, strings.Fields(string(words.Longitudes))),
	slices.Concat([]string{"y", "y0", "yc", "cy", "ȳ", "yц", "шир"}, strings.Fields(string(words.Latitudes))),
}

// compassPoints holds, for each axis, the direction of positive degrees and then of negative ones, in each language.
var compassPoints = []string{"E", "W", "N", "S", "в. д", "з. д", "с. ш", "ю. ш"}

var lengthUnits = []string{"m", "km", "mi", "miles", "м", "км"}

// A grader reads the claims about one solved set of points.
type grader struct {
	p     Problem
	s     Solution
	value answer.Value
}

func rubric(p Problem, s Solution) answer.Rubric {
	value := answer.Value{Name: message.New("claim.radius"), Right: p.length(s.Cost, 17), IsRounded: !p.isExact()}
	if p.isTotal {
		value.Name = message.New("claim.total")
	}
	if !p.isExact() {
		value.Tolerance = exact.Mul(value.Right, big.NewRat(1, 10_000))
	}
	if p.isSquare {
		value.Square = s.Cost
	}
	r := answer.Rubric{
		Names:     api.Names{RowTitle: p.source.Names.RowTitle, ValueTitle: p.source.Names.ValueTitle},
		Phrases:   slices.Concat(axisLabels[0], axisLabels[1], lengthUnits),
		Criterion: criterion(p), Example: "(10, -20), R = 5",
		Task: []message.Message{message.New("claim.place"), value.Name},
	}
	if p.projection != nil && p.metric == squared {
		value.Units = map[string]*big.Rat{"m²": exact.Int(1), "km²": exact.Int(1_000_000), "м²": exact.Int(1), "км²": exact.Int(1_000_000)}
	} else if p.projection != nil {
		value.Units = map[string]*big.Rat{"m": exact.Int(1), "km": exact.Int(1000), "м": exact.Int(1), "км": exact.Int(1000)}
	}
	if p.projection != nil {
		r.Phrases, r.Example = slices.Concat(r.Phrases, compassPoints, slices.Collect(maps.Keys(value.Units))), "51.5°N, 0.1°W; R = 5 km"
	}
	if p.contest && p.Grid {
		r.Strict = map[string]answer.Output{"contest": {Count: 2, Integers: true}}
	}
	g := grader{p, s, value}
	r.Forms = []answer.Form{{As: []string{"contest"}, Read: g.readPlace}, {Read: g.readRecord}, {Read: g.readSheets}, value.Form()}
	if names, _ := p.named(); names != nil {
		r.Size[0], r.Names.Rows, r.Forms = len(names), names, append(r.Forms, answer.Form{Read: g.readName})
	}
	if s.ranking != nil {
		r.Forms = append(r.Forms, answer.Form{Read: g.readRanking})
	}
	if p.isSquare {
		diameter := value
		diameter.Name, diameter.Labels = message.New("claim.diameter"), []string{"diameter", "диаметр"}
		diameter.Right, diameter.Square = exact.Mul(value.Right, exact.Int(2)), exact.Mul(s.Cost, exact.Int(4))
		square := answer.Value{Name: message.New("claim.square"), Labels: []string{"r²", "r^2"}, Right: s.Cost}
		r.Forms = append(r.Forms, diameter.Form(), square.Form())
	}
	if labels := []string{"cells", "клеток"}; p.Grid {
		r.Forms = append(r.Forms, answer.Form{Labels: labels, Read: func(c answer.Cursor, label answer.Label) {
			count := new(big.Rat).SetInt(p.optima(s).Count)
			answer.Value{Name: message.New("claim.cells"), Labels: labels, Right: count}.Form().Read(c, label)
		}})
	}
	return r
}

// placeClaim returns the claim that x and y are the best place. Degrees that nothing labels have the longitude first,
// unless only the other order is among the points.
func (g grader) placeClaim(x, y answer.Number, isLabelled bool) answer.Claim {
	return answer.Claim{Name: message.New("claim.place"), Check: func() api.Verdict {
		theirs := Point{X: x.X, Y: y.X}
		if g.p.projection == nil {
			return judge(g.p, g.s, theirs, []answer.Number{x, y})
		}
		if !isLabelled && g.p.projection.isSwapped(floats(theirs)) {
			x, y = y, x
		}
		return checkOnGround(g.p, g.s, []answer.Number{x, y})
	}}
}

func (s *projection) isSwapped(degrees [2]float64) bool {
	tilt := func(degrees [2]float64) float64 {
		_, level := s.Project(degrees)
		return 1 - level
	}
	return math.Abs(degrees[1]) > 90 || tilt(degrees) > 4*(1-s.level) && tilt([2]float64{degrees[1], degrees[0]}) < tilt(degrees)
}

func isLabelled(label answer.Label) bool {
	return label.Has(axisLabels[0]...) || label.Has(axisLabels[1]...)
}

func (g grader) readPlace(c answer.Cursor, label answer.Label) {
	axes := [2]answer.List{{Size: 1, Side: answer.NoSide, Labels: axisLabels[0]}, {Size: 1, Side: answer.NoSide, Labels: axisLabels[1]}}
	answer.ReadTwo(axes, c, label, func(end answer.Cursor, xy [2][]answer.Number) {
		end.Claim(g.placeClaim(xy[0][0], xy[1][0], isLabelled(label)))
	})
	if label.Has(axisLabels[0]...) && g.p.projection == nil {
		g.readPlaceInUnits(c)
	}
	// Each of two degrees may have its point of the compass.
	var xy [2]answer.Number
	for range xy {
		after, n, ok := c.Number()
		var point string
		c, point = after.Phrase(compassPoints...)
		k := slices.Index(compassPoints, point) % 4
		if !ok || k < 0 || xy[k/2].X != nil {
			return
		}
		xy[k/2] = n
		if k%2 == 1 {
			xy[k/2].X = exact.Neg(n.X)
		}
	}
	c.Claim(g.placeClaim(xy[0], xy[1], true))
}

// readPlaceInUnits reads the rest of "x = 6 km, y = 5 km".
func (g grader) readPlaceInUnits(c answer.Cursor) {
	c, x, hasX := c.Number()
	c, unit := c.Phrase(lengthUnits...)
	c, label := c.Label()
	c, y, hasY := c.Number()
	if end, again := c.Phrase(lengthUnits...); hasX && hasY && unit != "" && again == unit && label.Has(axisLabels[1]...) {
		end.Claim(g.placeClaim(x, y, true))
	}
}

// named returns the places that an answer may name: the candidates, or else the points.
func (p Problem) named() (names []string, place func(k int) Point) {
	if p.candidates == nil {
		return p.source.Names.Rows, p.Point
	}
	return p.candidates.names, solver.Problem{Points: p.candidates.places}.Point
}

// readName reads the name of a point, as the place.
func (g grader) readName(c answer.Cursor, _ answer.Label) {
	if end, k := c.RowName(); k >= 0 {
		_, place := g.p.named()
		end.Claim(answer.Claim{Name: message.New("claim.place"), Check: func() api.Verdict { return judge(g.p, g.s, place(k), []answer.Number{{}}) }})
	}
}

// readRanking reads several candidates, each with its cost in any order, or else from the best to the worst.
func (g grader) readRanking(c answer.Cursor, _ answer.Label) {
	var named []int
	var costs []answer.Claim
	for after, k := c.RowName(); k >= 0 && !slices.Contains(named, k); after, k = c.RowName() {
		c, named = after, append(named, k)
		if end, n, ok := c.Number(); ok && c.InLine() {
			c, costs = end, append(costs, g.costOf(k).Claim(n))
		}
	}
	switch {
	case len(named) < 2:
	case len(costs) == len(named):
		c.Claim(costs...)
	case costs == nil && len(named) == len(g.s.ranking.quotes):
		c.Claim(answer.Claim{Name: message.New("claim.place"), Check: func() api.Verdict { return g.checkOrder(named) }})
	}
}

// costOf returns the value that a candidate costs.
func (g grader) costOf(k int) answer.Value {
	value, name := g.value, g.p.candidates.name(k)
	value.Name, value.Labels = message.New("claim.cost", "name", message.Clip(name)), []string{name}
	value.Right, value.Square = g.p.length(g.s.ranking.quotes[k].Cost, 17), nil
	return value
}

// checkOrder judges a ranking of all the candidates.
func (g grader) checkOrder(order []int) api.Verdict {
	quotes, name := g.s.ranking.quotes, g.p.candidates.name
	for at, k := range order[1:] {
		if g.p.exceeds(quotes[order[at]].Cost, quotes[k].Cost) {
			return api.Suboptimal(message.New("center.check.order", "name", message.Clip(name(k)), "other", message.Clip(name(order[at]))))
		}
	}
	return judgeCandidate(g.p, g.s, quotes[order[0]].Center)
}

// readRecord reads a place and its value in one row, as in Saddle's sheet.
func (g grader) readRecord(c answer.Cursor, label answer.Label) {
	if end, row := c.Record(); len(row) == 3 {
		if label.Before(axisLabels[1], axisLabels[0]) {
			row[0], row[1] = row[1], row[0]
		}
		end.Claim(g.placeClaim(row[0], row[1], isLabelled(label)), g.value.Claim(row[2]))
	}
}

// readSheet reads a sheet that lists every point or every candidate, whose numbers must be those that Saddle gives.
func (g grader) readSheet(c answer.Cursor, by string, lines int, claim answer.Claim) {
	end, records := c.Records(lines, 4)
	if records == nil || len(records[0]) < 4 {
		return
	}
	g.p.terms.By = by
	rows := sheet(g.p, g.s).Rows
	if len(records) != len(rows) {
		return
	}
	for i, row := range rows[1:] {
		if len(records[i+1]) != len(row) {
			return
		}
		if name, isName := row[0].(string); isName && by == "" && strings.TrimPrefix(records[i+1][0], "'") != name {
			return
		}
		for j, field := range row {
			if x, isNumber := field.(*big.Rat); isNumber {
				if n, ok := c.Field(records[i+1][j]); !ok || !n.Is(x) {
					end = end.Flawed(message.New("center.check.distance", "point", message.Clip(records[i+1][0]), "right", x, "said", message.Clip(records[i+1][j])))
				}
			}
		}
	}
	end.Claim(claim)
}

func (g grader) readSheets(c answer.Cursor, _ answer.Label) {
	distances := func() api.Verdict { return api.Accept(message.New("center.check.distances")) }
	g.readSheet(c, "rows", 2+g.p.Points.Rows, answer.Claim{Name: message.New("claim.distances"), Check: distances})
	if g.s.ranking != nil {
		best := func() api.Verdict { return judgeCandidate(g.p, g.s, g.s.Center) }
		g.readSheet(c, "", 1+len(g.s.ranking.quotes), answer.Claim{Name: message.New("claim.place"), Check: best})
	}
}
