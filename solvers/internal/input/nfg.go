package input

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// nfg is the syntax of Gambit's strategic games. It splits them into one long row: both players'
// payoffs for each cell, or those of each outcome followed by an outcome's number for each cell.
type nfg struct {
	from int

	counts   [2]int
	names    [2][]string
	outcomes int // -1 in the payoff form
}

// nfgTokens yields a Gambit file's braces, quoted strings and numbers.
type nfgTokens struct {
	s    *sheet
	at   span
	text string // the current token, or "" at the end
}

func (t *nfgTokens) next() {
	text, from := t.s.text, t.at.to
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
		for to < len(text) && text[to] > ' ' && !isOneOf(text[to], `,{}"`) {
			to++
		}
	}
	t.at, t.text = span{from, to}, text[from:to]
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
func (t *nfgTokens) names() (names []string) {
	t.expect("{")
	for name := t.text; t.take(`"`); name = t.text {
		names = append(names, unescape(bare(name)))
	}
	t.expect("}")
	return names
}

// numbers adds fields to the sheet up to a closing brace or the end, and returns how many.
func (t *nfgTokens) numbers() (count int) {
	for ; t.text != "" && t.text != "}" && t.s.stop == nil; t.next() {
		t.s.add(t.at)
		count++
	}
	return count
}

func (g *nfg) split(s *sheet) {
	t := &nfgTokens{s: s, at: span{g.from, g.from}}
	t.next()
	t.expect("NFG")
	t.expect("1")
	t.expect("")
	t.expect(`"`)
	if at := t.at; len(t.names()) != 2 {
		s.fail(at, message.New("nfg.players"))
	}
	t.expect("{")
	for player := range g.counts {
		if t.text == "{" {
			g.names[player] = t.names()
			g.counts[player] = len(g.names[player])
		} else if n := exact.Parse(t.text); n != nil && n.IsInt() && n.Num().BitLen() < 31 {
			g.counts[player] = int(n.Num().Int64())
			t.next()
		}
		if g.counts[player] < 1 {
			s.fail(t.at, message.New("nfg.strategies"))
		}
	}
	t.expect("}")
	t.take(`"`)
	if g.outcomes = -1; t.take("{") {
		for g.outcomes = 0; t.take("{"); g.outcomes++ {
			t.take(`"`)
			if at := t.at; t.numbers() != 2 {
				s.fail(at, message.New("nfg.players"))
			}
			t.expect("}")
		}
		t.expect("}")
	}
	if t.numbers(); t.text != "" {
		s.fail(t.at, message.New("text.stray", "text", t.text))
	}
	s.endRow()
}

// game gathers the first player's payoffs, once it has seen that both players' add up to a constant.
func (r *reader) game(g *nfg) (*Input, error) {
	s, rows, cols := r.sheet, g.counts[0], g.counts[1]
	if rows*cols > r.goal.Most {
		return nil, r.tooMany().Err()
	}
	need := 2 * rows * cols
	if g.outcomes >= 0 {
		need = 2*g.outcomes + rows*cols
	}
	if s.count() != need {
		return nil, r.fail(r.spanOf(min(need, s.count()-1)), message.New("nfg.count", "need", need, "found", s.count()))
	}
	for i := range s.count() {
		if s.kind(i) != number {
			return nil, r.notANumber(i)
		}
	}
	in := &Input{Table: exact.Table{Rows: rows, Cols: cols, Cells: s.cells.Sibling(rows * cols)}}
	in.Names = api.Names{Rows: g.names[0], Cols: g.names[1]}
	in.Cells.Resize(rows * cols)
	var constant *big.Rat
	for k := range rows * cols { // column by column
		i, j, field, payoff := k%rows, k/rows, 2*k, 2*k
		if g.outcomes >= 0 {
			field = 2*g.outcomes + k
			outcome, ok := s.natural(field)
			if !ok || outcome > g.outcomes {
				return nil, r.fail(r.spanOf(field), message.New("nfg.outcome", "most", g.outcomes))
			}
			payoff = 2 * (outcome - 1) // outcome 0 pays nothing
		}
		sum := new(big.Rat)
		if payoff >= 0 {
			in.Cells.Set(i*cols+j, s.cells.Cell(payoff))
			sum.Add(s.cells.At(payoff), s.cells.At(payoff+1))
		}
		if constant == nil {
			constant = sum
		} else if sum.Cmp(constant) != 0 {
			return nil, r.fail(r.spanOf(field), message.New("nfg.sum", "row", in.Names.Row(i), "col", in.Names.Col(j), "sum", sum, "constant", constant))
		}
	}
	if constant.Sign() != 0 {
		r.note(message.New("note.constantSum", "sum", constant))
	}
	return in, nil
}
