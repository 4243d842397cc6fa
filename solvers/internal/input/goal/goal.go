// Package goal is how a problem tells the reader what it takes. The reader knows nothing else of any problem.
package goal

import (
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A Shape is a form of data.
type Shape int

// The shapes.
const (
	// Matrix has a number for each row and column. It may be written as a list of cells.
	Matrix Shape = iota
	// Pairs is a matrix with two numbers in each cell.
	Pairs
	// Records has a row for each item, with a number for each of the goal's Fields.
	Records
	// Allocation is a matrix with amounts for its rows and columns, or one of ranks or of words.
	Allocation
	// ConstantSum is Pairs that all have one sum, so that their first numbers say all.
	ConstantSum
)

// A Goal says what a text should hold.
type Goal struct {
	// Shape is Matrix, which also takes Pairs; Pairs, which may be written as two tables; or Records.
	Shape Shape
	// Fields holds the headings by which each field of a record is known.
	Fields []source.Vocabulary
	// Weights lets each record have a weight, in the row or column that the option "weights" names.
	Weights bool
	// Forbidden allows cells without a number. A list that leaves out most cells then stays a list.
	Forbidden bool
	// Amounts makes the goal an Allocation.
	Amounts bool
	// Largest says that a larger cell is better, which decides the value of a word such as "yes".
	Largest bool
	// Unsaid reports that nobody has said which is better, so that Largest is only the problem's default.
	Unsaid bool
	// Given reports whether the request gives the amounts of the rows, and of the columns.
	Given [2]bool
	// Most is the largest number of cells, or of records.
	Most int
	// Offers names the problem to offer for a text of another shape.
	Offers map[Shape]string
}

// Coordinates are the Fields of a place in the plane.
var Coordinates = []source.Vocabulary{words.Xs + words.Longitudes, words.Ys + words.Latitudes}

// InDegrees reports whether the names of two Coordinates, which may be plural, are those of longitude and latitude.
func InDegrees(x, y string) bool {
	return words.Longitudes.WithinCamel(strings.TrimRight(x, "s=")) && words.Latitudes.WithinCamel(strings.TrimRight(y, "s="))
}

// LatitudeFirst reports whether the heading of a pair names a latitude and then a longitude.
func LatitudeFirst(heading string) bool {
	for k := range heading {
		if words.Latitudes.WithinCamel(heading[:k]) && words.Longitudes.WithinCamel(heading[k:]) {
			return true
		}
	}
	return false
}

// MostNumbers returns how many numbers the data may have.
func (g Goal) MostNumbers() int { return g.Most * max(1, len(g.Fields)) }

// TooMany returns the refusal of an input past the limit.
func (g Goal) TooMany() message.Message {
	if g.Shape == Records {
		return message.New("limit.points", "most", g.Most)
	}
	return message.New("limit.cells", "most", g.Most)
}

// TooLong returns the refusal of a table that has more rows, or columns, than limit.TableSide.
func TooLong() message.Message { return message.New("limit.lines", "most", limit.TableSide) }

// TooManyBytes returns the refusal of an input that is larger than limit.InputBytes.
func TooManyBytes() message.Message { return message.New("limit.bytes", "most", limit.InputBytes>>20) }

// Offer returns m with an offer of the problem that takes another shape, if there is one.
func (g Goal) Offer(m message.Message, other Shape) message.Message {
	if g.Offers[other] == "" {
		return m
	}
	return m.Or("problem", g.Offers[other])
}

// Mismatch returns the refusal of a text that has another shape.
func (g Goal) Mismatch(found Shape) message.Message {
	if found == Records {
		return g.Offer(message.New("shape.points").Certainly(), found)
	}
	return g.Offer(message.New("shape.table"), found)
}

// HasPayoffs reports whether the cells are what one player gets from another, so that pairs are at home among them.
func (g Goal) HasPayoffs() bool { return g.Shape != Records && !g.Forbidden }

// KnowsAllocations reports whether the goal takes an Allocation, or offers a problem that does.
func (g Goal) KnowsAllocations() bool { return g.Amounts || g.Offers[Allocation] != "" }

// For returns the goal with what a request says of its direction and its amounts.
func (g Goal) For(req api.Request) Goal {
	if req.Sense != "" {
		g.Largest = req.Sense == "max"
	}
	g.Unsaid = req.Sense == "" && g.Shape == Matrix
	g.Given = [2]bool{strings.TrimSpace(req.PerRow) != "", strings.TrimSpace(req.PerColumn) != ""}
	return g
}
