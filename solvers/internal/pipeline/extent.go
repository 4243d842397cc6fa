package pipeline

import (
	"math/big"
	"strconv"
	"strings"

	"saddle/internal/slimjson"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// Exact arithmetic takes time in the square of a number's length, and a sum of fractions is as long as their common
// denominator. So an answer or a proof is measured as a text, whatever its form, before any of it is computed with.

// An extent is how large a text and its numbers are, with every exponent written out.
type extent struct {
	bytes int
	// digits is the length of the longest numerator or denominator, and common that of the common denominator.
	digits, common int
}

// measure returns the extent of a text. It follows the common denominator only until that has more than most digits.
func measure(text string, most int) extent {
	b, common, last := extent{bytes: len(text)}, big.NewInt(1), ""
	digitsEnd := func(at int) int {
		for at < len(text) && text[at]-'0' <= 9 {
			at++
		}
		return at
	}
	for at := 0; at < len(text); at++ {
		from := at
		at = digitsEnd(at)
		if at == from {
			continue
		}
		if den := text[from:at]; strings.HasSuffix(strings.TrimSuffix(text[:from], "+"), "/") {
			b.digits = max(b.digits, len(den))
			if den != last && max(len(den), b.common) <= most {
				if z, _ := new(big.Int).SetString(den, 10); z.Sign() > 0 {
					common = exact.LCM(common, z)
				}
				b.common, last = common.BitLen()*3/10, den
			}
			continue
		}
		if at < len(text) && (text[at] == '.' || text[at] == ',') {
			at = digitsEnd(at + 1)
		}
		power := 0
		if at+1 < len(text) && text[at]|0x20 == 'e' {
			power, _ = strconv.Atoi(text[at+1 : digitsEnd(at+2)])
			power = min(max(power, -power), limit.ParsedDigits)
		}
		b.bytes, b.digits = b.bytes+power, max(b.digits, at-from+power)
	}
	return b
}

// beyond returns the limit that the extent is past, or nil.
func (b extent) beyond(most extent) *message.Message {
	switch {
	case b.digits > most.digits:
		return new(message.New("limit.answerDigits", "most", most.digits))
	case b.common > most.common:
		return new(message.New("limit.answerDenominator", "most", most.common))
	case b.bytes > most.bytes:
		return new(message.New("limit.answerBytes", "most", most.bytes>>20))
	}
	return nil
}

// tooLarge returns the limit that an answer is past, or nil. The limits grow with the input and with our own response.
func tooLarge(answer, input string, own api.Response) *message.Message {
	most := extent{limit.AnswerBytes, limit.AnswerDigits, limit.AnswerDigits}
	if len(answer) <= most.bytes && measure(answer, most.common).beyond(most) == nil {
		return nil
	}
	ours := measure(string(slimjson.Append(nil, own)), limit.ParsedDigits)
	most.bytes += limit.AnswerFactor * (len(input) + ours.bytes)
	most.digits += limit.AnswerFactor * ours.digits
	most.common += limit.AnswerFactor * ours.common
	return measure(answer, most.common).beyond(most)
}

// tooLargeToRecheck returns the limit that some list in a saved response is past, or nil.
func tooLargeToRecheck(saved api.Response) *message.Message {
	saved.Names, saved.Output, saved.Notes, saved.Why, saved.Extras, saved.Verdict = nil, "", nil, nil, nil, nil
	text := string(slimjson.Append(nil, saved))
	var all extent
	for list := range strings.SplitSeq(text, "[") {
		b := measure(list, limit.ProofDigits)
		all = extent{all.bytes + b.bytes, max(all.digits, b.digits), max(all.common, b.common)}
	}
	return all.beyond(extent{limit.AnswerBytes + limit.AnswerFactor*len(text), limit.ProofDigits, limit.ProofDigits})
}
