package syntax

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file decides whether the cells of a text are pairs.

// weighPairs returns the joint of a text whose cells may well be pairs: most of its numbers are in pairs, and
// either one of these is no single number or they all have the same sum. Otherwise it returns 0 and any doubt.
func weighPairs(text string, req Request) (joint, []message.Message) {
	chosen := req.Options.Comma == "pair"
	if req.Goal.Shape != goal.Matrix || req.Options.Comma != "" && !chosen || strings.HasPrefix(strings.TrimSpace(sample(text)), "NFG") {
		return 0, nil
	}
	for _, j := range joints {
		switch pairs, singles := j.samplePairs(text); {
		case pairs == nil || j != ',' && !chosen && !hasConstantSum(pairs):
		case chosen:
			return j, nil
		default:
			return j.weigh(text, pairs, singles, req.Goal)
		}
	}
	if chosen {
		return ',', nil
	}
	return 0, nil
}

// samplePairs returns the pairs near the start of a text, if they stand side by side and outnumber the single numbers.
func (j joint) samplePairs(text string) (pairs []pair, singles int) {
	head, sideBySide := sample(text), false
	if len(head) < len(text) {
		head = strings.TrimRight(head, "0123456789.,-") // the number that was cut
	}
	if strings.IndexByte(head, byte(j)) < 0 && (j != ',' || !strings.Contains(head, ";")) {
		return nil, 0
	}
	for p := range j.findPairs(head) {
		if p.first != "" {
			sideBySide = sideBySide || pairs != nil && !strings.ContainsAny(text[pairs[len(pairs)-1].To:p.From], "\r\n")
			pairs = append(pairs, p)
			continue
		}
		singles++
		if j != ',' && singles > len(pairs)+grid.MarginRows { // a minus is common, and the rest need not be read
			break
		}
	}
	if len(pairs) < 3 || len(pairs) < singles || !sideBySide {
		return nil, 0
	}
	return pairs, singles
}

func (j joint) weigh(text string, pairs []pair, singles int, want goal.Goal) (joint, []message.Message) {
	// No fraction is written as 3/-3, no payoff as 05, and 1,234 is a thousand.
	plain := func(p pair) bool {
		return text[p.From] == '(' || p.second[0] == '-' || !number.Is(p.Of(text), number.Undecided) && !number.IsTime(p.Of(text))
	}
	decimal := func(p pair) bool { return len(p.second) > 1 && p.second[0] == '0' && source.IsDigit(p.second[1]) }
	thousands := func(p pair) bool { return j == ',' && number.Is(strings.Trim(p.Of(text), "()"), number.DecimalPoint) }
	doubt := source.Place(text, pairs[0].Span, message.New("doubt.maybePairs", "text", message.Clip(pairs[0].Of(text))))
	switch elsewhere := want.Offers[goal.Pairs] != ""; {
	case slices.ContainsFunc(pairs, decimal):
	case slices.ContainsFunc(pairs, plain) && !all(pairs, thousands):
		return j, nil
	case j != ',': // fractions and times
		return 0, []message.Message{doubt.Or("comma", "pair")}
	case hasConstantSum(pairs) && elsewhere:
		return 0, []message.Message{want.Offer(doubt, goal.Pairs)}
	case hasConstantSum(pairs):
		return j, nil
	case !elsewhere && singles == 0 && !strings.Contains(sample(text), ";") && !all(pairs, thousands) && !all(pairs, func(p pair) bool { return p.first == "0" }):
		return 0, []message.Message{doubt.Or("comma", "pair")}
	}
	return 0, nil
}

func all(pairs []pair, holds func(pair) bool) bool {
	return !slices.ContainsFunc(pairs, func(p pair) bool { return !holds(p) })
}

// hasConstantSum reports whether at least four pairs, which are not all alike, have the same sum.
func hasConstantSum(pairs []pair) bool {
	sum := func(p pair) *big.Rat {
		a := exact.NewArray(2)
		a.Append(readPart(p.first, a))
		a.Append(readPart(p.second, a))
		return exact.Add(a.At(0), a.At(1))
	}
	constant := sum(pairs[0])
	return len(pairs) > 3 && !all(pairs, func(p pair) bool { return p.first == pairs[0].first }) &&
		all(pairs, func(p pair) bool { return sum(p).Cmp(constant) == 0 })
}

// hasRowsOfPairs reports whether a row has two pairs and another has one. Pairs in one row or one column are themselves rows.
func hasRowsOfPairs(g *grid.Grid) bool {
	rows, widest := 0, 0
	for i := 0; i < g.Rows && (rows < 2 || widest < 2); i++ {
		row := g.Row(i)
		pairs := len(lists.Where(row.Width, func(k int) bool { return g.IsPair(row.First + k) }))
		rows, widest = rows+min(pairs, 1), max(widest, pairs)
	}
	return rows > 1 && widest > 1
}
