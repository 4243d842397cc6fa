package explain

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(p.length(s.Cost, 17), p.source.Notation)
	if p.isStraight {
		res.Value = rootText(s.Cost)
	}
	res.Contest, res.Center, res.Why = p.contest && p.Grid, p.center(s.Center), p.why(p, s)
	proved := Proof{Radius: res.Value, Witnesses: s.Witnesses}
	if p.isTotal {
		proved.Radius, proved.Total = "", res.Value
	}
	if p.survey != nil {
		res.Decimal, res.Why = p.amount(s.Cost), append(res.Why, p.survey.caveat())
		proved.Center = []string{exact.String(s.Center.X), exact.String(s.Center.Y)}
	}
	res.Proof = proved
	return res
}

func (p Problem) center(a Point) *api.Center {
	a = p.written(a)
	return &api.Center{X: exact.String(a.X), Y: exact.String(a.Y), Place: p.place()}
}

func restore(p Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	if p.survey == nil && saved.Center != nil {
		proved.Center = []string{saved.Center.X, saved.Center.Y}
	}
	if len(proved.Center) != 2 {
		return Solution{}, errors.New("there is no centre")
	}
	value := cmp.Or(proved.Radius, proved.Total)
	isRoot := p.isStraight && strings.HasPrefix(value, "sqrt(")
	if isRoot {
		value = strings.TrimSuffix(strings.TrimPrefix(value, "sqrt("), ")")
	}
	numbers, ok := exact.ParseAll(append(proved.Center, value))
	if !ok || numbers[2].Sign() < 0 {
		return Solution{}, errors.New("the centre or the radius is not a number")
	}
	if p.isStraight && !isRoot {
		numbers[2] = exact.Mul(numbers[2], numbers[2])
	}
	return Solution{Center: Point{X: numbers[0], Y: numbers[1]}, Cost: numbers[2], Witnesses: proved.Witnesses}, nil
}

// sheet gives the centre and its cost, or each point with its distance.
func sheet(p Problem, s Solution) present.Sheet {
	axes, length, last := []any{"x", "y"}, message.New("sheet.distance"), message.New("sheet.radius")
	if p.isTotal {
		last = message.New("sheet.total")
	}
	if p.survey != nil {
		axes, length, last = []any{message.New("sheet.longitude"), message.New("sheet.latitude")}, message.New("sheet.metres"), message.New("sheet.metres")
	}
	// Lengths on the ground are known to a millimetre, and a spreadsheet keeps 15 digits of a root.
	round := func(x *big.Rat) *big.Rat {
		switch {
		case p.survey != nil:
			return exact.Parse(x.FloatString(3))
		case p.isStraight:
			text, _ := exact.Round(x, 15)
			return exact.Parse(text)
		}
		return x
	}
	sheet := present.Sheet{DecimalComma: p.source.DecimalComma}
	if !p.listsPoints {
		center := p.written(s.Center)
		sheet.Rows = [][]any{append(axes, last), {center.X, center.Y, round(p.length(s.Cost, 17))}}
		return sheet
	}
	sheet.Rows = [][]any{{message.New("sheet.point"), axes[0], axes[1], length}}
	if p.IsWeighted() {
		sheet.Rows[0] = append(sheet.Rows[0], message.New("sheet.weight"), message.New("sheet.weighted"))
	}
	center := floats(s.Center)
	distanceTo := func(k int) *big.Rat {
		if p.survey == nil {
			return round(p.distance(s.Center, k))
		}
		at := floatsAt(p.Points, k)
		east, north := math.Abs(at[0]-center[0]), math.Abs(at[1]-center[1])
		if p.isStraight {
			return toMillimetre(math.Hypot(east, north))
		}
		return toMillimetre(east + north)
	}
	for k := range p.Points.Rows {
		distance := distanceTo(k)
		row := []any{p.source.Names.Row(k), p.source.At(k, 0), p.source.At(k, 1), distance}
		if p.IsWeighted() {
			row = append(row, p.Weight(k), exact.Mul(distance, p.Weight(k)))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}
