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
	return Label(a)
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

// amount writes a cost for people.
func (p Problem) amount(cost *big.Rat) string { return p.measure(p.length(cost, 17)) }

// apart writes two different costs so that they look different.
func (p Problem) apart(a, b *big.Rat) (string, string) {
	if p.projection != nil && p.amount(a) != p.amount(b) {
		return p.amount(a), p.amount(b)
	}
	return exact.Apart(p.length(a, 80), p.length(b, 80))
}
