package answer

import (
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// An Output is what a contest's judge reads: so many numbers between white space.
type Output struct {
	Count int
	// Integers must be written as testlib wants them, so not as 5.0, 1e+06 or +5.
	Integers bool
}

// read returns the numbers of an output as they are written, or the reason why a judge would not read them.
func (o Output) read(text string) (numbers []string, unreadable *message.Message) {
	found, surplus := 0, source.Span{}
	for at := source.Between(0, len(text)).Trim(text).From; at < len(text); found++ {
		token := source.Between(at, len(text))
		if length := strings.IndexFunc(text[at:], source.IsSpace); length >= 0 {
			token.To = at + length
		}
		if found == o.Count {
			surplus = token
		} else if found < o.Count {
			if why := o.refusal(token.Of(text)); why != nil {
				return nil, new(source.Place(text, token, *why))
			}
			numbers = append(numbers, token.Of(text))
		}
		at = len(text) - len(strings.TrimLeftFunc(text[token.To:], source.IsSpace))
	}
	if found == o.Count {
		return numbers, nil
	}
	m := miscount(o.Count, found)
	if found > o.Count {
		m = source.Place(text, surplus, m)
	}
	return nil, &m
}

// refusal says why a judge would not read a number. One that is no integer at all is left to be found wrong.
func (o Output) refusal(token string) *message.Message {
	switch x := exact.Parse(token); {
	case x == nil:
		return new(message.New("answer.notNumber", "text", message.Clip(token)))
	case o.Integers && x.IsInt() && x.RatString() != token:
		return new(message.New("answer.notInteger", "text", message.Clip(token), "integer", x))
	case !o.Integers && strings.Contains(token, "/"):
		return new(message.New("answer.notDecimal", "text", message.Clip(token)))
	}
	return nil
}

func miscount(need, found int) message.Message {
	return message.New("answer.count", "need", need, "found", found)
}
