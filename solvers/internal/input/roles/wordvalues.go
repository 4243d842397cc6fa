package roles

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A Word is what cells hold instead of a number. It has no Value if it forbids them.
type Word struct {
	Text  string
	Value *big.Rat
}

// chosenWords reads the option "words", as in "yes=1,no, thanks=x". An entry ends at the first comma after its value.
func chosenWords(option string) (map[string]*big.Rat, error) {
	wordValues, entry := map[string]*big.Rat{}, ""
	for part := range strings.SplitSeq(option, ",") {
		if entry == "" && number.Is(strings.TrimSpace(part), number.DecimalPoint) { // the rest of a decimal comma
			entry = part
			break
		}
		entry += part
		at := strings.LastIndexByte(entry, '=')
		value := strings.TrimSpace(entry[at+1:])
		if x := number.Rat(value, number.DecimalPoint); at > 0 && (x != nil || number.KindOfWord(value) == number.Mark) {
			wordValues[source.Fold(entry[:at])], entry = x, ""
		} else if entry != "" {
			entry += ","
		}
	}
	if entry != "" {
		return nil, message.New("option.words", "value", message.Clip(strings.TrimSuffix(entry, ","))).Or("words", "").BadRequest()
	}
	return wordValues, nil
}

func (t table) valueOfGrade(grade words.Grade) *big.Rat {
	if t.goal.Largest {
		return exact.Int(int(words.IsNo - grade))
	}
	return exact.Int(1 + int(grade))
}

func (t table) isBetter(a, b *big.Rat) bool {
	return a != nil && (b == nil || a.Cmp(b) != 0 && a.Cmp(b) > 0 == t.goal.Largest)
}

// IsUnknown reports whether a field is a word whose value is not known.
func (r *Roles) IsUnknown(field int) bool {
	if !r.IsWorded(field) {
		return false
	}
	_, known := r.wordValues[source.Fold(r.Name(field))]
	return !known
}

// wordsInUse lists the words among the data, best first, and asks about those whose value is not known.
func wordsInUse(t table) ([]finding, error) {
	cols := t.Cols
	if t.Layout == List {
		cols = cols[2:]
	}
	var used []Word
	var unknown, unknownCols []int
	seen := map[string]bool{}
	for k := range t.Rows * len(cols) {
		col := cols[k%len(cols)]
		field := t.Field(k/len(cols), col)
		if !t.IsWorded(field) {
			continue
		}
		word := Word{t.Name(field), t.Cells.At(field)}
		if t.IsUnknown(field) && !slices.Contains(unknownCols, col) {
			unknownCols = append(unknownCols, col)
		}
		key := source.Fold(word.Text)
		if seen[key] || t.Ranked && words.PlaceOf(word.Text) > 0 {
			continue
		}
		if len(used) == limit.Words {
			return nil, t.failAt(field, message.New("limit.words", "most", limit.Words))
		}
		used, seen[key] = append(used, word), true
		if t.IsUnknown(field) {
			unknown = append(unknown, field)
		}
	}
	slices.SortStableFunc(used, func(a, b Word) int { return oneIf(t.isBetter(b.Value, a.Value)) - oneIf(t.isBetter(a.Value, b.Value)) })
	f := finding{amend: func(r *Roles) { r.Words = used }}
	if used != nil {
		f.fact = message.New("read.words", "n", len(used))
	}
	if unknown != nil {
		f.note = t.askWordValues(unknown, unknownCols)
	}
	return found(f)
}

// askWordValues asks for the values of the words in some fields. Where they keep to one column, that may be left out instead.
func (t table) askWordValues(fields, cols []int) message.Message {
	each := func(value string) message.Offer {
		return message.Offer{"words": strings.Join(lists.Map(fields, func(field int) string { return t.Name(field) + "=" + value }), ",")}
	}
	choices := []message.Offer{each(exact.String(t.valueOfGrade(words.IsMaybe))), each("x")}
	if len(fields) == 1 && !t.Ranked {
		choices = append(choices, each(exact.String(t.valueOfGrade(words.IsYes))))
	}
	m := t.Place(fields[0], message.New("ask.words", "words", message.List(fields, t.Name)))
	if len(cols) == 1 && t.Layout == Matrix && len(t.Cols) > 1 {
		choices, m.Cols = append(choices, message.Offer{"skipCols": strconv.Itoa(cols[0] + 1)}), []int{cols[0] + 1}
	}
	return m.Asking(choices...)
}
