package input

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// An amountTable is a list of amounts that has columns, such as a sheet of projects with their teachers, rooms and seats.
type amountTable struct {
	*grid.Grid
	// first is the first row under any title and header.
	first, width int
	style        number.Style
}

// table reads the list by the contents of its columns: that with the known names, and those with amounts.
// It returns nothing if the text has no such columns. Option names the side's amounts, and chosen is the value of "amountColumns".
func (l amountList) table(known nameSet, style number.Style, option, chosen string) ([]entry, error) {
	g, err := syntax.Lines(l.text)
	if err != nil || g.Rows == 0 || g.Spaced {
		return nil, nil // read line by line, it gets a better error
	}
	t := amountTable{Grid: g, width: g.CommonWidth(), style: style}
	isEntry := func(col int) bool {
		return t.isAmount(t.first, col) || t.first > 0 && known.has(t.TextAt(t.first, col))
	}
	for t.first < min(2, g.Rows-1) && len(lists.Where(t.width, isEntry)) == 0 {
		t.first++
	}
	body := slices.DeleteFunc(lists.Range(g.Rows)[t.first:], func(i int) bool { return words.Totals.Has(t.Name(t.Lead(t.Row(i)))) })
	count := func(holds func(i int) bool) int {
		return len(lists.Where(len(body), func(k int) bool { return holds(body[k]) }))
	}
	matches := lists.Map(lists.Range(t.width), func(col int) int {
		return count(func(i int) bool { return known.has(t.TextAt(i, col)) })
	})
	key := slices.Index(matches, slices.Max(matches))
	numeric := lists.Where(t.width, func(col int) bool {
		return col != key && 2*count(func(i int) bool { return t.isAmount(i, col) }) > len(body)
	})
	isRagged := slices.ContainsFunc(body, func(i int) bool { return t.Row(i).Width != t.width })
	if matches[key] == 0 || len(numeric) == 0 || isRagged {
		return nil, nil
	}
	bounds, err := t.bounds(numeric, body, option, chosen)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(body))
	others := lists.Where(t.width, func(col int) bool { return col != key && !slices.Contains(bounds, col) })
	for k, i := range body {
		e, most := &entries[k], bounds[len(bounds)-1]
		e.name, e.at = t.TextAt(i, key), source.Between(t.Span(t.Row(i).First).From, t.Span(t.Field(i, t.width-1)).To)
		e.heading = t.heading(key)
		for _, col := range others {
			heading := cmp.Or(t.heading(col), strconv.Itoa(col+1))
			e.traits = append(e.traits, shape.Trait{Heading: heading, Values: []string{t.TextAt(i, col)}, IsListed: true, IsNumeric: slices.Contains(numeric, col)})
		}
		var ok bool
		e.Amount, ok = readAmount(tidyAmount(t.TextAt(i, most)), style, true)
		if least := t.TextAt(i, bounds[0]); ok && len(bounds) == 2 && least != "" {
			low, isAmount := readAmount(least, style, true)
			e.Least, ok = low.Most, isAmount
		}
		if !ok {
			return nil, l.fail(e.at, message.New("amount.line", "text", message.Clip(e.at.Of(l.text))))
		}
		if why, ok := e.Check(); !ok {
			return nil, l.fail(e.at, why)
		}
	}
	return entries, nil
}

func (t amountTable) isAmount(i, col int) bool {
	_, ok := readAmount(tidyAmount(t.TextAt(i, col)), t.style, true)
	return ok
}

func (t amountTable) heading(col int) string {
	if t.first == 0 {
		return ""
	}
	return t.TextAt(t.first-1, col)
}

// bounds returns the column of the most, after that of the least if there is one. Among several columns of numbers the
// headings tell which those are. Without any, two columns are the least and the most, unless one numbers the rows.
func (t amountTable) bounds(numeric, body []int, option, chosen string) ([]int, error) {
	// Beside further columns, lone numbers may be rooms or prices.
	said := words.AmountsIn(t.heading(numeric[0]))
	if len(numeric) == 1 && !said.IsLeast && (t.width == 2 || t.first == 0 || said.Sureness > words.NoAmounts) {
		return numeric, nil
	}
	if chosen != "" {
		return chosenBounds(chosen, numeric)
	}
	var least, most []int
	for _, col := range numeric {
		if said := words.AmountsIn(t.heading(col)); said.IsLeast {
			least = append(least, col)
		} else if said.Sureness > words.NoAmounts {
			most = append(most, col)
		}
	}
	countsUp := func(col int) bool {
		start, _ := t.Natural(t.Field(body[0], col))
		return len(body) > 2 && !slices.ContainsFunc(body, func(i int) bool { n, _ := t.Natural(t.Field(i, col)); return n != start+i-body[0] })
	}
	// A heading such as "Max age" only hints at amounts, so it counts only if no column is left that could hold them instead.
	named := slices.Concat(least, most)
	isHint := func(col int) bool { return words.AmountsIn(t.heading(col)).Sureness == words.Hinted }
	isRival := func(col int) bool { return !isHint(col) && (slices.Contains(named, col) || !countsUp(col)) }
	isSure := !slices.ContainsFunc(named, isHint) || !slices.ContainsFunc(numeric, isRival)
	switch {
	case len(most) == 1 && len(least) <= 1 && isSure:
		return named, nil
	case len(numeric) == 2 && t.first == 0 && !countsUp(numeric[0]) && !countsUp(numeric[1]):
		return numeric, nil
	}
	return nil, t.askBounds(numeric, body, option).Err()
}

// chosenBounds returns the one or two columns that the option "amountColumns" names.
func chosenBounds(chosen string, numeric []int) (cols []int, err error) {
	for part := range strings.SplitSeq(chosen, ",") {
		n, _ := strconv.Atoi(strings.TrimSpace(part)) // a failure gives 0, which is no column
		if len(cols) == 2 || !slices.Contains(numeric, n-1) {
			return nil, message.New("option.amountColumns", "value", message.Clip(chosen)).Or("amountColumns", "").BadRequest()
		}
		cols = append(cols, n-1)
	}
	return cols, nil
}

// askBounds asks which of the columns of numbers hold the amounts, or whether a lone one does.
func (t amountTable) askBounds(numeric, body []int, option string) message.Message {
	choices := lists.Map(numeric[:min(len(numeric), 3)], func(col int) message.Offer { return message.Offer{"amountColumns": strconv.Itoa(col + 1)} })
	if len(numeric) == 1 {
		return message.New("ask.areAmounts", "name", message.Clip(t.heading(numeric[0]))).Asking(choices[0], message.Offer{option: "1"})
	}
	// The least and the most stand side by side, in that order.
	for k := range numeric[1:] {
		isAbove := func(i int) bool {
			least, _ := t.Natural(t.Field(i, numeric[k]))
			most, _ := t.Natural(t.Field(i, numeric[k+1]))
			return least > most
		}
		if !slices.ContainsFunc(body, isAbove) {
			choices = slices.Insert(choices, 0, message.Offer{"amountColumns": roles.ColumnsOption(numeric[k : k+2])})
			break
		}
	}
	name := func(col int) string { return strings.TrimSpace(strconv.Itoa(col+1) + " " + t.heading(col)) }
	return message.New("ask.amountColumns", "names", message.List(numeric, name)).Asking(choices...)
}
