// Package input turns whatever people paste into a table of exact numbers.
//
// It works in stages, each a package that hands a value to the next:
//
//	syntax  text → parts: a grid of fields with their places, and any lists beside it
//	number  field → a number, a blank, a mark or a word
//	roles   parts → a role for each row, column and list
//	audit   roles → an objection, or none
//	shape   roles → a matrix, a list of cells, or records
//
// A program's arrays need none of them: package packed reads those.
// Packages view and edit show the roles as a spreadsheet would, and change the text through them.
// Whatever a stage leaves out or decides goes into the notes, with the option that decides otherwise.
// Where two readings are both likely, or the audit objects, there is no table but a question.
package input

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/packed"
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
	// Notation writes numbers as the text did.
	Notation exact.Notation
	// Probabilities holds one for each column, if a row that is no data gives them.
	Probabilities []*big.Rat
	// Goal is what the text was read as.
	Goal goal.Goal

	first         func(message.Message) message.Message // places a message at the first row
	comma         string                                // see commaOf
	caption       string                                // what the text says of its cells outside them, as in a title
	amountColumns string                                // the option of that name
	unweighted    message.Offer
	omissions     []grid.Omission
	hasGaps       bool // empty lines stand between the rows
	mayBePairs    bool // the text may read differently as pairs
}

// Read reads a text, or packed arrays. Its errors are of type *message.Error.
//
// It takes time and memory in proportion to the text.
func Read(text string, want goal.Goal, options api.Reading, progress api.Progress) (in *Input, err error) {
	req := syntax.Request{Goal: want, Options: options, Progress: progress}
	switch {
	case packed.Is(text):
		in, err = readPacked(text, req)
	case want.Shape == goal.Pairs:
		in, _, err = readPairs(text, req)
	case want.Forbidden && isOverlongList(text, req):
		err = shape.TooManyPairs()
	default:
		in, _, err = readTable(text, req)
		offerPairs(text, req, in, err)
	}
	if err == nil {
		in.Notes = append(in.Notes, in.unused(options)...)
		err = message.FirstQuestion(append(in.Notes, in.askDirection()...))
	}
	if refusal, ok := errors.AsType[*message.Error](err); ok {
		completeOffers(refusal.Message, options)
		return nil, err
	}
	for _, note := range in.Notes {
		completeOffers(note, options)
	}
	return in, nil
}

// isOverlongList reports whether a text starts as a list, and has more lines than one may have pairs.
// That spares reading it all.
func isOverlongList(text string, req syntax.Request) bool {
	const most, start, longLine = limit.ListedPairs + grid.MarginRows, 1 << 16, 256
	// Counting all the lines would slow every large table, whose first lines are long.
	if len(text) <= most || strings.Count(text[:start], "\n") < start/longLine || strings.Count(text, "\n") <= most {
		return false
	}
	lines := 0
	for line := range strings.Lines(text) {
		lines += min(1, len(strings.TrimSpace(line)))
	}
	req.Progress = nil
	g, _, err := syntax.Read(text[:1+strings.LastIndexByte(text[:start], '\n')], req)
	if err != nil || lines <= most {
		return false
	}
	r, _ := roles.Assign(g, req.Goal, req.Options)
	return r.Layout == roles.List || r.Layout == roles.Triples || r.Layout == roles.ChoiceList
}

// readTable is read, in which a time such as 9:30 is a name for as long as the text can be read that way.
func readTable(text string, req syntax.Request) (*Input, *grid.Grid, error) {
	in, g, err := read(text, req)
	if err != nil && g != nil && g.MayHaveTimes {
		req.Times = true
		return read(text, req)
	}
	return in, g, err
}

// read runs the stages once. It also returns the grid, whose fields may be gone.
func read(text string, req syntax.Request) (*Input, *grid.Grid, error) {
	g, syntaxNotes, err := syntax.Read(text, req)
	if err != nil {
		return nil, g, err
	}
	noRows := headerAlone(g, req.Options)
	r, err := roles.Assign(g, req.Goal, req.Options)
	if err == nil {
		if objection := audit.Check(r.Reading); objection != nil {
			err = r.Question(*objection)
		} else if req.Goal.Amounts {
			err = unreadAmounts(r, req.Options)
		}
	}
	if err != nil {
		return nil, g, cmp.Or(noRows, keepingDecisions(err, req.Options, r.Options))
	}
	in := &Input{Goal: req.Goal, Sized: r.Sized, DecimalComma: g.Style == number.DecimalComma, comma: commaOf(g), caption: r.Caption()}
	in.Notation, in.amountColumns = exact.Notation{Times: g.Format&number.Time != 0}, req.Options.AmountColumns
	in.unweighted = roles.Complete(r.Unweighted(), req.Options)
	in.hasGaps, in.omissions = r.HasGaps, slices.Concat(syntaxNotes.Omissions, r.Omissions)
	leavesOut := r.LeavesOut() // while the grid has its fields
	in.Probabilities = r.Probabilities()
	var shapeNotes grid.Notes
	in.Data, shapeNotes, err = shape.Gather(r, req.Goal)
	if err != nil || noRows != nil && in.Ranked { // the heading "Choice 1" would pass for a rank
		return nil, g, cmp.Or(noRows, err)
	}
	hasMargins := in.Amounts[0] != nil && in.Amounts[1] != nil // which explain a short row
	in.mayBePairs = r.Size == nil && in.Pairs == nil && r.Layout != roles.ChoiceList && !hasMargins && (len(g.Runs) > 1 || g.Spans != nil)
	in.first = func(m message.Message) message.Message { return g.PlaceTaken(r.Field(0, r.Cols[0]), m) }
	if in.Sized && r.Layout == roles.Matrix {
		in.Place = func(i, j int, m message.Message) message.Message { return g.PlaceTaken(r.Field(i, r.Cols[j]), m) }
	}
	facts := slices.Concat(syntaxNotes.Facts, r.Facts, shapeNotes.Facts, features(g))
	in.summarize(facts, slices.Concat(syntaxNotes.Remarks, r.Remarks, shapeNotes.Remarks))
	in.Notes[0].LeavesOut, in.Notes[0].Sized = leavesOut, in.Sized
	return in, g, cmp.Or(message.FirstQuestion(shapeNotes.Remarks), in.takeLists(g.Text, r.Lists))
}

// headerAlone returns the likeliest reason why one line of words cannot be read.
// It returns nil for any other text, and where the user has said how to read it.
func headerAlone(g *grid.Grid, options api.Reading) error {
	names := g.Counts[number.Word] + g.Counts[number.Mark] // "x" is a mark
	isLineOfWords := g.Rows == 1 && g.Separator != "" && names > 1 && names+g.Counts[number.Blank] == g.Len()
	if !isLineOfWords || options != (api.Reading{}) {
		return nil
	}
	return g.Place(g.Lead(g.Row(0)), message.New("text.headerAlone")).Err()
}

// readPacked reads arrays. It refuses an option that would have a text read as other than its plain numbers.
func readPacked(text string, req syntax.Request) (*Input, error) {
	for _, o := range option.Of(&req.Options) {
		if *o.Value != "" && *o.Value != "no" && o.Name != "weights" {
			return nil, message.New("array.option", "option", o.Name).Or(o.Name, "").Err()
		}
	}
	data, notes, err := packed.Read(text, req.Goal, req.Options.Weights, req.Progress)
	if err == nil {
		err = data.Finalize()
	}
	if err != nil {
		return nil, err
	}
	in := &Input{Data: data, Goal: req.Goal, unweighted: message.Offer{"weights": ""}}
	in.summarize(notes.Facts, notes.Remarks)
	return in, nil
}

// summarize starts the notes with a summary of the data and of some facts, and goes on with the remarks.
func (in *Input) summarize(facts, remarks []message.Message) {
	extent := in.extent()
	if in.Goal.Shape == goal.Records {
		extent = message.New("read.points", "n", in.Rows)
	}
	facts = append([]message.Message{extent}, facts...)
	switch n := in.Cells.MissingCount(); {
	case in.Ranked:
	case in.Cells.Len() < in.Rows*in.Cols:
		facts = append(facts, message.New("read.allowed", "n", in.Cells.Len()-n))
	case n > 0:
		facts = append(facts, message.New("read.forbidden", "n", n))
	}
	in.Notes = append([]message.Message{message.New("read", "parts", facts)}, remarks...)
	if in.Pairs != nil && in.Goal.Offers[goal.ConstantSum] != "" {
		in.Notes = append(in.Notes, in.Goal.Offer(message.New("note.pairs"), goal.ConstantSum))
	}
}

func (in *Input) extent() message.Message {
	return message.New("read.table", "rows", in.count(grid.Rows), "cols", in.count(grid.Cols))
}

// commaOf returns the value of the option "comma" that reads a grid's text as plain numbers, or "".
func commaOf(g *grid.Grid) string {
	switch {
	case g.Scattered:
		return ""
	case g.Style == number.DecimalComma:
		return "decimal"
	case g.Format&number.Grouped != 0:
		return "thousands"
	}
	return "separator"
}

// unused returns a note for each option that the goal takes, but that means nothing to this text.
func (in *Input) unused(options api.Reading) (notes []message.Message) {
	note := func(name string, isUnused bool) {
		if isUnused {
			notes = append(notes, message.New("note.unused", "option", name))
		}
	}
	isTable := in.Goal.Shape != goal.Records
	note("columns", isTable && options.Columns != "" && strings.Count(options.Columns, ",") != 2)
	note("layout", isTable && !in.Goal.KnowsAllocations() && options.Layout == "choices")
	note("spelling", in.Goal.Amounts && !in.Ranked && options.Spelling != "")
	note("unranked", in.Goal.Amounts && !in.Ranked && options.Unranked != "")
	return notes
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
		{g.Format&number.Time != 0, message.New("read.times")},
		{g.Comments > 0, message.New("read.comments", "n", g.Comments)},
	} {
		if feature.seen {
			facts = append(facts, feature.fact)
		}
	}
	return facts
}
