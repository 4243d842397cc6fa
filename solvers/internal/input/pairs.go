package input

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// readPairs reads a table of pairs, or a table of the first numbers and then one of the second.
// In that case it also returns the halves of the text, even with an error.
func readPairs(text string, req syntax.Request) (*Input, []syntax.Half, error) {
	in, g, err := readTable(text, req)
	paired := g != nil && g.Second != nil && (err != nil || in.Pairs != nil)
	var halves []syntax.Half
	if req.Options.Comma != "pair" || !paired {
		halves = syntax.Halves(text, req)
	}
	if halves == nil {
		err = checkPairs(in, err, req.Options.Comma)
		if err != nil && !paired {
			err = cmp.Or(offerSlashes(text, req), err)
		}
		return in, nil, err
	}
	both, bothErr := readHalves(halves)
	switch {
	case !paired, err == nil && in.Cols == 1: // two tables of two columns each look like one column of pairs
		return both, halves, bothErr
	case bothErr != nil, err == nil && strings.Contains(text, "[("):
		return in, nil, err
	case err == nil:
		in.Notes = append(in.Notes, message.New("note.oneTable").Or("comma", both.comma))
		return in, nil, nil
	case both.DecimalComma && req.Options.Comma == "":
		both.Notes = append(both.Notes, message.New("note.decimalTables").Or("comma", "pair"))
	}
	return both, halves, bothErr
}

// checkPairs refuses a table of single numbers, and asks about a single column of pairs, which may be one.
// Chosen is the option "comma".
func checkPairs(in *Input, err error, chosen string) error {
	switch {
	case err != nil:
		return err
	case in.Pairs == nil:
		m := in.Goal.Offer(message.New("shape.single"), goal.Matrix)
		if points := in.Goal.Offer(m, goal.Records); in.Cols == 2 && in.Rows > 4 {
			m.More = append(m.More, points.Other)
		}
		return in.first(m).Err()
	case in.Cols == 1 && in.Rows > 1 && in.comma != "" && chosen == "":
		in.Notes = append(in.Notes, message.New("ask.oneColumn").Asking(message.Offer{"problem": in.Goal.Offers[goal.Matrix]}, message.Offer{"comma": "pair"}))
	}
	return nil
}

// offerSlashes refuses a table in which every cell is like 3/1, with the offer to take those for pairs; or returns nil.
func offerSlashes(text string, req syntax.Request) error {
	if req.Options.Comma != "" || len(text) > longestRetried || !strings.Contains(text, "/") {
		return nil
	}
	req.Options.Comma, req.Progress = "pair", nil
	in, _, err := readTable(text, req)
	if isPaired := err == nil && in.Pairs != nil; !isPaired || strings.Count(text, "/") < in.Rows*in.Cols {
		return nil
	}
	m := message.New("shape.slashes")
	if game := req.Goal.Offer(m, goal.Matrix); game.Other != nil {
		m.More = append(m.More, game.Other)
	}
	return in.first(m.Or("comma", "pair")).Err()
}

// readHalves joins two tables that agree in their size, and in the names that both have.
func readHalves(halves []syntax.Half) (*Input, error) {
	var tables [2]*Input
	for k, half := range halves {
		in, _, err := readTable(half.Text, half.Request)
		if err != nil {
			return nil, err
		}
		if in.hasGaps {
			return nil, in.first(message.New("tables.gap")).Err()
		}
		tables[k] = in
	}
	a, b := tables[0], tables[1]
	if playerOf(halves[0].Caption) == grid.Cols && playerOf(halves[1].Caption) == grid.Rows {
		return nil, a.first(message.New("tables.order")).Err()
	}
	if a.Rows != b.Rows || a.Cols != b.Cols {
		return nil, b.first(message.New("tables.size", "rows", a.Rows, "cols", a.Cols, "otherRows", b.Rows, "otherCols", b.Cols)).Err()
	}
	for side, others := range [][]string{b.Names.Rows, b.Names.Cols} {
		names := a.namesOf(side)
		if *names == nil {
			*names = others
		}
		for k, other := range others {
			if name := (*names)[k]; source.Fold(name) != source.Fold(other) {
				return nil, b.first(message.New("tables.names", "name", message.Clip(name), "other", message.Clip(other))).Err()
			}
		}
	}
	place := func(_, _ int, m message.Message) message.Message { return b.first(m) }
	a.Pairs, a.Layout, a.Sized = &shape.Pairs{Second: b.Table, Place: place}, nil, false
	if b.comma != "separator" {
		a.comma, a.DecimalComma = b.comma, b.DecimalComma
	}
	a.Notes[0].Parts = slices.Insert(a.Notes[0].Parts, 1, message.New("read.twoTables"))
	a.Notes[0].LeavesOut = a.Notes[0].LeavesOut || b.Notes[0].LeavesOut
	for _, note := range b.Notes[1:] { // but for those that would read just as one of the first table's
		if !slices.ContainsFunc(a.Notes, func(m message.Message) bool { return m.InEnglish().Text == note.InEnglish().Text }) {
			a.Notes = append(a.Notes, note)
		}
	}
	return a, nil
}

// playerOf returns the side of the player whom a caption such as "A" or "Player 2" names, or -1.
func playerOf(caption string) int {
	digits := strings.TrimFunc(caption, func(r rune) bool { return r < '0' || r > '9' })
	if !source.HasLetter(caption) || len(digits) > 1 {
		return -1
	}
	names := func(player source.Vocabulary) bool { return player.Within(caption) || player.Has(digits) }
	switch first, second := names(words.FirstPlayer), names(words.SecondPlayer); {
	case first == second:
		return -1
	case first:
		return grid.Rows
	}
	return grid.Cols
}

// longestRetried bounds the texts that are read again to see whether they have pairs.
const longestRetried = 1 << 20

// offerPairs offers the problem that takes pairs, if it would read the text as several rows and columns.
func offerPairs(text string, req syntax.Request, in *Input, err error) {
	want := req.Goal
	if want.Shape != goal.Matrix || want.Offers[goal.Pairs] == "" || len(text) > longestRetried || err == nil && !in.mayBePairs {
		return
	}
	req.Goal, req.Progress = goal.Goal{Shape: goal.Pairs, Most: want.Most}, nil
	other, halves, otherErr := readPairs(text, req)
	if otherErr != nil || min(other.Rows, other.Cols) < 2 {
		return
	}
	offer := want.Offer(message.New("note.payoffs"), goal.Pairs)
	if refusal, ok := errors.AsType[*message.Error](err); ok {
		if !refusal.Question {
			refusal.Other, refusal.More = offer.Other, refusal.Offers()
		}
		return
	}
	// Pairs that are single numbers too, such as 1,5 and 1:30, have had their note from the syntax.
	if halves != nil || in.comma == "separator" && !in.Notation.Times {
		in.Notes = slices.Insert(in.Notes, 1, offer)
	}
}
