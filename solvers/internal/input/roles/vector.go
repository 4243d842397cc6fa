package roles

import (
	"math"
	"slices"
	"strconv"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A vector is a row or a column of the table. Its number is as the options count it, from 1 and in the whole text.
// Its index counts from 0 and only the data, and is -1 for a column that is not data.
type vector struct{ side, index, number int }

// sideNames end the names of options such as "skipRows".
var sideNames = [2]string{"Rows", "Cols"}

// as returns the offer to give the vector a role: "skip", "name", "data", "least" or "most".
func (v vector) as(role string) message.Offer {
	return message.Offer{role + sideNames[v.side]: strconv.Itoa(v.number)}
}

// before and after return a vector's neighbours. They have no number, so they serve only for nameOf.
func (v vector) before() vector { return vector{side: v.side, index: v.index - 1} }
func (v vector) after() vector  { return vector{side: v.side, index: v.index + 1} }

func (r *Roles) count(side int) int { return [2]int{r.Rows, len(r.Cols)}[side] }

func (r *Roles) isNamed(side int) bool { return [2]bool{r.HasRowNames(), r.Head != nil}[side] }

func (r *Roles) vectorAt(side, index int) vector {
	if side == grid.Rows {
		return vector{side, index, r.Row(index).Number}
	}
	return vector{side, index, r.Cols[index] + 1}
}

func (r *Roles) vectorOf(side, number int) vector {
	index := slices.Index(r.Cols, number-1)
	if side == grid.Rows {
		index, _ = r.Find(number)
	}
	return vector{side, index, number}
}

// nameOf returns a vector's name. A word at the start of a row will do, as "Demand" does under numbered rows.
func (r *Roles) nameOf(v vector) string {
	switch {
	case v.side == grid.Cols:
		return r.Heading(r.Cols[v.index])
	case !r.HasRowNames() && r.KindAt(v.index, r.Cols[0]) == number.Word:
		return r.TextAt(v.index, r.Cols[0])
	}
	return r.RowName(v.index)
}

// phrase names a vector for a sentence, as "row 5" or "column Salary".
func (r *Roles) phrase(v vector) message.Message {
	name := ""
	if v.index >= 0 {
		name = r.nameOf(v)
	} else if v.side == grid.Cols {
		name = r.Heading(v.number - 1)
	}
	name = message.Clip(name)
	switch {
	case v.side == grid.Rows && name == "":
		return message.New("line.row", "n", v.number)
	case v.side == grid.Rows:
		return message.New("line.namedRow", "name", name)
	case name == "":
		return message.New("line.col", "n", v.number)
	}
	return message.New("line.namedCol", "name", name)
}

// phrases names the vectors of a side that have some numbers.
func (r *Roles) phrases(side int, numbers []int) []message.Message {
	return lists.Map(numbers, func(n int) message.Message { return r.phrase(r.vectorOf(side, n)) })
}

// mention returns the value of "parts" for a message that names just one vector.
func (r *Roles) mention(v vector) []message.Message { return []message.Message{r.phrase(v)} }

// mark returns a message that points at the vector in the table view.
func (v vector) mark(m message.Message) message.Message {
	if v.side == grid.Rows {
		m.Rows = append(m.Rows, v.number)
	} else {
		m.Cols = append(m.Cols, v.number)
	}
	return m
}

// mostMargins is how many margins may stand at an edge, as with Min, Max and Total.
const mostMargins = 3

// edges returns the last few vectors of each side, from the outside in, and then the first few. It always leaves one out.
func (r *Roles) edges() (edges []vector) {
	for side := range 2 {
		n := r.count(side)
		for k := range min(n-1, mostMargins+1) {
			edges = append(edges, r.vectorAt(side, n-1-k))
		}
		for k := 0; k < min(mostMargins, n-mostMargins-1) || k == 0 && n > 1; k++ {
			edges = append(edges, r.vectorAt(side, k))
		}
	}
	return edges
}

// numberAt returns, approximately, the number that is written in a column of a row of the whole grid, or NaN.
func (r *Roles) numberAt(rowNumber, colNumber int) float64 {
	i, _ := r.Whole.Find(rowNumber)
	field, ok := r.FieldAt(r.Whole.Row(i), colNumber-1)
	if !ok || r.Kind(field) != number.Number || r.IsWorded(field) || r.IsPair(field) {
		return math.NaN()
	}
	return exact.Float(r.Cells.At(field))
}

// meet returns the numbers of the row and the column where a vector meets one of the other side.
func (v vector) meet(otherNumber int) (row, col int) {
	if v.side == grid.Rows {
		return v.number, otherNumber
	}
	return otherNumber, v.number
}

// crossing returns the number where a vector meets one of the other side.
func (r *Roles) crossing(v vector, otherNumber int) float64 { return r.numberAt(v.meet(otherNumber)) }

// textAt returns what stands where a vector meets one of the other side.
func (r *Roles) textAt(v vector, otherNumber int) string {
	row, col := v.meet(otherNumber)
	i, _ := r.Whole.Find(row)
	return r.Whole.TextAt(i, col-1)
}

// sumOf adds up a vector's numbers across the data, apart from those in one other vector. It is NaN unless all are numbers.
func (r *Roles) sumOf(v vector, apart int) (sum float64) {
	for k := range r.count(1 - v.side) {
		if other := r.vectorAt(1-v.side, k); other.number != apart {
			sum += r.crossing(v, other.number)
		}
	}
	return sum
}

// hasNumber reports whether a number is written in any of a vector's first cells.
func (r *Roles) hasNumber(v vector) bool {
	return some(min(r.count(1-v.side), smallSample), func(k int) bool { return !math.IsNaN(r.crossing(v, r.vectorAt(1-v.side, k).number)) })
}

func isSameSum(a, b float64) bool { return a > 0 && math.Abs(a-b) <= 1e-12*a }
