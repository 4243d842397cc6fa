// Package input turns whatever people paste into a table or a list of points.
//
// It works in four stages:
//
//  1. sniff looks at the start of the text and picks a syntax (sniff.go, separator.go).
//  2. The syntax splits the text into fields and rows (delimited.go, brackets.go with calls.go, latex.go,
//     tsplib.go, nfg.go), and each field becomes a number, a blank, a mark or a word (sheet.go, number.go).
//  3. A frame sets aside the size line, titles, names and totals (size.go, frame.go, heading.go, names.go, totals.go).
//  4. What is left must be numbers, and is gathered into a flat array (table.go, list.go, points.go, gather.go).
//
// Whatever a stage leaves out or decides goes into the notes, with the option that decides otherwise.
package input

import (
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// An Input is a text as read. A list of points is a table of two columns.
type Input struct {
	exact.Table
	Names api.Names
	Notes []message.Message
	// Sized reports whether the text is bare numbers after a lone size, as in a contest.
	Sized        bool
	DecimalComma bool
	// Layout says where the numbers stand in the text. It is nil for a large input.
	Layout *Layout
}

// A Goal says what the text should hold.
type Goal struct {
	// Points asks for a list of points instead of a table.
	Points bool
	// Forbidden allows cells without a number.
	Forbidden bool
	// Most is the largest number of cells, or of points.
	Most int
}

// Read reads a text. Its errors are of type *message.Error.
//
// It takes time and memory in proportion to the text.
func Read(text string, goal Goal, options api.Reading, progress api.Progress) (*Input, error) {
	if len(text) > limit.InputBytes {
		return nil, message.New("limit.bytes", "most", limit.InputBytes>>20).Err()
	}
	// Each of these is one character, as a line feed is, so every place stays where it was.
	for _, end := range []string{"\u0085", "\u2028", "\u2029"} {
		if strings.Contains(sample(text), end) {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	r := &reader{text: text, goal: goal, options: options, progress: progress}
	if at := strings.IndexByte(sample(text), 0); at >= 0 {
		return nil, r.fail(span{at, at + 1}, message.New("text.binary"))
	}
	if err := r.split(); err != nil {
		return nil, err
	}
	read := r.table
	if goal.Points {
		read = r.points
	}
	in, err := read()
	if err != nil {
		return nil, err
	}
	if in.Cells.Finalize() >= 0 {
		return nil, message.New("limit.denominator", "most", limit.DenominatorBits).Err()
	}
	in.DecimalComma = r.sheet.style == decimalComma
	in.Notes = append([]message.Message{r.summary(in)}, r.notes...)
	return in, nil
}

// A reader holds what the stages share.
type reader struct {
	text     string
	goal     Goal
	options  api.Reading
	progress api.Progress

	syntax syntax
	sheet  *sheet
	facts  []message.Message // phrases for the summary
	notes  []message.Message
}

// fact records a phrase about how the text was read.
func (r *reader) fact(code string, args ...any) {
	r.facts = append(r.facts, message.New(code, args...))
}

// note records a doubt, or something that was left out.
func (r *reader) note(m message.Message) { r.notes = append(r.notes, m) }

// fail returns an error at a place in the text.
func (r *reader) fail(at span, m message.Message) error { return place(r.text, at, m).Err() }

// summary says in one line how the text was read.
func (r *reader) summary(in *Input) message.Message {
	parts := []message.Message{message.New("read.table", "rows", in.Rows, "cols", in.Cols)}
	if r.goal.Points {
		parts[0] = message.New("read.points", "n", in.Rows)
	}
	parts = append(parts, r.facts...)
	s := r.sheet
	for _, feature := range []struct {
		seen bool
		code string
	}{
		{s.style == decimalComma, "read.decimalComma"},
		{s.dress&grouped != 0, "read.thousands"},
		{s.dress&currency != 0, "read.currency"},
		{s.dress&percent != 0, "read.percent"},
		{s.dress&accounting != 0, "read.accounting"},
	} {
		if feature.seen {
			parts = append(parts, message.New(feature.code))
		}
	}
	if s.comments > 0 {
		parts = append(parts, message.New("read.comments", "n", s.comments))
	}
	if n := in.Cells.MissingCount(); n > 0 {
		parts = append(parts, message.New("read.forbidden", "n", n))
	}
	return message.Message{Code: "read", Parts: parts}
}

// tooMany returns the error for an input past the goal's limit.
func (r *reader) tooMany() message.Message {
	if r.goal.Points {
		return message.New("limit.points", "most", r.goal.Most)
	}
	return message.New("limit.cells", "most", r.goal.Most)
}
