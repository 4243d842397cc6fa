// Package input turns whatever people paste into a table of exact numbers.
//
// It works in stages, each a package that hands a value to the next:
//
//	syntax  text → a grid of fields, with their places
//	number  field → a number, a blank, a mark or a word
//	roles   grid → a role for each row and column, by a list of named rules
//	shape   roles → a matrix, a list of cells, or records
//
// Whatever a stage leaves out or decides goes into the notes, with the option that decides otherwise.
package input

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// An Input is a text as read.
type Input struct {
	shape.Data
	// Notes starts with a summary of how the text was read.
	Notes []message.Message
	// Sized reports whether the text is bare numbers after a lone size, as in a contest.
	Sized        bool
	DecimalComma bool
}

// Read reads a text. Its errors are of type *message.Error.
//
// It takes time and memory in proportion to the text.
func Read(text string, want goal.Goal, options api.Reading, progress api.Progress) (*Input, error) {
	if len(text) > limit.InputBytes {
		return nil, message.New("limit.bytes", "most", limit.InputBytes>>20).Err()
	}
	g, syntaxNotes, err := syntax.Read(text, want, options, progress)
	if err != nil {
		return nil, err
	}
	r, err := roles.Assign(g, want, options)
	if err != nil {
		return nil, err
	}
	data, shapeNotes, err := shape.Gather(r, want, options)
	if err != nil {
		return nil, err
	}
	facts := slices.Concat([]message.Message{extent(data, want)}, syntaxNotes.Facts, r.Facts, shapeNotes.Facts, features(g))
	if n := data.Cells.MissingCount(); n > 0 {
		facts = append(facts, message.New("read.forbidden", "n", n))
	}
	notes := slices.Concat([]message.Message{message.New("read", "parts", facts)}, syntaxNotes.Remarks, r.Remarks, shapeNotes.Remarks)
	return &Input{Data: data, Notes: notes, Sized: r.Sized, DecimalComma: g.Style == number.DecimalComma}, nil
}

func extent(data shape.Data, want goal.Goal) message.Message {
	if want.Shape == goal.Records {
		return message.New("read.points", "n", data.Rows)
	}
	return message.New("read.table", "rows", data.Rows, "cols", data.Cols)
}

// features returns a phrase for each way of writing that a grid's text has.
func features(g *grid.Grid) (facts []message.Message) {
	for _, feature := range []struct {
		seen bool
		fact message.Message
	}{
		{g.Style == number.DecimalComma, message.New("read.decimalComma")},
		{g.Format&number.Grouped != 0, message.New("read.thousands")},
		{g.Format&number.Currency != 0, message.New("read.currency")},
		{g.Format&number.Percent != 0, message.New("read.percent")},
		{g.Format&number.Accounting != 0, message.New("read.accounting")},
		{g.Comments > 0, message.New("read.comments", "n", g.Comments)},
	} {
		if feature.seen {
			facts = append(facts, feature.fact)
		}
	}
	return facts
}
