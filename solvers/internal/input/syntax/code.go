package syntax

import (
	"slices"
	"strings"
	"unicode"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file finds the one table of numbers in a program, so that the code around it can be passed over.

// longestProgram bounds the texts that are searched in this way. A longer one is data.
const longestProgram = 1 << 20

// A statement is a line of code, or several while a bracket is open.
type statement struct {
	source.Span
	tokens []token
	// value is the index of the token after its last "=" before any table.
	value int
	// table reports that a bracket in it holds several rows of numbers, and list that one holds a single row.
	table, list bool
	// tables holds the places of the brackets that hold tables, also of one row or one column.
	tables []source.Span
}

func (st statement) isRMatrix(text string) bool { return strings.Contains(st.Of(text), "matrix(c(") }

// A bracket is one that is open, with the rows that it has and the cells of its last.
type bracket struct {
	round, nested bool
	rows, cells   int
	from          int
}

func (b *bracket) endRow() {
	if b.cells > 1 && !b.nested {
		b.rows++
	}
	b.cells = 0
}

// statements cuts a program into statements. The braces of a function or a class are not brackets to it.
func statements(text string, from int) (all []statement) {
	var (
		current statement
		open    []bracket
		last    string // the last token that was not a line break
		inClass bool
	)
	s := newBuilder(text, number.Undecided, 0, 0)
	for t := nextToken(s, from); s.stop == nil; t = nextToken(s, t.To) {
		word := t.Of(text)
		block := word == "{" && (last == ")" || inClass)
		if t.class != lineBreak {
			last, inClass = word, inClass && !block || word == "class" || word == "namespace"
		}
		if t.class == endOfText || len(open) == 0 && (t.class == lineBreak || t.class == ';' || t.class == closing || block) {
			if t.class == closing || block {
				current.tokens = append(current.tokens, token{t.Span, atom})
			}
			if n := len(current.tokens); n > 0 {
				current.Span = source.Between(current.tokens[0].From, current.tokens[n-1].To)
				all = append(all, current)
			}
			if t.class == endOfText {
				return all
			}
			current = statement{}
			continue
		}
		current.tokens = append(current.tokens, t)
		open = current.follow(open, t, text)
	}
	return nil
}

// follow takes a statement's next token, and returns the brackets that are open after it.
func (st *statement) follow(open []bracket, t token, text string) []bracket {
	word := t.Of(text)
	if t.class == opening {
		if len(open) > 0 {
			open[len(open)-1].nested = true
		}
		return append(open, bracket{round: word == "(", from: t.From})
	}
	if len(open) == 0 {
		if t.class == '=' && !st.table {
			st.value = len(st.tokens)
		}
		return open
	}
	switch top := &open[len(open)-1]; {
	case t.class == atom && (source.IsDigit(word[len(word)-1]) || !number.IsName(word)) && !source.IsOneOf(word[0], `"'`):
		top.cells++
	case (t.class == ';' || t.class == lineBreak) && !top.round:
		top.endRow()
	case t.class == closing:
		top.endRow()
		st.table, st.list = st.table || top.rows > 1, st.list || top.rows == 1 && !top.round
		if top.rows > 1 || strings.HasPrefix(text[top.from:], "[[") && !strings.HasPrefix(text[top.from:], "[[[") {
			st.tables = append(st.tables, source.Between(top.from, t.To))
		}
		open = open[:len(open)-1]
		if len(open) > 0 && top.rows == 1 {
			open[len(open)-1].rows++
		}
	}
	return open
}

// codeAround returns the code to pass over, if just one statement of a text holds a table.
// It refuses code after the table that would change it.
func (r *sniffer) codeAround(from int) (passed []source.Span, err error) {
	if len(r.text) > longestProgram {
		return nil, nil
	}
	all := statements(r.text, from)
	tables := lists.Where(len(all), func(k int) bool { return all[k].table || all[k].isRMatrix(r.text) })
	if len(tables) != 1 {
		return nil, nil
	}
	table, name := all[tables[0]], ""
	if table.value > 1 {
		name = table.tokens[table.value-2].Of(r.text)
	}
	r.caption = source.Bare(name)
	for k, st := range all {
		switch first := st.tokens[0]; {
		case k == tables[0] && st.value > 0 && !isArithmetic(name):
			passed = append(passed, source.Between(st.From, st.tokens[st.value-1].To))
		case k == tables[0], first.class == opening, st.isNumbers(r.text), st.namesAxis(r.text):
			continue // the syntax reads it
		case k > tables[0] && isArithmetic(first.Of(r.text)):
			continue // the syntax refuses it
		case k > tables[0] && st.changes(r.text, name):
			return nil, source.Place(r.text, st.Span, message.New("text.changed", "text", message.Clip(st.Of(r.text)))).Err()
		default:
			passed = append(passed, st.Span)
			if st.list {
				note := source.Place(r.text, st.Span, message.New("note.skipped", "text", message.Clip(st.Of(r.text))))
				r.note(note)
				r.Omissions = append(r.Omissions, grid.Omission{Text: st.Of(r.text), Note: note})
			}
		}
	}
	return passed, nil
}

// isNumbers reports whether a statement is only numbers, as a size is.
func (st statement) isNumbers(text string) bool {
	return !slices.ContainsFunc(st.tokens, func(t token) bool { return t.class != ',' && !number.Is(t.Of(text), number.Undecided) })
}

// namesAxis reports whether a statement is a list of names, such as tasks = ["Cut", "Sew"].
func (st statement) namesAxis(text string) bool {
	if st.value < 2 || st.value == len(st.tokens) || st.tokens[st.value].class != opening {
		return false
	}
	name := source.Bare(st.tokens[st.value-2].Of(text))
	return axisKeys[0].Has(name) || axisKeys[1].Has(name)
}

// changes reports whether a statement assigns to a variable, or puts it as a whole under an operator.
func (st statement) changes(text, name string) bool {
	word := func(k int) string {
		if k < 0 || k >= len(st.tokens) {
			return ""
		}
		return st.tokens[k].Of(text)
	}
	endsName := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	for k := range st.tokens {
		atom := word(k)
		if name == "" || source.IsOneOf(atom[0], `"'`) || !slices.Contains(strings.FieldsFunc(atom, endsName), name) {
			continue
		}
		assigned := k == 0 && st.value > 0 && word(st.value-1) == "="
		rearranged := atom == name+"'" ||
			atom != name && rearranges.Has(functionName(atom)) ||
			word(k-1) == "(" && rearranges.Has(functionName(word(k-2)))
		whole := word(k+1) != "[" && (atom == name || !strings.Contains(atom, name+"."))
		if assigned || rearranged || whole && (isArithmetic(atom) || isArithmetic(word(k-1)) || isArithmetic(word(k+1))) {
			return true
		}
	}
	return false
}
