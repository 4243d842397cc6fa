package input

import (
	"encoding/csv"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A Rule is one line of the option "limits": each of some blocks of cells adds up to between two amounts.
type Rule struct {
	Sides [2]Selection
	// Most is nil if there is none.
	Least, Most *big.Rat

	// fields are as written, at a place in the option's text.
	fields []string
	text   string
	at     source.Span
}

// A Selection is what a rule says of the rows or the columns. Its zero value is all of them together.
type Selection struct {
	// IsGroup and IsSingle report whether it is about a group, or about one row or column.
	IsGroup, IsSingle bool
	// Index is that of the group, row or column, or Each.
	Index int
}

// Each stands for every group, or every row or column, by itself.
const Each = -1

// WithAmount returns the option's text with other bounds in this rule.
func (r Rule) WithAmount(least, most *big.Rat) string {
	amount := exact.String(least) + "-"
	if least.Sign() == 0 && most == nil {
		return r.with(nil)
	} else if least.Sign() == 0 {
		amount = ""
	}
	if most != nil {
		amount += exact.String(most)
	}
	return r.with([]string{r.fields[0], r.fields[1], amount})
}

// with returns the option's text with other fields in this rule's place, or none.
func (r Rule) with(fields []string) string {
	var line strings.Builder
	if fields != nil {
		w := csv.NewWriter(&line)
		_ = w.WriteAll([][]string{fields}) // a Builder takes anything
	}
	return strings.TrimRight(r.text[:r.at.From]+line.String()+r.text[source.NextLine(r.text, r.at.From):], "\r\n")
}

func (r Rule) refuse(why message.Message, offers ...message.Offer) error {
	refusal := message.New("limits.in", "text", message.Clip(r.at.Of(r.text)), "parts", []message.Message{why})
	refusal.Field = "limits"
	return refusal.Offering(append(offers, message.Offer{"limits": r.with(nil)})...).Err()
}

// records cuts a text at its first line's separator, which is a tab, a semicolon or a comma.
func records(text string) [][]string {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	r, first := csv.NewReader(strings.NewReader(text)), text[:source.LineEnd(text, 0)]
	switch {
	case strings.Contains(first, "\t"):
		r.Comma = '\t'
	case strings.Count(first, ";") > strings.Count(first, ","):
		r.Comma = ';'
	}
	r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = -1, true, r.Comma != '\t'
	all, _ := r.ReadAll() // with these settings no text is refused
	for _, record := range all {
		for k, field := range record {
			record[k] = strings.TrimFunc(field, source.IsSpace)
		}
	}
	return all
}

// ReadRules reads the option "limits".
func (in *Input) ReadRules(text string, groups [2]Groups) (rules []Rule, err error) {
	var names, groupNames [2]*nameIndex
	for at := 0; at < len(text); at = source.NextLine(text, at) {
		r := Rule{text: text, at: source.Between(at, source.LineEnd(text, at))}
		line := strings.TrimPrefix(r.at.Of(text), source.ByteOrderMark)
		if strings.TrimFunc(line, source.IsSpace) == "" {
			continue
		}
		r.fields = records(line)[0]
		if len(r.fields) != 3 {
			return nil, r.refuse(message.New("limits.form"))
		}
		if why := r.readAmount(in.style(), in.Survey); why != nil {
			return nil, r.refuse(*why)
		}
		for side := range r.Sides {
			if names[side] == nil {
				names[side], groupNames[side] = in.indexOf(side), newNameIndex(groups[side].Names)
			}
			r.Sides[side], err = in.selection(r, side, names[side], groupNames[side])
			if err != nil {
				return nil, err
			}
		}
		if r.Sides[0].IsGroup && r.Sides[1].IsGroup {
			return nil, r.refuse(message.New("limits.cross"))
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// readAmount reads the rule's last field as it would the amount of a row, or as a least alone: "2-" or "at least 2".
func (r *Rule) readAmount(style number.Style, isWhole bool) (why *message.Message) {
	written, isOpen := strings.CutSuffix(tidyAmount(r.fields[2]), "-")
	at := strings.LastIndexByte(written, ' ') + 1
	rest, qualifier := cutQualifier(written[:at])
	if rest != "" {
		at = 0
	}
	a, ok := readAmount(written[at:], style, true)
	if !ok {
		return new(message.New("limits.form"))
	}
	if why, ok := a.Check(); !ok {
		return &why
	}
	if isWhole && (!a.Least.IsInt() || !a.Most.IsInt()) {
		return new(message.New("limits.whole"))
	}
	r.Least, r.Most = a.Least, a.Most
	if a.Least.Sign() == 0 && (isOpen || qualifier == atLeast) {
		r.Least, r.Most = a.Most, nil
	} else if qualifier == exactly {
		r.Least = a.Most
	}
	return nil
}

// selection reads one side of a rule.
func (in *Input) selection(r Rule, side int, names, groups *nameIndex) (Selection, error) {
	field := r.fields[side]
	name, isGroup := strings.CutPrefix(field, "@")
	isGroup = isGroup && (names.exact[field] == nil || name == "*" || groups.find(name) != nil)
	index, mark := groups, "@"
	if !isGroup {
		index, name, mark = names, field, ""
	}
	switch {
	case field == "":
		return Selection{}, nil
	case len(index.names) == 0:
		why := [2]message.Message{message.New("limits.noRowGroups"), message.New("limits.noColumnGroups")}[side]
		return Selection{}, r.refuse(why, in.offerGroupings(side)...)
	case name == "*":
		return Selection{isGroup, !isGroup, Each}, nil
	}
	found := index.find(name)
	if len(found) == 1 {
		return Selection{isGroup, !isGroup, found[0]}, nil
	} else if found != nil {
		return Selection{}, r.refuse(message.New("limits.namesakes", "name", message.Clip(name)))
	}
	if in.indexOf(1-side).find(name) != nil {
		swapped := []string{r.fields[1], r.fields[0], r.fields[2]}
		return Selection{}, r.refuse(message.New("limits.swapped", "name", message.Clip(name)), message.Offer{"limits": r.with(swapped)})
	}
	mended := slices.Clone(r.fields)
	mended[side] = mark + index.nearest(name)
	if !isGroup && groups.find(name) != nil {
		mended[side] = "@" + name
	}
	return Selection{}, r.refuse(message.New("limits.unknown", "name", message.Clip(field), "guess", message.Clip(mended[side])), message.Offer{"limits": r.with(mended)})
}
