package answer

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A script is one answer while it is being cut into claims.
type script struct {
	*Rubric
	text, as string
	lexicon  *lexicon
	// notes holds what whole lines say that the plan leaves.
	notes Plan
	// remarks are the sentences that make no claim which a form knows.
	remarks []string

	// form is the one that is being tried, and readings holds what was offered at the present place.
	form     *Form
	readings []reading
	// deadEnds are the places from which the rest cannot be read.
	deadEnds map[int]bool
	// The failure that came furthest explains why nothing could be read. Without a reason, a word was not understood.
	furthest, blamed int
	reason           *message.Message
}

// A reading takes the text up to some place for one or more claims.
type reading struct {
	end    int
	claims []Claim
	// isBareNumber marks a number without a label. Several of those are a list, and no claims.
	isBareNumber bool
}

func newScript(r *Rubric, text, as string) *script {
	s := &script{Rubric: r, text: text, as: as, lexicon: newLexicon(r), deadEnds: map[int]bool{}}
	if !s.lexicon.hasBackslash {
		s.text = withoutMarkup(text)
	}
	s.dropTitle()
	if r.HasPlan {
		s.takeNotes()
	}
	return s
}

// claimsFrom judges the claims from some place on, and reports whether the text holds nothing else.
func (s *script) claimsFrom(at, count int, afterBareNumber bool) ([]Claim, bool) {
	start := Cursor{script: s, at: at, decimalComma: true}
	first, _ := start.gap()
	switch most := mostClaims + s.MoreClaims; {
	case first.atEnd():
		return nil, true
	case s.deadEnds[at]:
		return nil, false
	case count >= most:
		if s.reason == nil {
			s.blamed, s.reason = first.at, new(message.New("limit.claims", "most", most))
		}
		s.furthest = len(s.text)
		return nil, false
	}
	first.fail(nil)
	readings := slices.DeleteFunc(s.readingsAt(start), func(r reading) bool { return r.isBareNumber && afterBareNumber })
	for len(readings) > 0 {
		end := slices.MaxFunc(readings, func(a, b reading) int { return a.end - b.end }).end
		var longest, others []reading
		for _, r := range readings {
			if r.end == end {
				longest = append(longest, r)
			} else {
				others = append(others, r)
			}
		}
		if rest, ok := s.claimsFrom(end, count+1, afterBareNumber || longest[0].isBareNumber); ok {
			return append(best(longest), rest...), true
		}
		readings = others
	}
	if end, ok := start.remark(); ok && count > 0 {
		claims, ok := s.claimsFrom(end.at, count, afterBareNumber)
		if ok {
			s.remarks = slices.Insert(s.remarks, 0, strings.TrimSpace(s.text[first.at:end.at]))
		}
		return claims, ok
	}
	s.deadEnds[at] = true
	return nil, false
}

// readingsAt returns what the forms make of the text at some place. A comma between digits is tried both as a decimal
// mark and as a separator.
func (s *script) readingsAt(start Cursor) []reading {
	s.readings = nil
	s.tryForms(start)
	if hasCommaInDigits(s.text[start.at:]) {
		start.decimalComma = false
		s.tryForms(start)
	}
	return s.readings
}

func (s *script) tryForms(start Cursor) {
	try := func(c Cursor, label Label, fits func(Form) bool) (found bool) {
		before := len(s.readings)
		for k, form := range s.Forms {
			if fits(form) {
				s.form = &s.Forms[k]
				form.Read(c, label)
			}
		}
		return len(s.readings) > before
	}
	isForced := func(form Form) bool { return slices.Contains(form.As, s.as) }
	needsNoLabel := func(form Form) bool { return isForced(form) || s.as == AnyForm && form.Labels == nil }
	try(start, Label{}, needsNoLabel)

	c, label := start.Label()
	isNamed := func(form Form) bool { return label.Has(form.Labels...) }
	// "p = 3" is a mix or nothing, but "Value for the first player: 3" is a value.
	if label.IsEmpty() || try(c, label, isNamed) || label.isOneWord && slices.ContainsFunc(s.Forms, isNamed) {
		return
	}
	try(c, label, func(form Form) bool {
		if form.Labels != nil {
			return isForced(form) && !slices.ContainsFunc(s.Forms, isNamed)
		}
		return needsNoLabel(form) || slices.Contains(form.As, "value")
	})
}

func hasCommaInDigits(text string) bool {
	for k := 1; k+1 < len(text); k++ {
		if text[k] == ',' && source.IsDigit(text[k-1]) && source.IsDigit(text[k+1]) {
			return true
		}
	}
	return false
}

// The ranks of some claims: one breaks a rule, one can be bettered, or all hold.
const broken, suboptimal, right = 0, 1, 2

func rankOf(claims []Claim) int {
	rank := right
	for _, claim := range claims {
		if api.IsSuboptimal(claim.verdict) {
			rank = min(rank, suboptimal)
		} else if claim.verdict.Verdict != api.Accepted {
			rank = broken
		}
	}
	return rank
}

// best judges readings of the same text, and returns the claims of the first that is right, or else the nearest to it.
func best(readings []reading) (claims []Claim) {
	for _, r := range readings {
		for k, claim := range r.claims {
			r.claims[k].verdict = claim.Check()
		}
		if claims == nil || rankOf(r.claims) > rankOf(claims) {
			claims = r.claims
		}
		if rankOf(claims) == right {
			break
		}
	}
	return claims
}

func (s *script) whyUnreadable() *message.Message {
	at := source.Between(s.blamed, Cursor{script: s, at: s.blamed, decimalComma: true}.wordEnd())
	if s.reason != nil {
		return new(source.Place(s.text, at, *s.reason))
	}
	return new(source.Place(s.text, at, message.New("answer.unread", "text", message.Clip(at.Of(s.text)))))
}

// Claim offers a reading that ends here. The last of its claims answers for any flaw that was met on the way.
func (c Cursor) Claim(claims ...Claim) { c.offer(reading{claims: claims}) }

func (c Cursor) offer(r reading) {
	next, gap := c.gap()
	if !next.atEnd() && (gap == "" || gap.has(joiners) && next.isNumber()) {
		next.fail(nil)
		return
	}
	for k := range r.claims {
		r.claims[k].form = c.form
	}
	if flaw := c.flaw; flaw != nil {
		r.claims[len(r.claims)-1].Check = func() api.Verdict { return api.Reject(*flaw) }
	}
	r.end = c.at
	c.readings = append(c.readings, r)
}

// Fail says why the text cannot be read on from here.
func (c Cursor) Fail(reason message.Message) { c.fail(&reason) }

func (c Cursor) fail(reason *message.Message) { c.failBefore(c.at, reason) }

// failBefore blames the cursor's word for a failure that counts as having come as far as some place.
func (c Cursor) failBefore(reach int, reason *message.Message) {
	if reason == nil && c.atEnd() {
		return
	}
	if reach > c.furthest || reach == c.furthest && c.reason == nil {
		c.furthest, c.blamed, c.reason = reach, c.at, reason
	}
}

// Flawed returns the cursor of a claim that contradicts itself or the input, and so is wrong whatever else it says.
func (c Cursor) Flawed(reason message.Message) Cursor {
	if c.flaw == nil {
		c.flaw = &reason
	}
	return c
}

// remark passes a last sentence of a line that has no name and no number, and so claims nothing to judge.
func (c Cursor) remark() (Cursor, bool) {
	c, gap := c.gap()
	end := source.LineEnd(c.text, c.at)
	sentence, hasStop := strings.CutSuffix(strings.TrimSpace(c.text[c.at:end]), ".")
	words := 1 + strings.Count(sentence, " ")
	isOwnLine, followsStop := gap.level() == lineBreak && hasStop && words >= 3, gap.has(".") && words >= 2
	if !isOwnLine && !followsStop {
		return c, false
	}
	c.mayNegate = isOwnLine
	for c.at < end {
		if !c.isPlainWord() {
			return c, false
		}
		c, _ = c.to(c.wordEnd()).gap()
	}
	return c.to(end), true
}
