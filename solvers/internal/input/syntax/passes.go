package syntax

import (
	"errors"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A text is read in one pass, which fills the grid. A dry run keeps no fields, and serves to refuse a text
// before it is stored, to settle the decimal mark, and to find the place of a field.

// mostNumbers returns how many numbers a text within the limit can have, with its size line.
func (d dialect) mostNumbers() int { return d.goal.MostNumbers() + 2 }

// mostFields returns how many fields of any kind it can have.
func (d dialect) mostFields() int { return 4*d.mostNumbers() + 1024 }

func (d dialect) fill(style number.Style, room int, progress api.Progress) *builder {
	if style == number.Undecided && d.dotInDoubt {
		return &builder{stop: errStyle}
	}
	s := newBuilder(d.text, style, room, d.mostFields())
	s.progress, s.lexicon = progress, d.lexicon
	if len(d.text) <= SmallText {
		s.keepSpans()
	}
	d.split(s)
	s.padSecond()
	return s
}

func (d dialect) newDryRun(style number.Style) *builder {
	s := newBuilder(d.text, max(style, number.DecimalPoint), dryRunRoom, d.mostFields())
	s.dryRun, s.lexicon = true, d.lexicon
	return s
}

// measure returns about how many fields the text has. If that may be past the limit it counts them,
// so that a refusal allocates nothing big.
func (d dialect) measure() (int, error) {
	if guess := guessFields(d.text); guess < d.mostNumbers() {
		return guess, nil
	}
	s := d.newDryRun(number.Undecided)
	d.split(s)
	if errors.Is(s.stop, errFull) || d.rowPerLine && d.isPastLimit(s) {
		return 0, d.goal.TooMany().Err()
	}
	return s.count() + 1, nil
}

// isPastLimit reports whether the rows of a dry run are too much data, whatever their margins are.
func (d dialect) isPastLimit(s *builder) bool {
	cols := grid.Commonest(s.Runs, func(grid.Run) int { return 0 })
	switch {
	case d.goal.Shape == goal.Records:
		return s.Rows > d.goal.Most+grid.MarginRows
	case cols == 3: // a list spends several fields on a cell
		return false
	case s.Counts[number.Blank]+s.Counts[number.Word] == 0:
		return s.count() > d.mostNumbers()
	}
	return (s.Rows-grid.MarginRows)*(cols-grid.MarginCols) > d.goal.Most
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

// decideStyle decides what commas and dots in numbers mean, from the first number that has only one reading.
// If there is none, it says so at the first number that has two. The fast lane passes over the numbers
// that are written like one which decided nothing.
func (d dialect) decideStyle() (decided number.Style, remarks []message.Message) {
	s := d.newDryRun(number.Undecided)
	s.sift = func(at source.Span) {
		only, ambiguous := number.Evidence(s.Bare(at))
		if only != number.Undecided {
			decided, s.stop = only, errFull
		}
		if ambiguous && remarks == nil {
			remarks = append(remarks, source.Place(d.text, at, message.New("note.style", "text", s.Bare(at)).Or("comma", "decimal")))
		}
	}
	d.split(s)
	if decided != number.Undecided {
		return decided, nil
	}
	return number.DecimalPoint, remarks
}

// locate returns the places of some fields, which are given in order. The fast lane runs between them.
func (d dialect) locate(style number.Style, fields []int) (spans []source.Span) {
	s := d.newDryRun(style)
	s.watched, s.watch = fields[0], func(_ int, at source.Span) int {
		spans = append(spans, at)
		if len(spans) == len(fields) {
			s.stop = errFull
			return 0
		}
		return fields[len(spans)]
	}
	d.split(s)
	return spans
}
