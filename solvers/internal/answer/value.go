package answer

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// units are abbreviations that any value may have after it, as it may have any plain word.
var units = []string{"units", "ден. ед", "д. е", "у. е", "ед", "руб"}

// A Value is a number that an answer may state, such as the optimal total.
type Value struct {
	Name message.Message
	// Labels, if there are any, are the words of which one must name it.
	Labels []string
	// Right is the number. If it is a root, Right is that to many digits, and Square is exact.
	Right, Square *big.Rat
	// Tolerance, if there is one, is how far off any number may be.
	Tolerance *big.Rat
	// IsRounded takes a decimal for a rounded number even without "≈".
	IsRounded bool
	// Units holds the size of each unit. A number without one is in whichever brings it nearest.
	Units map[string]*big.Rat
	// Otherwise, if there is one, is the reason why no number is right.
	Otherwise *message.Message
}

// A statement is one side of a chain such as "4·3 + 7 = 19 ≈ 19.0".
type statement struct {
	Number
	unit *big.Rat
}

// Form returns the form of a value, which may be a sum or a chain of equal numbers.
func (v Value) Form() Form {
	form := Form{Labels: v.Labels, Read: v.read}
	if v.Labels == nil {
		form.As = []string{"value"}
	}
	return form
}

// Claim returns the claim that a number is the value.
func (v Value) Claim(n Number) Claim { return v.claim([]statement{{Number: n}}) }

func (v Value) claim(chain []statement) Claim {
	claim := Claim{Name: v.Name, Check: func() api.Verdict { return v.check(chain) }}
	if v.Labels == nil {
		claim.said = chain[0].X
	}
	return claim
}

func (v Value) read(c Cursor, label Label) {
	var chain []statement
	for {
		next, gap := c.gap()
		if chain != nil && (!gap.has("=≈") || gap.has(delimiters)) {
			break
		}
		end, n, ok := next.expression(gap, !label.IsEmpty())
		if !ok || n.isPercent {
			next.fail(nil)
			return
		}
		if isAmbiguous(c.text[next.at:end.at], n) && gap.has("$£") {
			n = Number{X: exact.Mul(n.X, exact.Int(1000))}
		} else if isAmbiguous(c.text[next.at:end.at], n) {
			end.Fail(message.New("answer.comma", "decimal", n.X, "grouped", exact.Mul(n.X, exact.Int(1000))))
			return
		}
		known := slices.Clone(units)
		for unit := range v.Units {
			known = append(known, unit)
		}
		end, unit := end.Phrase(known...)
		n.isApproximate = gap.has("≈")
		c, chain = end, append(chain, statement{n, v.Units[unit]})
	}
	if v.Units == nil {
		c = c.pastLastWords()
	}
	// A number that others follow is the start of a list.
	next, gap := c.gap()
	if next.isNumber() && (gap.level() == spaces || gap == "," || label.IsEmpty() && gap.level() < lineBreak && !gap.has(brackets)) {
		next.fail(nil)
		return
	}
	c.offer(reading{claims: []Claim{v.claim(chain)}, isBareNumber: label.IsEmpty()})
}

// isAmbiguous reports whether a number is like 1,270, whose comma may group thousands.
func isAmbiguous(text string, n Number) bool {
	return strings.Contains(text, ",") && n.Decimals == 3 && exact.Abs(n.X).Cmp(exact.Int(1)) >= 0 && exact.Abs(n.X).Cmp(exact.Int(1000)) < 0
}

// check accepts a chain of which one side is the value, exactly or to enough digits, and each other is it rounded.
func (v Value) check(chain []statement) api.Verdict {
	if v.Otherwise != nil {
		return api.Reject(*v.Otherwise)
	}
	isStated := slices.ContainsFunc(chain, v.isStatedBy)
	for _, s := range chain {
		right := v.in(s)
		if v.isStatedBy(s) || isStated && s.Rounds(right) {
			continue
		}
		said, value := exact.Apart(s.X, right)
		why := message.New("answer.value.off", "said", said, "value", value).InPractice(message.New("practice.wrong.value", "said", said))
		if v.Labels != nil {
			why = message.New("answer.figure.off", "said", said, "value", value).InPractice(message.New("practice.wrong.figure", "said", said))
		}
		if v.Tolerance != nil && s.IsDecimal && exact.Abs(exact.Sub(s.X, right)).Cmp(NearEnough()) < 0 {
			why = Near(why)
		}
		return api.Suboptimal(why)
	}
	if v.Labels != nil {
		return api.Accept(message.New("answer.figure.right", "value", v.in(chain[0])))
	}
	return api.Accept(message.New("answer.value.optimal", "value", v.in(chain[0])))
}

// unitOf returns the size of a statement's unit.
func (v Value) unitOf(s statement) *big.Rat {
	if s.unit != nil {
		return s.unit
	}
	distance := func(unit *big.Rat) float64 {
		return math.Abs(math.Log(exact.Float(exact.Mul(s.X, unit)) / exact.Float(v.Right)))
	}
	nearest := exact.Int(1)
	for _, unit := range v.Units {
		if distance(unit) < distance(nearest) {
			nearest = unit
		}
	}
	return nearest
}

// in returns the value in a statement's unit.
func (v Value) in(s statement) *big.Rat { return exact.Quo(v.Right, v.unitOf(s)) }

func (v Value) isStatedBy(s statement) bool {
	right := v.in(s)
	if s.square != nil {
		square := v.Square
		if square == nil {
			square = exact.Mul(right, right)
		}
		return s.square.Cmp(square) == 0 && s.X.Sign() == right.Sign()
	}
	off := exact.Abs(exact.Sub(s.X, right))
	if v.Tolerance != nil && exact.Mul(off, v.unitOf(s)).Cmp(v.Tolerance) <= 0 {
		return true
	}
	// Two decimals, or four digits, are enough for what is known to be rounded, and 15 are all that a spreadsheet keeps.
	hasDigits := func(n int) bool { return exact.Mul(s.Step(), exact.Power(n-1)).Cmp(exact.Abs(right)) <= 0 }
	s.IsDecimal = s.IsDecimal || s.isApproximate && s.X.IsInt()
	isEnough := (s.isApproximate || v.IsRounded) && (s.Decimals >= 2 || hasDigits(4)) || hasDigits(15)
	return off.Sign() == 0 || isEnough && s.Rounds(right)
}

// NearEnough is the error of a number that has been cut to two decimals.
func NearEnough() *big.Rat { return big.NewRat(1, 100) }

// Near adds to the reason why an answer is wrong that it may only have too few digits.
func Near(why message.Message) message.Message {
	return message.New("answer.near", "parts", []message.Message{why}).BrokenRule()
}
