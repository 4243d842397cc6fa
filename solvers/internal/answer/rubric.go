// Package answer judges what someone offers as an answer. It cuts the text into claims, such as a plan, a mix or a
// value, and has each judged by its problem.
//
// A problem lists the forms that a claim may have. At each place of the text every form offers its readings, after
// the label that stands there or without one. The longest reading wins that lets the rest be read too, so every
// number and every name ends up in some claim. Only readings of the same length are told apart by their verdicts.
package answer

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// AnyForm is the value of "as" that leaves the form of each claim to its shape and label.
const AnyForm = "any"

// mostClaims bounds the work of judging, as each claim may take a pass over the input.
const mostClaims = 24

// A Rubric says how the answers to one solved problem are read and judged.
type Rubric struct {
	// Size and Names are those of the table's rows and columns, if answers may name them.
	Size  [2]int
	Names api.Names
	// HasPlan reports that an answer may be a set of cells, with notes on what it leaves.
	HasPlan bool
	// Times reports that a number may be written as a time.
	Times bool
	// Phrases are further texts that the forms look for, or that may stand in a label though they hold digits or names.
	Phrases []string
	Forms   []Form
	// Strict holds the forms that a contest's judge reads, for an input that is that contest's.
	Strict map[string]Output
	// Example is shown beside the reason why an answer cannot be read.
	Example string
	// Task lists what a whole answer claims. Missing, if there is one, stands in for it, given the claims that were made.
	Task    []message.Message
	Missing func([]Claim) []message.Message
	// MoreClaims is how many claims an answer may make beyond the usual limit.
	MoreClaims int
	// Criterion says what an answer is judged for.
	Criterion message.Message
}

// A Form is one way to write a claim.
type Form struct {
	// As lists the values of "as" that force it.
	As []string
	// Labels, if there are any, are the words of which one must stand before it, unless it is forced.
	Labels []string
	// Sayings are the phrases that make the claim by themselves.
	Sayings []string
	// Read calls Cursor.Claim at the end of each reading that it finds.
	Read func(Cursor, Label)
}

// A Claim is one thing that an answer says.
type Claim struct {
	// Name says what it is about, such as "the plan". Index tells apart the claims of one name.
	Name  message.Message
	Index int
	Check func() api.Verdict

	form     *Form
	hasNotes bool
	// said is the number that was taken for the optimal value, whatever its label.
	said    *big.Rat
	verdict api.Verdict
}

// Judge returns the verdict on an answer. One that cannot be read in the form asked for gets the offer of another.
func (r Rubric) Judge(text, as string) api.Verdict {
	claims, remarks, unreadable := r.read(text, as)
	if unreadable != nil {
		return api.Unreadable(r.withRemedy(*unreadable, text, as))
	}
	verdict := claims[max(0, slices.IndexFunc(claims, func(c Claim) bool { return c.verdict.Verdict != api.Accepted }))].verdict
	verdict.Criterion = &r.Criterion
	if remarks != nil && verdict.Verdict == api.Accepted {
		verdict.Reason = message.New("answer.unjudged", "parts", []message.Message{verdict.Reason}, "text", message.Clip(strings.Join(remarks, " ")))
	}
	for _, c := range claims {
		verdict.Claims = append(verdict.Claims, api.Claim{Name: c.Name, Holds: c.verdict.Verdict == api.Accepted, Reason: c.verdict.Reason})
	}
	if _, isStrict := r.Strict[as]; isStrict {
		return verdict
	}
	if missing := r.missing(claims); len(missing) > 0 {
		verdict.Missing = new(message.New("answer.missing", "parts", missing))
	}
	return verdict
}

// withRemedy adds to the reason why an answer cannot be read another form in which it breaks no rule, or else an example.
func (r Rubric) withRemedy(why message.Message, text, as string) message.Message {
	if as != AnyForm {
		other, _, _ := r.read(text, AnyForm)
		if other != nil && rankOf(other) > broken {
			return message.New("answer.otherForm", "parts", []message.Message{why}).Or("as", formOf(other, as))
		}
		return why
	}
	return message.New("answer.example", "parts", []message.Message{why}, "example", r.Example)
}

func (r Rubric) read(text, as string) (_ []Claim, remarks []string, _ *message.Message) {
	if output, isStrict := r.Strict[as]; isStrict {
		numbers, unreadable := output.read(text)
		if unreadable != nil {
			return nil, nil, unreadable
		}
		text = strings.Join(numbers, " ")
	}
	s := newScript(&r, text, as)
	claims, ok := s.claimsFrom(0, 0, false)
	switch {
	case ok && s.notes.Entries != nil && !slices.ContainsFunc(claims, func(c Claim) bool { return c.hasNotes }):
		return nil, nil, new(message.New("answer.notesAlone"))
	case ok && claims == nil:
		return nil, nil, new(message.New("answer.empty"))
	case !ok:
		return nil, nil, s.whyUnreadable()
	case as != AnyForm && !slices.ContainsFunc(claims, func(c Claim) bool { return slices.Contains(c.form.As, as) }):
		return nil, nil, new(message.New("answer.notInForm"))
	}
	if why := rivals(claims); why != nil {
		return nil, nil, why
	}
	return claims, s.remarks, nil
}

// rivals objects to two different numbers that were both taken for the optimal value. One of them meant something else.
func rivals(claims []Claim) *message.Message {
	values := slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool { return c.said == nil })
	for _, c := range values {
		if c.said.Cmp(values[0].said) != 0 && rankOf([]Claim{c, values[0]}) != right {
			return new(message.New("answer.rivals", "a", values[0].said, "b", c.said, "parts", []message.Message{c.Name}))
		}
	}
	return nil
}

// formOf returns the form that all the claims are in, unless that was tried, and else AnyForm.
func formOf(claims []Claim, tried string) string {
	form := claims[0].form
	if form.As == nil || slices.Contains(form.As, tried) || slices.ContainsFunc(claims, func(c Claim) bool { return c.form != form }) {
		return AnyForm
	}
	return form.As[0]
}

func (r Rubric) missing(claims []Claim) (missing []message.Message) {
	if r.Missing != nil {
		return r.Missing(claims)
	}
	for _, name := range r.Task {
		if !slices.ContainsFunc(claims, func(c Claim) bool { return c.Name.Code == name.Code }) {
			missing = append(missing, name)
		}
	}
	return missing
}
