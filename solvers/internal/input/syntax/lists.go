package syntax

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
)

// A textbook or a program may define lists beside its table, as in "a = (160, 140, 200)" or "int[] stock = {35, 50};".
// They are found by their shape, whatever they are called. Then they are masked with spaces, so that any syntax
// sees just the table and every place stays where it was.

// mostLists bounds the lists beside a table. More of them are its rows.
const mostLists = 6

// A definition is a label, a sign and a flat run of values.
type definition struct {
	grid.List
	depth int
	// subscript is the 2 of "a2 = 140".
	subscript int
}

// A program is the tokens of a text.
type program struct {
	text   string
	tokens []token
}

// findLists returns the lists that a text defines beside a table, and the places to mask.
func findLists(text string) (lists []grid.List, masked []source.Span) {
	if len(text) > longestProgram || !hasDefinition(text) {
		return nil, nil
	}
	p, s := program{text: text}, newBuilder(text, number.Undecided, 0, 0)
	for t := nextToken(s, 0); t.class != endOfText; t = nextToken(s, t.To) {
		p.tokens = append(p.tokens, t)
	}
	all, tableRows := p.definitions()
	if all == nil || s.stop != nil {
		return nil, nil
	}
	outermost := slices.MinFunc(all, func(a, b definition) int { return a.depth - b.depth }).depth
	for _, d := range all {
		last := len(lists) - 1
		switch {
		case d.depth > outermost:
			tableRows++
			continue
		case d.subscript > 1 && last >= 0 && lists[last].Label == d.Label && len(lists[last].Items) == d.subscript-1:
			lists[last].Items = append(lists[last].Items, d.Items...)
		case len(d.Items) > 1 || d.subscript == 1 || words.SideOf(d.Label) >= 0:
			lists = append(lists, d.List)
		default: // a size or a setting
			continue
		}
		masked = append(masked, d.At)
	}
	isAmounts := func(l grid.List) bool { return words.SideOf(l.Label) >= 0 }
	if len(lists) > mostLists || tableRows == 0 || tableRows == 1 && !slices.ContainsFunc(lists, isAmounts) {
		return nil, nil
	}
	return lists, append(masked, p.aroundRows()...)
}

// hasDefinition reports whether a text has an =, an arrow or a colon that could follow a label. The colon in 9:30 cannot.
func hasDefinition(text string) bool {
	if before, after, ok := strings.Cut(text, "="); ok && strings.HasPrefix(strings.TrimSpace(after), "[[") {
		text = before + after // that one defines a table
	}
	if strings.Contains(text, "=") || strings.Contains(text, "<-") {
		return true
	}
	for at := strings.IndexByte(text, ':'); at > 0; at = strings.IndexByte(text, ':') {
		if !source.IsDigit(text[at-1]) {
			return true
		}
		text = text[at+1:]
	}
	return false
}

func (p program) class(k int) byte {
	if k < 0 || k >= len(p.tokens) {
		return lineBreak
	}
	return p.tokens[k].class
}

func (p program) word(k int) string { return p.tokens[k].Of(p.text) }

func (p program) isNumber(k int) bool {
	return p.class(k) == atom && number.Is(strings.TrimRight(p.word(k), ".$"), number.Undecided)
}

// definitions returns every list that is defined, at any depth, and counts the rows of numbers that stand outside them.
func (p program) definitions() (all []definition, rows int) {
	depth, run, labelled := 0, 0, false
	for k := 0; k <= len(p.tokens); k++ {
		if d, end, ok := p.definitionAt(k); ok {
			d.depth, k = depth, end-1
			all = append(all, d)
			continue
		}
		switch class := p.class(k); {
		case p.isNumber(k):
			run++
		case class == '=':
			labelled = p.word(k) == ":" && p.class(k+1) == atom // a row such as "Ann: 5, x" has the form of a list, and shows no table
		case class == opening:
			depth++
		case class == closing || class == lineBreak || class == ';':
			if class == closing {
				depth--
			}
			if run > 0 && !labelled && (run > 1 || p.isNumber(k-1) && p.class(k-2) != '=') {
				rows++
			}
			run, labelled = 0, false
		}
	}
	return all, rows
}

// definitionAt returns the definition whose label is token k, and the token after it.
func (p program) definitionAt(k int) (d definition, end int, ok bool) {
	sign := p.pastDimensions(k + 1)
	if p.class(k) != atom || p.class(sign) != '=' {
		return d, 0, false
	}
	d.Label = strings.Trim(source.Bare(p.word(k)), "$")
	if !source.HasLetter(d.Label) || (words.RowLabels + words.ColLabels).Has(d.Label) {
		return d, 0, false
	}
	// Calls and types may stand before the values, as in "np.array([" and "new int[] {".
	at, open := sign+1, 0
	for ; p.class(at) == opening || p.class(at) == closing && p.class(at-1) == opening || p.isCall(at); at++ {
		open += map[byte]int{opening: 1, closing: -1}[p.class(at)]
		if p.class(at) == opening && p.class(at-1) == opening && p.word(at-1) != "(" { // a table
			return d, 0, false
		}
	}
	end, ok = p.values(at, open, &d)
	if !ok || len(d.Items) == 0 || d.Keys != nil && len(d.Keys) != len(d.Items) {
		return d, 0, false
	}
	if open == 0 && p.word(sign) == "=" && words.SideOf(d.Label) < 0 && p.startsTable(end, len(d.Items)) {
		return d, 0, false
	}
	if stem := strings.TrimRight(d.Label, "0123456789₀₁₂₃₄₅₆₇₈₉"); len(d.Items) == 1 {
		d.subscript, _ = strconv.Atoi(source.Skeleton(d.Label[len(stem):]))
		d.Label = strings.TrimSuffix(stem, "_")
	}
	start := k
	for p.class(start-1) == atom && !p.isNumber(start-1) || p.class(start-1) == closing && p.class(start-2) == opening || p.class(start) == closing {
		start-- // a type, or more words of the label
	}
	if p.word(sign) == ":" && start < k {
		d.Label = p.text[p.tokens[start].From:p.tokens[k].To]
	}
	d.At = source.Between(p.tokens[start].From, p.tokens[end-1].To)
	return d, end, true
}

// pastDimensions returns the token after any brackets that start at token k, as in "int a[3] =".
func (p program) pastDimensions(k int) int {
	for p.class(k) == opening && p.word(k) == "[" && (p.class(k+1) == closing || p.class(k+2) == closing) {
		k += 2
		if p.class(k) == closing {
			k++
		}
	}
	return k
}

// isCall reports whether token k is a word on the way to a bracket, and one that does not lay the values out anew.
func (p program) isCall(k int) bool {
	if p.class(k) != atom || p.isNumber(k) || p.class(k+1) == '=' || isArithmetic(p.word(k)) {
		return false
	}
	name := functionName(p.word(k))
	if p.class(k+1) == opening && p.word(k+1) == "(" && p.isNumber(k+2) { // rep(45, 2) is not 45 and 2
		return collects.Within(name)
	}
	return name != "matrix" && !rearranges.Has(name) && (p.class(k+1) == opening || name == "new")
}

// collects holds the functions that make a list of their arguments.
const collects source.Vocabulary = " c of aslist listof arrayof intarrayof doublearrayof array list seq vector "

// changed returns the place of the first statement that assigns to a list again, or to an item of it.
func changed(text string, lists []grid.List) source.Span {
	for _, st := range statements(text, 0) {
		name := strings.TrimRight(st.tokens[0].Of(text), "+-*/")
		isLater := func(list grid.List) bool { return list.Label == name && list.At.To <= st.From && len(list.Items) > 1 }
		if st.value > 0 && slices.ContainsFunc(lists, isLater) {
			return st.Span
		}
	}
	return source.Span{}
}

// values collects the numbers from a token on, until some brackets are closed or else the line ends.
// It returns the token after them, and whether they are one row or one column.
func (p program) values(at, open int, d *definition) (end int, ok bool) {
	isBare, rows, wide := open == 0, 0, false
	for ; at < len(p.tokens); at++ {
		switch class := p.class(at); {
		case p.isNumber(at) && p.class(at+1) != '=':
			isNewRow := p.class(at-1) == ';' && !isBare || p.class(at-1) == lineBreak && p.class(at-2) != ','
			if isNewRow && len(d.Items) > 0 {
				rows++
			} else if len(d.Items) > 0 {
				wide = true
			}
			item := p.tokens[at].Span
			item.To = item.From + len(strings.TrimRight(p.word(at), ".$"))
			d.Items = append(d.Items, item)
		case isBare && (class == lineBreak || class == closing || class == atom && p.class(at+1) == '='):
			return at, true
		case class == atom && p.class(at+1) == '=' && p.word(at) == "dtype":
			at += 2
		case class == atom && p.class(at+1) == '=':
			d.Keys, at = append(d.Keys, p.tokens[at].Span), at+1
		case class == closing:
			open--
			if open > 0 {
				continue
			}
			end = at + 1
			if next := p.class(end); next == ',' || next == ';' || next == atom && strings.Trim(p.word(end), ".$'") == "" {
				end++
			} else if next != lineBreak && next != closing && p.class(end+1) != '=' {
				return 0, false
			}
			return end, rows == 0 || !wide
		case class != ',' && class != ';' && class != lineBreak:
			return 0, false
		}
	}
	return at, isBare
}

// startsTable reports whether a line of as many bare numbers follows a definition, as in "C = 7 8 1" over "4 5 9".
func (p program) startsTable(end, width int) bool {
	n := 0
	for at := end + 1; p.class(at) != lineBreak && p.class(at) != closing; at++ {
		if p.isNumber(at) {
			n++
		} else if p.class(at) != ',' {
			return false
		}
	}
	return n == width && width > 1
}

// aroundRows returns the places of "C =" and of any parentheses, where a textbook starts the first row of a table with them.
func (p program) aroundRows() []source.Span {
	for k := range p.tokens {
		first := k + 2
		if p.class(first) == opening && p.word(first) == "(" {
			first++
		}
		end := first
		for p.isNumber(end) {
			end++
		}
		if p.class(k-1) != lineBreak || p.class(k+1) != '=' || p.class(end) != lineBreak || !p.startsTable(end, end-first) {
			continue
		}
		if words.SideOf(p.word(k)) >= 0 {
			continue
		}
		places := []source.Span{source.Between(p.tokens[k].From, p.tokens[first-1].To)}
		if closer := slices.IndexFunc(p.tokens[end:], func(t token) bool { return t.class == closing }); closer >= 0 && first > k+2 {
			places = append(places, p.tokens[end+closer].Span)
		}
		return places
	}
	return nil
}

// blanked returns a text with spaces in some places. The ends of lines stay.
func blanked(text string, places []source.Span) string {
	masked := []byte(text)
	for _, at := range places {
		for k := at.From; k < at.To; k++ {
			if !source.IsLineEnd(masked[k]) {
				masked[k] = ' '
			}
		}
	}
	return string(masked)
}
