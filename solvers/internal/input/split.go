package input

import (
	"errors"
	"strings"

	"saddle/solvers/internal/message"
)

// A syntax cuts a text into fields and rows, and adds them to a sheet until that is stopped.
// It does the same each time it runs.
type syntax interface {
	split(s *sheet)
}

// smallText is the size up to which the place of every field is kept.
const smallText = 64 << 10

// split fills the sheet.
func (r *reader) split() error {
	var err error
	if r.syntax, err = r.sniff(); err != nil {
		return err
	}
	style := map[string]style{"decimal": decimalComma, "thousands": decimalPoint}[r.options.Comma]
	// In a file with semicolons even a dot is in doubt. Elsewhere it takes a comma or a currency to raise the question.
	if d, ok := r.syntax.(delimited); ok && style == undecided && d.separator == ';' && strings.Contains(r.text, ".") {
		style = r.survey()
	}
	room, err := r.measure(style)
	if err != nil {
		return err
	}
	r.fill(style, room)
	if errors.Is(r.sheet.stop, errStyle) {
		r.fill(r.survey(), room)
	}
	switch {
	case errors.Is(r.sheet.stop, errFull):
		return r.tooMany().Err()
	case r.sheet.stop != nil:
		return r.sheet.stop
	case r.sheet.rows == 0:
		return r.fail(span{}, message.New("text.empty"))
	}
	return nil
}

// most returns how many numbers, and how many fields of any kind, a text within the limit can have.
func (r *reader) most() (numbers, fields int) {
	numbers = r.goal.Most + 2 // with a size line
	if r.goal.Points {
		numbers = 2*r.goal.Most + 1
	}
	return numbers, 4*numbers + 1024
}

func (r *reader) fill(style style, room int) {
	r.sheet = newSheet(r.text, style, room)
	_, r.sheet.most = r.most()
	r.sheet.progress = r.progress
	if len(r.text) <= smallText {
		s := r.sheet
		s.watch = func(_ int, at span) { s.spans = append(s.spans, at) }
	}
	r.syntax.split(r.sheet)
}

// rehearse splits the text without keeping the fields, and shows each to watch if that is not nil.
func (r *reader) rehearse(style style, watch func(s *sheet, index int, at span)) *sheet {
	s := newSheet(r.text, max(style, decimalPoint), rehearsalRoom)
	s.rehearsal = true
	_, s.most = r.most()
	if watch != nil {
		s.watch = func(index int, at span) { watch(s, index, at) }
	}
	r.syntax.split(s)
	return s
}

// measure returns about how many fields the text has. If that may be past the limit it counts them,
// so that a refusal allocates nothing big.
func (r *reader) measure(style style) (int, error) {
	numbers, _ := r.most()
	if guess := guessFields(r.text); guess < numbers {
		return guess, nil
	}
	s := r.rehearse(style, nil)
	rows, cols := s.rows, s.commonWidth(0)
	_, plain := r.syntax.(delimited)
	var over bool
	switch {
	case !plain || cols == 3 && !r.goal.Points: // a list spends several fields on a cell
	case r.goal.Points:
		over = rows > r.goal.Most+marginRows
	case s.holes[blank]+s.holes[word] == 0:
		over = s.count() > numbers
	default:
		over = (rows-marginRows)*(cols-marginCols) > r.goal.Most
	}
	if over || errors.Is(s.stop, errFull) {
		return 0, r.tooMany().Err()
	}
	return s.count() + 1, nil
}

// guessFields estimates the number of fields, a little high, from a few stretches of the text.
func guessFields(text string) int {
	const stretches, stretch = 16, 1024
	if len(text) <= stretches*stretch {
		return len(text)/2 + 1
	}
	ends := 0
	for k := range stretches {
		part := text[k*(len(text)/stretches):][:stretch]
		for i := 1; i < len(part); i++ {
			c, before := part[i], part[i-1]
			if c == ',' || c == ';' || c == '\t' || c == '|' || c <= ' ' && before > ' ' && before != ',' {
				ends++
			}
		}
	}
	return int(float64(ends)/(stretches*stretch)*float64(len(text))*1.06) + 64
}

// survey decides what commas and dots in numbers mean, from the first number that has only one reading.
func (r *reader) survey() style {
	decided, doubtful := undecided, span{}
	r.rehearse(decimalPoint, func(s *sheet, _ int, at span) {
		style, ambiguous := evidence(s.field(at))
		if decided = style; decided != undecided {
			s.stop = errStyle
		}
		if ambiguous && doubtful == (span{}) {
			doubtful = at
		}
	})
	if decided != undecided {
		return decided
	}
	if doubtful != (span{}) {
		r.note(place(r.text, doubtful, message.New("doubt.style", "text", bare(doubtful.of(r.text))).Or("comma", "decimal")))
	}
	return decimalPoint
}

// spanOf returns the place of a field. It is right only until the fields are gathered.
func (r *reader) spanOf(index int) (found span) {
	if r.sheet.spans != nil {
		return r.sheet.spans[index]
	}
	if c := r.sheet.cells.Cell(index); !c.IsNumber() {
		return unpack(c.Word)
	}
	r.rehearse(r.sheet.style, func(s *sheet, k int, at span) {
		if k == index {
			found, s.stop = at, errFull
		}
	})
	return found
}
