package syntax

import (
	"strings"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// nfg is the syntax of Gambit's strategic games. Each cell is the pair of both players' payoffs.
type nfg struct {
	from int
	goal goal.Goal
}

// nfgTokens yields a Gambit file's braces, quoted strings and numbers.
type nfgTokens struct {
	s    *builder
	at   source.Span
	text string // the current token, or "" at the end
}

func (t *nfgTokens) next() {
	text, from := t.s.Text, t.at.To
	for from < len(text) && (text[from] <= ' ' || text[from] == ',') {
		from++
	}
	to := min(from+1, len(text))
	switch {
	case from == len(text) || text[from] == '{' || text[from] == '}':
	case text[from] == '"':
		for to < len(text) && (text[to] != '"' || text[to-1] == '\\') {
			to++
		}
		to = min(to+1, len(text))
	default:
		for to < len(text) && text[to] > ' ' && !source.IsOneOf(text[to], `,{}"`) {
			to++
		}
	}
	t.at, t.text = source.Between(from, to), text[from:to]
}

// take passes over the current token if it starts with the given text.
func (t *nfgTokens) take(start string) bool {
	ok := t.s.stop == nil && strings.HasPrefix(t.text, start)
	if ok {
		t.next()
	}
	return ok
}

func (t *nfgTokens) expect(start string) {
	if !t.take(start) {
		t.s.fail(t.at, message.New("nfg.expected", "text", start))
	}
}

// names reads a list of quoted strings in braces.
func (t *nfgTokens) names() (names []source.Span) {
	t.expect("{")
	for name := t.at; t.take(`"`); name = t.at {
		names = append(names, name)
	}
	t.expect("}")
	return names
}

// fields returns the places of the tokens up to a closing brace or the end.
func (t *nfgTokens) fields() (fields []source.Span) {
	for ; t.text != "" && t.text != "}" && t.s.stop == nil; t.next() {
		fields = append(fields, t.at)
		if len(fields) > t.s.most {
			t.s.stop = errFull
		}
	}
	return fields
}

// strategies reads a player's strategies, as a count or a list of names.
func (t *nfgTokens) strategies() (count int, names []source.Span) {
	if t.text == "{" {
		names = t.names()
		count = len(names)
	} else if n := number.Count(t.text, number.DecimalPoint); n >= 0 {
		count = n
		t.next()
	}
	if count < 1 {
		t.s.fail(t.at, message.New("nfg.strategies"))
	}
	return count, names
}

// outcomes reads the list of outcomes, if the file has that form. The first, numbered 0, pays nothing.
func (t *nfgTokens) outcomes() (outcomes [][]source.Span) {
	if !t.take("{") {
		return nil
	}
	outcomes = append(outcomes, nil)
	for t.take("{") {
		t.take(`"`)
		at := t.at
		payoffs := t.fields()
		if len(payoffs) != 2 {
			t.s.fail(at, message.New("nfg.players"))
		}
		outcomes = append(outcomes, payoffs)
		t.expect("}")
	}
	t.expect("}")
	return outcomes
}

func (g nfg) split(s *builder) {
	t := &nfgTokens{s: s, at: source.Between(g.from, g.from)}
	t.next()
	for _, start := range []string{"NFG", "1", "", `"`} {
		t.expect(start)
	}
	at := t.at
	if players := t.names(); len(players) == 2 {
		s.PlayersAt = [2]source.Span(players)
	} else {
		s.fail(at, message.New("nfg.players"))
	}
	t.expect("{")
	rows, rowNames := t.strategies()
	cols, colNames := t.strategies()
	t.expect("}")
	t.take(`"`)
	outcomes := t.outcomes()
	fields := t.fields()

	need, listed := 2*rows*cols, 0
	if outcomes != nil {
		need, listed = rows*cols, 2*(len(outcomes)-1)
	}
	switch {
	case s.stop != nil:
	case t.text != "":
		s.fail(t.at, message.New("text.stray", "text", t.text))
	case g.goal.Shape == goal.Records:
		s.fail(source.Span{}, g.goal.Mismatch(goal.Pairs))
	case rows*cols > g.goal.Most:
		s.stop = errFull
	case len(fields) == 0:
		s.fail(source.Span{}, message.New("text.empty"))
	case len(fields) != need:
		s.fail(fields[min(need, len(fields)-1)], message.New("nfg.count", "need", listed+need, "found", listed+len(fields)))
	}
	for i := 0; i < rows && s.stop == nil; i++ {
		for j := range cols {
			addPayoffs(s, fields, outcomes, j*rows+i)
		}
		s.endRow()
	}
	s.Declared, s.Labels, s.Scattered = &grid.Size{Rows: rows, Cols: cols}, rowNames, true
	for _, name := range colNames {
		s.Header = append(s.Header, source.Unescape(s.Bare(name)))
	}
}

// addPayoffs adds the payoffs of cell k, counted column by column.
func addPayoffs(s *builder, fields []source.Span, outcomes [][]source.Span, k int) {
	var payoffs []source.Span
	at := fields[k]
	if outcomes == nil {
		payoffs, at = fields[2*k:][:2], source.Between(fields[2*k].From, fields[2*k+1].To)
	} else if n := number.Count(at.Of(s.Text), number.DecimalPoint); n >= 0 && n < len(outcomes) {
		payoffs = outcomes[n]
	} else {
		s.fail(at, message.New("nfg.outcome", "most", len(outcomes)-1))
	}
	texts := [2]string{"0", "0"}
	for player, payoff := range payoffs {
		texts[player] = s.Bare(payoff)
		if !number.Is(texts[player], number.DecimalPoint) {
			s.fail(payoff, number.Explain(texts[player], s.Style, false))
		}
	}
	s.addPair(texts[0], texts[1], at)
}
