package answer

import (
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// titles are the words that number a piece of work.
const titles source.Vocabulary = " variant exercise question problem case вариант упражнение задача "

// dropTitle blanks out the "Variant 3" or "Case #1:" that opens an answer, unless that may be a row or a column.
func (s *script) dropTitle() {
	start, _ := Cursor{script: s}.gap()
	if start.atEnd() || start.nameEnd() > 0 || !titles.Has(s.text[start.at:start.wordEnd()]) {
		return
	}
	number, _ := start.to(start.wordEnd()).cut("#", "№", "")
	number, _ = number.cut("")
	end, _, ok := number.number()
	next, after := end.gap()
	isOne := !strings.Contains(s.text[end.at:], s.text[start.at:start.wordEnd()])
	if ok && isOne && !next.atEnd() && (after.has(":.") || after.level() == lineBreak) {
		s.text = s.text[:start.at] + strings.Repeat(" ", end.at-start.at) + s.text[end.at:]
	}
}

// takeNotes blanks out the lines that say what a plan leaves, wherever they stand, and keeps what they say for the plan.
// Such a line is "Not shipped: A2 (10), A3 (20)", "Nothing goes to B1." or "Left short: B4 (gets 30 of 40)."
func (s *script) takeNotes() {
	text := []byte(s.text)
	for from := 0; from < len(text); from = source.NextLine(s.text, from) {
		line := s.text[from:source.LineEnd(s.text, from)]
		if !strings.Contains(line, ":") && !strings.HasSuffix(strings.TrimRight(line, " *}"), ".") {
			continue
		}
		if said, ok := (Cursor{script: &script{Rubric: s.Rubric, lexicon: s.lexicon, text: line}, decimalComma: true, mayNegate: true}).readNotes(); ok {
			s.notes.Entries, s.notes.Loads = append(s.notes.Entries, said.Entries...), append(s.notes.Loads, said.Loads...)
			copy(text[from:], strings.Repeat(" ", len(line)))
		}
	}
	s.text = string(text)
}

// readNotes reads a line of lists of rows or of columns, each after a label, and reports whether it holds nothing else.
func (c Cursor) readNotes() (said Plan, ok bool) {
	for side := NoSide; c.InLine(); {
		after, label := c.Label()
		next, gap := after.gap()
		isNew := !label.IsEmpty() && (side == NoSide || gap.has(":") || strings.Contains(c.text[c.at:after.at], "."))
		if !isNew && (side == NoSide || !strings.Contains(c.text[c.at:next.at], ",")) {
			return said, false
		}
		// A number is a row or a column only after that word.
		var found match
		for _, tried := range []int{rows, cols} {
			if found.end == 0 && (isNew || tried == side) && (!next.isNumber() || label.Has(headings[tried]...)) {
				found, side = next.byNameOrNumber(tried, 1), tried
			}
		}
		if found.end == 0 {
			return said, false
		}
		c = c.to(found.end).amountLeft(&said, side, found.indices[0])
	}
	return said, said.Entries != nil
}

// amountLeft reads the "(10)" or "(gets 30 of 40)" that may follow a row or a column that has something left.
func (c Cursor) amountLeft(said *Plan, side, k int) Cursor {
	entry := Entry{Ends: c.Size}
	entry.Ends[side] = k
	if _, gap := c.gap(); gap == " (" {
		end, n, ok := c.PastWordsInLine().Number()
		of, isShare := end.Phrase(outOf...)
		if after, most, found := of.Number(); ok && isShare != "" && found {
			c, said.Loads = after, append(said.Loads, Load{side, k, n, most})
		} else if ok {
			c, entry.Numbers = end, []Number{n}
		}
	}
	said.Entries = append(said.Entries, entry)
	return c
}

// ClaimPlan offers the reading of a plan that Entries or Table has read, and that ends here.
func (c Cursor) ClaimPlan(plan Plan, check func(Plan) api.Verdict) {
	if plan.Entries != nil {
		plan = Plan{append(plan.Entries, c.notes.Entries...), append(plan.Loads, c.notes.Loads...)}
		c.Claim(Claim{Name: message.New("claim.plan"), Check: func() api.Verdict { return check(plan) }, hasNotes: true})
	}
}
