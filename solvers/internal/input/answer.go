package input

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Answer reads someone's output as exactly n numbers between white space. It is as strict as a judge,
// but a number may be of any size. If the output is not that, it returns the reason.
func Answer(text string, n int) ([]*big.Rat, *message.Message) {
	var numbers []*big.Rat
	found, surplus := 0, span{}
	for at := (span{0, len(text)}).trim(text).from; at < len(text); found++ {
		token := span{at, len(text)}
		if length := strings.IndexFunc(text[at:], isSpace); length >= 0 {
			token.to = at + length
		}
		if found == n {
			surplus = token
		} else if found < n {
			x := exact.Parse(strings.Replace(token.of(text), "−", "-", 1))
			if x == nil {
				m := place(text, token, message.New("answer.notNumber", "text", message.Clip(token.of(text))))
				return nil, &m
			}
			numbers = append(numbers, x)
		}
		at = len(text) - len(strings.TrimLeftFunc(text[token.to:], isSpace))
	}
	if found == n {
		return numbers, nil
	}
	m := message.New("answer.count", "need", n, "found", found)
	if found > n {
		m = place(text, surplus, m)
	}
	return nil, &m
}

// Records splits someone's output into lines of fields, which may be names. It returns the reason if it cannot.
func Records(text string) ([][]string, *message.Message) {
	r := &reader{text: text, goal: Goal{Most: len(text)}, options: api.Reading{Comma: "separator"}}
	s := newSheet(text, decimalPoint, 0)
	s.most = len(text) + 1
	s.watch = func(_ int, at span) { s.spans = append(s.spans, at) }
	d := r.sniffSeparator(span{0, len(text)})
	if !strings.ContainsAny(text, ",;\t|") {
		d = delimited{within: d.within, separator: ' '}
	}
	if d.split(s); s.stop != nil {
		m := message.New("text.quote")
		return nil, &m
	}
	records := make([][]string, s.rows)
	for i := range records {
		row := s.row(i)
		for k := range row.width {
			records[i] = append(records[i], s.name(row.first+k))
		}
	}
	return records, nil
}
