package explain

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// Label writes a point for people, rounded if it is long.
func Label(a Point) string { return "(" + exact.Brief(a.X) + ", " + exact.Brief(a.Y) + ")" }

// where writes a place for people, as the text would have it.
func (p Problem) where(a Point) string {
	if p.projection != nil {
		return compass(p.projection.degrees(a))
	}
	if p.isBounded {
		return "(" + digitsOf(a.X) + ", " + digitsOf(a.Y) + ")"
	}
	return Label(a)
}

// digitsOf writes a coordinate to seven digits, or to three decimals if those are more.
func digitsOf(x *big.Rat) string {
	text, isExact := exact.Round(x, max(7, len(exact.Floor(exact.Abs(x)).String())+3))
	if !isExact {
		return "≈" + text
	}
	return text
}

// written returns a place as the text would have it.
func (p Problem) written(a Point) Point {
	if p.projection == nil {
		return a
	}
	degrees := p.projection.degrees(a)
	return Point{X: rounded(degrees[0]), Y: rounded(degrees[1])}
}

// label names point k for people.
func (p Problem) label(k int) string {
	if names := p.source.Names; names.Rows != nil {
		return message.Clip(names.Row(k)) + " " + p.where(p.Point(k))
	}
	return p.where(p.Point(k))
}

// listed names some points for people.
func (p Problem) listed(points []int) string { return strings.Join(lists.Map(points, p.label), ", ") }

// measure writes a length for people.
func (p Problem) measure(length *big.Rat) string {
	if p.projection != nil {
		return onGround(length)
	}
	return exact.Brief(length)
}

// worded writes a value for people: a length or its square, perhaps times a weight.
func (p Problem) worded(value *big.Rat) string {
	switch {
	case p.projection != nil && p.metric == squared:
		return exact.Short(exact.Quo(value, exact.Int(1_000_000))) + " km²"
	case p.projection == nil && p.isBounded && value.Sign() != 0:
		nine, _ := exact.Round(value, 9)
		return "≈" + nine
	}
	return p.measure(value)
}

// amount writes a cost for people.
func (p Problem) amount(cost *big.Rat) string { return p.worded(p.length(cost, 17)) }

// bound writes one of a cost's bounds in full.
func (p Problem) bound(x *big.Rat) string {
	switch {
	case p.projection == nil:
		return exact.String(x)
	case p.metric == squared:
		return exact.String(x) + " m²"
	}
	return exact.String(x) + " m"
}

// apart writes two different costs so that they look different.
func (p Problem) apart(a, b *big.Rat) (string, string) {
	if p.projection != nil && p.amount(a) != p.amount(b) {
		return p.amount(a), p.amount(b)
	}
	return exact.Apart(p.length(a, 80), p.length(b, 80))
}
