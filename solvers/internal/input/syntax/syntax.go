// Package syntax cuts a text into its parts: a grid of fields, and any lists beside it. It looks at the start of the
// text to pick a syntax: delimited lines, a program's literal, LaTeX, TSPLIB or Gambit's format.
package syntax

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A syntax adds a text's fields and rows to a builder, until that is stopped.
type syntax interface {
	split(s *builder)
}

// A dialect is the syntax of one text, with all that a pass over it needs.
type dialect struct {
	syntax
	text string
	goal goal.Goal
	lexicon
	// rowPerLine reports that each line is a row, so that the size of the data can be told before it is read.
	rowPerLine bool
	// dotInDoubt reports that even a lone dot may group thousands. Elsewhere it takes a comma or a currency to raise the question.
	dotInDoubt bool
}

// SmallText is the size up to which the place of every field is kept.
const SmallText = 64 << 10

// A Request says what to read a text as.
type Request struct {
	Goal    goal.Goal
	Options api.Reading
	// Times has fields such as 1:08.42 read as seconds, and not as names.
	Times bool
	// Plain says that no cell is a pair.
	Plain    bool
	Progress api.Progress
}

// Read returns the grid of a text, which has at least one row. With an error it may return the rows before that.
//
// It takes time and memory in proportion to the text.
func Read(text string, req Request) (*grid.Grid, grid.Notes, error) {
	if len(text) > limit.InputBytes {
		return nil, grid.Notes{}, goal.TooManyBytes().Err()
	}
	if at := strings.IndexByte(sample(text), 0); at >= 0 {
		return nil, grid.Notes{}, source.Place(text, source.Between(at, at+1), message.New("text.binary").AsNotText()).Err()
	}
	text = withLineFeeds(text)
	if !req.Goal.KnowsAllocations() && !req.Goal.Weights {
		return readCells(text, req)
	}
	lists, masked := findLists(text)
	if lists == nil {
		return readCells(text, req)
	}
	if at := changed(text, lists); !at.IsZero() && (req.Goal.Amounts || req.Goal.Weights) {
		return nil, grid.Notes{}, source.Place(text, at, message.New("text.changed", "text", message.Clip(at.Of(text)))).Err()
	}
	g, notes, err := readCells(blanked(text, masked), req)
	if g != nil {
		// A table has more cells than a list beside it has items. Otherwise the lists were its rows.
		if slices.ContainsFunc(lists, func(list grid.List) bool { return len(list.Items) > g.Len() }) {
			return readCells(text, req)
		}
		for k := range lists {
			lists[k].Number = g.Row(g.Rows-1).Number + 1 + k
		}
		g.Text, g.Lists = text, lists
	}
	return g, notes, err
}

// readCells is read, in which a cell may be a pair.
func readCells(text string, req Request) (*grid.Grid, grid.Notes, error) {
	lex := lexicon{points: req.Goal.Shape == goal.Records, times: req.Times}
	if req.Options.Forbid != "" && req.Goal.Forbidden {
		lex.marks = source.Vocabulary(" " + strings.ToLower(strings.NewReplacer(" ", "", ",", " ").Replace(req.Options.Forbid)) + " ")
	}
	delimiter, remarks := weighPairs(text, req)
	if delimiter != 0 {
		masked := lex
		masked.unmasked, masked.delimiter = text, delimiter
		g, notes, err := read(delimiter.maskPairs(text), masked, req)
		if g != nil && (req.Options.Comma == "pair" || hasRowsOfPairs(g) || req.Goal.Shape == goal.Pairs && isMostlyPairs(g)) {
			g.Text, notes.Facts = text, append(notes.Facts, message.New("read.pairs"))
			return g, notes, err
		}
	}
	g, notes, err := read(text, lex, req)
	notes.Remarks = append(remarks, notes.Remarks...)
	return g, notes, err
}

func read(text string, lex lexicon, req Request) (*grid.Grid, grid.Notes, error) {
	sniffer := &sniffer{text: text, goal: req.Goal, options: req.Options}
	d, err := sniffer.sniff()
	if err != nil {
		return nil, grid.Notes{}, err
	}
	d.lexicon = lex
	room, err := d.measure()
	if err != nil {
		return nil, grid.Notes{}, err
	}
	notes := sniffer.Notes
	style := map[string]number.Style{"decimal": number.DecimalComma, "thousands": number.DecimalPoint}[req.Options.Comma]
	s := d.fill(style, room, req.Progress)
	if errors.Is(s.stop, errStyle) {
		style, remarks := d.decideStyle()
		s, notes.Remarks = d.fill(style, room, req.Progress), append(notes.Remarks, remarks...)
	}
	if errors.Is(s.stop, errAgain) {
		s = d.fill(s.Style, room, req.Progress)
	}
	switch {
	case errors.Is(s.stop, errFull):
		return nil, notes, req.Goal.TooMany().Err()
	case s.Rows == 0:
		return nil, notes, cmp.Or(s.stop, s.Fail(source.Span{}, message.New("text.empty")))
	}
	s.Caption = sniffer.caption
	s.Locate = func(fields []int) []source.Span { return d.locate(s.Style, fields) }
	return &s.Grid, notes, s.stop
}

// withLineFeeds replaces Unicode's other line ends. Each is one character, so every place stays where it was.
func withLineFeeds(text string) string {
	for _, end := range []string{"\u0085", "\u2028", "\u2029"} {
		if strings.Contains(sample(text), end) {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	return text
}

// Lines returns the fields of a text that has a row on each line, separated by any one of the usual separators.
func Lines(text string) (*grid.Grid, error) {
	sniffer := &sniffer{text: text, options: api.Reading{Comma: "separator"}}
	d := sniffer.sniffSeparator(source.Between(0, len(text)))
	if !strings.ContainsAny(text, ",;\t|") {
		d = delimited{within: d.within, separator: ' '}
	}
	return d.fields(text)
}

// Fields returns the fields of a text that has a row on each line, with a known separator.
func Fields(text string, separator byte) (*grid.Grid, error) {
	return delimited{within: source.Between(0, len(text)), separator: separator}.fields(text)
}

func (d delimited) fields(text string) (*grid.Grid, error) {
	s := newBuilder(text, number.DecimalPoint, guessFields(text), len(text)+1)
	s.Spans = make([]source.Span, 0, guessFields(text))
	s.keepSpans()
	d.split(s)
	return &s.Grid, s.stop
}
