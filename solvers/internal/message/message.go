// Package message carries what Saddle tells the user as data: a code of the catalogue and its values.
package message

import (
	"fmt"
	"math/big"
	"strings"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/exact"
)

// A Message is something to tell the user: a code, the values that fill it in, and its English wording.
type Message struct {
	Code string            `json:"code"`
	Args map[string]string `json:"args,omitempty"`
	// Parts are phrases that fill the slot "parts", joined by commas.
	Parts []Message `json:"parts,omitempty"`
	// Text is the English wording, place included.
	Text string `json:"message,omitempty"`
	// Line is the line of the text, or the row of the array, that the message is about, counted from 1.
	Line int `json:"line,omitempty"`
	// Column is the place in that line, counted from 1 and in characters or cells.
	Column int `json:"column,omitempty"`
	// Cell is the column of the table that the place is in, counted from 1, if that is known.
	Cell int `json:"cell,omitempty"`
	// Length is the number of characters that the message is about.
	Length int `json:"length,omitempty"`
	// Other holds the request fields that pick another reading of the input, if there is one.
	Other map[string]string `json:"other,omitempty"`
	// More holds further offers, each like Other.
	More []map[string]string `json:"more,omitempty"`
	// Question reports that the text has several likely readings. Other and More hold the choices, the likeliest first,
	// and Rows and Cols the numbers of the rows and columns that it is about, as the options count them.
	Question bool  `json:"question,omitempty"`
	Rows     []int `json:"rows,omitempty"`
	Cols     []int `json:"cols,omitempty"`
	// Certain reports that the text is beyond doubt meant for the problem that Other offers.
	Certain bool `json:"certain,omitempty"`
	// LeavesOut reports, in the summary of a reading, that the text has rows or columns that are not used.
	LeavesOut bool `json:"leavesOut,omitempty"`
	// Sized reports there that the text is bare numbers after a lone size, as a contest's input is, within its limits or not.
	Sized bool `json:"sized,omitempty"`
	// Incomplete reports that a note says why a list in the answer stops short.
	Incomplete bool `json:"incomplete,omitempty"`

	// Cause is what an error is due to, if that is not the input: a field of the "request", or a fault in "saddle".
	Cause string `json:"cause,omitempty" values:"request saddle"`
	// Field names the request's field that holds the amounts which an error is about.
	Field string `json:"field,omitempty"`
	// Option names the option that an error is about, if its value is none of those that it may have.
	Option string `json:"-"`
	// NotText reports that an error is about an input that is not text in any encoding, such as a workbook.
	NotText bool `json:"-"`

	// BreaksRule reports that the reason against an answer holds whatever the optimum is, and so tells nothing of it.
	BreaksRule bool `json:"breaksRule,omitempty"`
	// Practice is what a student may be told in place of a reason that would give the optimum away.
	Practice *Message `json:"practice,omitempty"`

	inCell bool // Line and Column are an array's row and column
}

// The causes of an error, apart from the input.
const (
	ByRequest = "request"
	BySaddle  = "saddle"
)

// New returns a message. Its arguments are names, each followed by a value.
//
// The code and the names must be string literals, so that the catalogue's test can check every call.
func New(code string, args ...any) Message {
	m := Message{Code: code}
	for k := 0; k+1 < len(args); k += 2 {
		if parts, ok := args[k+1].([]Message); ok {
			m.Parts = parts
			continue
		}
		if m.Args == nil {
			m.Args = map[string]string{}
		}
		m.Args[text(args[k])] = text(args[k+1])
	}
	return m
}

func text(value any) string {
	if x, ok := value.(*big.Rat); ok {
		return exact.Brief(x)
	}
	return fmt.Sprint(value)
}

// Or returns m with an offer to set a request field.
func (m Message) Or(field, value string) Message {
	m.Other = map[string]string{field: value}
	return m
}

// An Offer holds the request fields of one reading.
type Offer = map[string]string

// Offering returns m with some offers in place of its own.
func (m Message) Offering(offers ...Offer) Message {
	m.Other, m.More = offers[0], offers[1:]
	return m
}

// Asking returns m as a question with some choices.
func (m Message) Asking(choices ...Offer) Message {
	m.Question = true
	return m.Offering(choices...)
}

// Offers returns Other and More together.
func (m Message) Offers() []Offer {
	if m.Other == nil {
		return m.More
	}
	return append([]Offer{m.Other}, m.More...)
}

// FirstQuestion returns the first question among some notes as an error, or nil.
func FirstQuestion(notes []Message) error {
	for _, m := range notes {
		if m.Question {
			return m.Err()
		}
	}
	return nil
}

// Certainly returns m as a message whose offer of another problem is Certain.
func (m Message) Certainly() Message {
	m.Certain = true
	return m
}

// AsIncomplete returns m as a note that is marked Incomplete.
func (m Message) AsIncomplete() Message {
	m.Incomplete = true
	return m
}

// AsNotText returns m as an error that is marked NotText.
func (m Message) AsNotText() Message {
	m.NotText = true
	return m
}

// BrokenRule returns m as a reason that BreaksRule.
func (m Message) BrokenRule() Message {
	m.BreaksRule = true
	return m
}

// InPractice returns m with what a student may be told in its place.
func (m Message) InPractice(instead Message) Message {
	m.Practice = &instead
	return m
}

// InCell returns m with the place of an array's cell, given from 0.
func (m Message) InCell(i, j int) Message {
	m.Line, m.Column, m.inCell = i+1, j+1, true
	return m
}

// InEnglish returns m with its Text filled in.
func (m Message) InEnglish() Message {
	args := m.Args
	if m.Parts != nil {
		phrases := make([]string, len(m.Parts))
		for k, part := range m.Parts {
			phrases[k] = part.InEnglish().Text
		}
		args = map[string]string{"parts": strings.Join(phrases, ", ")}
		for name, value := range m.Args {
			args[name] = value
		}
	}
	m.Text = catalogue.English(m.Code, args)
	switch {
	case m.inCell:
		m.Text = New("array.at", "row", m.Line, "column", m.Column, "text", m.Text).InEnglish().Text
	case m.Cell > 0:
		m.Text = New("at.cell", "line", m.Line, "column", m.Cell, "text", m.Text).InEnglish().Text
	case m.Line > 0:
		m.Text = New("at", "line", m.Line, "column", m.Column, "text", m.Text).InEnglish().Text
	}
	return m
}

// Err returns m as an error.
func (m Message) Err() *Error { return &Error{m.InEnglish()} }

// BadRequest returns m as an error in a field of the request.
func (m Message) BadRequest() *Error {
	m.Cause = ByRequest
	return m.Err()
}

// An Error is a message that ends the work.
type Error struct{ Message }

func (e *Error) Error() string { return e.Text }

// Internal returns the error for a fault of Saddle's own, such as an answer that its verifier did not accept.
func Internal(reason any) *Error {
	m := New("internal", "reason", reason)
	m.Cause = BySaddle
	return m.Err()
}
