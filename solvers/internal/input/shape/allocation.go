package shape

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// An Allocation is what a text holds for a goal with amounts, beyond its table. Its arrays have the rows first.
type Allocation struct {
	// Amounts holds those of each row, and of each column, or nil. A list of amounts may add more than the table has.
	Amounts [2][]Amount
	// Ranked reports whether the cells are the places of each row's choices, from 1.
	Ranked bool
	// Survey reports whether the rows are people's answers: ranks, words, or the grid of a form.
	Survey bool
	// Listed reports whether the text names only the rows and columns that have cells, as a list or a survey does.
	Listed bool
	// Words lists the words that stood for cells, best first.
	Words []Word
	// NameHeading heads a survey's names, just as the form asked for them.
	NameHeading string
	// ChoiceHeading heads a survey's choices in their table of amounts.
	ChoiceHeading string
	// Addresses holds the heading of its e-mail addresses and then each row's, or is nil.
	Addresses []string
	// ColumnOrder lists the columns as their table of amounts does, if the text gives them no order of its own.
	ColumnOrder []int
	// Traits holds what the text, or a table of amounts, says of the rows and the columns besides.
	Traits [2][]Trait
	// MergesSpellings reports whether several spellings in a survey were taken for one choice.
	MergesSpellings bool
	// PlaceRare, in a survey that names its choices, reports whether a column is named so seldom that it may be a typo.
	// If so, it places a message at its first mention.
	PlaceRare func(col int, m message.Message) (message.Message, bool)
}

// An Amount is the least and the most that a row or a column takes. Neither is nil.
type Amount struct{ Least, Most *big.Rat }

// A Word is what cells hold instead of a number. It has no Value if it forbids them.
type Word = roles.Word

// A Trait is a column that describes the rows or the columns, such as the pupils' classes or the projects' titles.
type Trait struct {
	Heading string
	Values  []string
	// IsListed reports that it is a column of a table of amounts, and IsNumeric that it holds numbers, as rooms may.
	IsListed, IsNumeric bool
}

// Groups counts the different values.
func (t Trait) Groups() int { return lists.Distinct(t.Values) }

// traits returns the columns that are no data, and in which the rows share a few values.
func (g *gathering) traits() (traits []Trait) {
	const sample, mostColumns = 2000, 64
	if g.Layout != roles.Matrix && g.Layout != roles.ChoiceList || g.Transposed || g.Width-len(g.Cols) > mostColumns {
		return nil
	}
	isData := lists.Invert(g.Cols, max(g.Width, slices.Max(g.Cols)+1))
	for col := range g.Width {
		if isData[col] >= 0 || slices.Contains(g.Margins[grid.Cols][:], col+1) || slices.Equal(g.NameCols, []int{col}) {
			continue
		}
		values := func(rows int) []string {
			return lists.Map(lists.Range(rows), func(i int) string { return g.TextAt(i, col) })
		}
		first := values(min(g.Rows, sample))
		if groups := lists.Distinct(first); groups > 1 && 4*groups <= 3*len(first) {
			traits = append(traits, Trait{Heading: cmp.Or(g.Heading(col), strconv.Itoa(col+1)), Values: values(g.Rows)})
		}
	}
	return traits
}
