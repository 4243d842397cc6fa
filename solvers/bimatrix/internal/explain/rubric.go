package explain

import (
	"math/big"
	"slices"
	"strings"
	"sync"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// mostUnlisted is how many equilibria an answer may give beyond the number that were found.
const mostUnlisted = 100

// A grader reads the claims about one solved game.
type grader struct {
	p     Problem
	s     Solution
	mixes [2]answer.List
	// places finds an equilibrium by its probabilities, so that a long list is judged in linear time.
	places   map[string]int
	beatenBy func() []int
}

func keyOf(mixes [2][]*big.Rat) string {
	return strings.Join(exact.Fractions(slices.Concat(mixes[:]...)), " ")
}

func rubric(p Problem, s Solution) answer.Rubric {
	size := [2]int{p.Size(0), p.Size(1)}
	g := grader{p, s, answer.Mixes(size, [2]string{p.player(0), p.player(1)}), map[string]int{}, sync.OnceValue(func() []int { return p.BeatenBy(s.Equilibria) })}
	for k, e := range s.Equilibria {
		g.places[keyOf(e.Mixes)] = k
	}
	all, pure := len(s.Equilibria), g.pureCount()
	r := answer.Rubric{
		Size: size, Names: api.Names{Rows: p.names(0), Cols: p.names(1), RowTitle: p.player(0), ColTitle: p.player(1)},
		Criterion: message.New("bimatrix.criterion.max"), Missing: g.missing, MoreClaims: len(s.Equilibria) + mostUnlisted,
		Example: "(" + p.name(0)(0) + ", " + p.name(1)(0) + "); p = (" + answer.EvenMix(size[0]) + "), q = (" + answer.EvenMix(size[1]) + ")",
		Phrases: slices.Concat(g.mixes[0].Labels, g.mixes[1].Labels, sheetHeadings(p)),
		Forms: []answer.Form{
			{As: []string{"mixes"}, Read: g.readEquilibrium},
			{As: []string{"mixes"}, Read: g.readRecord},
			{As: []string{"mixes"}, Read: g.readSets},
			{Read: answer.Value{Name: message.New("claim.count"), Right: exact.Int(len(s.Equilibria)), Labels: []string{}}.Form().Read},
			countForm(message.New("claim.count"), 1, all, "only", "unique", "единственное"),
			countForm(message.New("claim.pureCount"), 1, pure, "only pure", "unique pure"),
			countForm(message.New("claim.pureCount"), 0, pure, "no pure", "чистых равновесий нет", "в чистых стратегиях нет", "в чистых стратегиях равновесий нет"),
		},
	}
	for k, word := range countWords {
		r.Forms = append(r.Forms, countInWords(2+k, word, all, pure))
	}
	if p.Minimize {
		r.Criterion = message.New("bimatrix.criterion.min")
	}
	return r
}

// countForm returns the form of the words that say how many equilibria there are, or how many pure ones.
func countForm(name message.Message, said, found int, sayings ...string) answer.Form {
	return answer.Saying(name, func() api.Verdict {
		return answer.Value{Labels: sayings, Right: exact.Int(found)}.Claim(answer.Number{X: exact.Int(said)}).Check()
	}, sayings...)
}

// countWords are the numbers from 2 on, in English and in Russian.
var countWords = [][2]string{{"two", "два"}, {"three", "три"}, {"four", "четыре"}, {"five", "пять"}}

// countInWords returns the form of "three equilibria". Words after it may say that only the pure ones are meant.
func countInWords(said int, word [2]string, all, pure int) answer.Form {
	sayings := []string{word[0] + " equilibria", word[0] + " Nash equilibria", word[1] + " равновесия", word[1] + " равновесий"}
	if said == pure {
		return countForm(message.New("claim.count"), said, pure, sayings...)
	}
	return countForm(message.New("claim.count"), said, all, sayings...)
}

func (g grader) pureCount() int {
	return len(lists.Where(len(g.s.Equilibria), func(k int) bool {
		mixes := g.s.Equilibria[k].Mixes
		return len(payoff.Support(mixes[0]))+len(payoff.Support(mixes[1])) == 2
	}))
}

func (g grader) missing(claims []answer.Claim) []message.Message {
	isGiven := make([]bool, len(g.s.Equilibria))
	for _, claim := range claims {
		if claim.Index > 0 {
			isGiven[claim.Index-1] = true
		}
	}
	if slices.Contains(isGiven, false) {
		return []message.Message{message.New("claim.moreEquilibria")}
	}
	return nil
}

// claim returns the claim that two mixes are an equilibrium, with some payoffs if any. Its Index counts from 1.
func (g grader) claim(numbers [2][]answer.Number, payoffs []answer.Number) answer.Claim {
	mixes := [2][]*big.Rat{answer.Rats(numbers[0]), answer.Rats(numbers[1])}
	k, isExact := g.places[keyOf(mixes)]
	if !isExact {
		k = listed(g.s, mixes, answer.Tolerance(slices.Concat(numbers[:]...), big.NewRat(1, 100_000)))
	}
	name := message.New("claim.equilibrium", "row", message.Clip(present.Mix(mixes[0], g.p.name(0))), "col", message.Clip(present.Mix(mixes[1], g.p.name(1))))
	return answer.Claim{Name: name, Index: k + 1, Check: func() api.Verdict {
		verdict := checkEquilibrium(g.p, g.s, mixes, k)
		if k >= 0 {
			mixes = g.s.Equilibria[k].Mixes
		}
		if wrong := checkPayoffs(g.p, mixes, payoffs); wrong != nil && verdict.Verdict == api.Accepted {
			return *wrong
		}
		return verdict
	}}
}

// readEquilibrium reads two mixes, perhaps after their number in a list and before their payoffs.
func (g grader) readEquilibrium(c answer.Cursor, label answer.Label) {
	complete := func(end answer.Cursor, mixes [2][]answer.Number) {
		end.Claim(g.claim(mixes, nil))
		if after, payoffs := readPayoffs(end); payoffs != nil && (!c.IsAtCell() || !end.IsAtCell()) {
			claim := g.claim(mixes, payoffs)
			g.pastRemark(after, claim.Index-1).Claim(claim)
		}
	}
	answer.ReadTwo(g.mixes, c, label, complete)
	if after, row := c.Row(); len(row) == 1 && row[0].X.IsInt() && after.InLine() {
		if _, more := after.Row(); more == nil {
			answer.ReadTwo(g.mixes, after, answer.Label{}, complete)
		}
	}
}

// numberedPayoffs are written as in "u1 = 3, u2 = 2".
var numberedPayoffs = answer.List{Size: 2, Side: answer.NoSide, Labels: []string{"u", "v", "h", "e", "π"}}

// readPayoffs reads two numbers on the same line or after a label, or with a label each.
func readPayoffs(c answer.Cursor) (answer.Cursor, []answer.Number) {
	if end, payoffs := numberedPayoffs.ByNames(c); payoffs != nil {
		return end, payoffs
	}
	after, label := c.Label()
	startsNext := label.Has("p", "q", "x", "y") || label.WrapsList()
	if startsNext || (label.IsEmpty() || label.IsHeader()) && !c.InLine() {
		return c, nil
	}
	end, payoffs := after.Record()
	if len(payoffs) == 1 && !label.IsEmpty() {
		after, _ = end.Label()
		var second []answer.Number
		end, second = after.Row()
		payoffs = append(payoffs, second...)
	}
	// Two numbers that more follow are the next equilibrium's.
	if _, more := end.Row(); len(payoffs) != 2 || len(more) > 1 && end.InLine() {
		return c, nil
	}
	return end, payoffs
}

// pastRemark passes "(2 is better for both)" after equilibrium k, in any language, if that is so.
func (g grader) pastRemark(c answer.Cursor, k int) answer.Cursor {
	after, n, ok := c.Number()
	if !ok || !c.InLine() || k < 0 || !n.Is(exact.Int(g.beatenBy()[k]+1)) {
		return c
	}
	return after.PastWordsInLine()
}

// readRecord reads a row of Saddle's sheet: a number, both payoffs and both mixes.
func (g grader) readRecord(c answer.Cursor, _ answer.Label) {
	if end, row := c.Record(); len(row) == 3+g.p.Size(0)+g.p.Size(1) {
		mixes := row[3:]
		end.Claim(g.claim([2][]answer.Number{mixes[:g.p.Size(0)], mixes[g.p.Size(0):]}, row[1:3]))
	}
}

// readSets reads the convex sets, which are known only in the words that Saddle has for them.
func (g grader) readSets(c answer.Cursor, _ answer.Label) {
	if _, isRemark := c.After(also); !isRemark {
		return
	}
	sets, _ := convexSets(g.p, g.s)
	end := c
	for _, set := range sets {
		if after, found := end.After(also + set.Says.Text); found {
			end = after
		}
	}
	if end.IsAfter(c) {
		end.Claim(answer.Claim{Name: message.New("claim.sets"), Check: func() api.Verdict { return api.Accept(message.New("bimatrix.check.sets")) }})
	}
}
