package wire

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/exact"
)

// A Message is something to tell the user: a code of the catalogue and the values that fill it in.
type Message struct {
	Code string            `json:"code"`
	Args map[string]string `json:"args,omitempty"`
	// Parts are phrases that fill the slot "parts", joined by commas.
	Parts []Message `json:"parts,omitempty"`
	// Text is the English wording, place included.
	Text string `json:"message,omitempty"`
	// Line and Column count from 1, and Column and Length in characters. They are 0 if there is no place.
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
	Length int `json:"length,omitempty"`
	// Other holds the request fields that pick another reading of the input, if there is one.
	Other map[string]string `json:"other,omitempty"`
}

// Say returns a message. Its arguments are names, each followed by a value.
func Say(code string, args ...any) Message {
	m := Message{Code: code}
	if len(args) > 0 {
		m.Args = make(map[string]string, len(args)/2)
	}
	for k := 0; k+1 < len(args); k += 2 {
		m.Args[text(args[k])] = text(args[k+1])
	}
	return m
}

// text stands in for package fmt, which would add to the page's download.
func text(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case *big.Rat:
		return exact.Brief(value)
	case error:
		return value.Error()
	case interface{ Label() string }:
		return value.Label()
	}
	return "?"
}

// Flaw returns a verifier's reason for rejecting a proof, made of words and numbers.
func Flaw(parts ...any) error {
	var b strings.Builder
	for _, part := range parts {
		b.WriteString(text(part))
	}
	return errors.New(b.String())
}

// Or returns m with an offer to set a request field.
func (m Message) Or(field, value string) Message {
	m.Other = map[string]string{field: value}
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
	}
	m.Text = catalogue.English(m.Code, args)
	if m.Line > 0 {
		m.Text = catalogue.English("at", Say("", "line", m.Line, "column", m.Column, "text", m.Text).Args)
	}
	return m
}

// Err returns m as an error.
func (m Message) Err() *Error { return &Error{m.InEnglish()} }

// An Error is a message that ends the work.
type Error struct{ Message }

func (e *Error) Error() string { return e.Text }

// Fail returns an error with no place in the input.
func Fail(code string, args ...any) error { return Say(code, args...).Err() }
