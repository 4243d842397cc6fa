package edit

import (
	"errors"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/message"
)

// A writing is a cell that is being set.
type writing struct {
	row, col int
	isLast   bool // of those in its row
	// ways lists the changes that may write it, the likeliest first.
	ways []change
	// meant reports whether a field is read back as what was typed.
	meant reading
}

type reading func(r *roles.Roles, field int) bool

// setCells writes a block from a cell on, each cell in the first way that is read back as meant.
//
// It tries the likeliest way of every cell at once, so most blocks cost one more reading of the text.
func (l located) setCells(top, left int, block [][]string) api.Edited {
	g := l.Whole
	if top+len(block) > g.Rows {
		return l.Refusal()
	}
	rows, added, fields := make([][]writing, len(block)), make([]int, len(block)), g.Len()
	p := plan{options: func(e Editor) api.Reading { return e.Options }}
	for i, texts := range block {
		row := g.Row(top + i)
		for j, text := range texts {
			field, _ := l.FieldAt(row, left+j)
			gap := max(0, field+1-row.First-row.Width-added[i])
			w, err := l.writing(top+i, left+j, strings.Join(strings.Fields(text), " "), gap)
			if refusal, ok := errors.AsType[*message.Error](err); ok {
				return l.refuse(refusal.Message)
			}
			w.isLast = j == len(texts)-1
			rows[i], added[i], fields = append(rows[i], w), added[i]+gap, fields+gap
			p.open = p.open || gap > 0 || !l.holdsData(row, left+j) && l.RowRole(row.Number) != api.RoleData
		}
	}
	// A cell that breaks its row spoils those after it, so only the first at fault in each row is to blame.
	var faults []*writing
	p.written = func(r *roles.Roles) bool {
		faults = nil
		for i, cells := range rows {
			if k := slices.IndexFunc(cells, func(w writing) bool { return !l.isWritten(w, r, added[i]) }); k >= 0 {
				faults = append(faults, &cells[k])
			}
		}
		return faults == nil && r.Whole.Len() == fields
	}
	for {
		p.changes, faults = nil, nil
		for _, w := range slices.Concat(rows...) {
			if len(w.ways) == 0 {
				return l.Refusal()
			}
			p.changes = append(p.changes, w.ways[0])
		}
		if edited, ok := l.try(p); ok {
			return edited
		}
		if len(p.changes) == 1 { // the text may not have been read back at all
			faults = []*writing{&rows[0][0]}
		}
		if faults == nil {
			return l.Refusal()
		}
		for _, w := range faults {
			w.ways = w.ways[1:]
		}
	}
}

func (e Editor) holdsData(row grid.Row, col int) bool {
	return e.CellRole(e.RowRole(row.Number), e.ColRole(col)) == api.CellNumber
}

// isWritten reports whether a cell is read back as meant. A row that has not grown by just so many fields is blamed on its last cell.
func (e Editor) isWritten(w writing, after *roles.Roles, added int) bool {
	if after.Whole.Rows != e.Whole.Rows {
		return false
	}
	was, is := e.Whole.Row(w.row), after.Whole.Row(w.row)
	field, _ := e.FieldAt(was, w.col)
	offset := field - was.First
	return offset < is.Width && w.meant(after, is.First+offset) && (!w.isLast || is.Width == was.Width+added)
}

// writing lists the ways to write a text in a cell, which lies a gap of fields past the end of its row.
func (l located) writing(i, col int, typed string, gap int) (w writing, err error) {
	g, row := l.Whole, l.Whole.Row(i)
	w = writing{row: i, col: col, meant: func(r *roles.Roles, field int) bool { return r.Name(field) == typed }}
	spellings := nameSpellings(typed)
	isAmount := roles.IsBound(l.RowRole(row.Number)) || roles.IsBound(l.ColRole(col))
	if isWord := l.Written != nil && !isAmount && typed != "" && !number.Is(typed, number.Undecided); l.holdsData(row, col) && !isWord {
		spellings, w.meant, err = l.cellSpellings(typed)
	}
	var places []change
	if field, exists := l.FieldAt(row, col); exists {
		// Quotes and markup stay, unless the new text does not fit in them.
		at := l.spans[field]
		inner := at.From + strings.Index(at.Of(g.Text), g.Bare(at))
		places = slices.Compact([]change{{Span: source.Between(inner, inner+len(g.Bare(at)))}, {Span: at}})
	} else if gap > 0 && l.Separator != "" {
		places = []change{insert(l.spans[row.First+row.Width-1].To, strings.Repeat(l.separator(), gap))}
	}
	for _, spelling := range spellings {
		for _, c := range places {
			c.insert += spelling
			w.ways = append(w.ways, c)
		}
	}
	return w, err
}

// nameSpellings returns a text as it is, and as CSV, JSON and LaTeX protect it.
func nameSpellings(text string) []string {
	escaped := func(special string) string {
		var b strings.Builder
		for _, r := range text {
			if strings.ContainsRune(special, r) {
				b.WriteByte('\\')
			}
			b.WriteRune(r)
		}
		return b.String()
	}
	return slices.Compact([]string{text, escaped("&%_#$"), `"` + strings.ReplaceAll(text, `"`, `""`) + `"`, `"` + escaped(`"\`) + `"`})
}

// cellSpellings returns the ways to write what was typed for a cell of data, and a test of what is read back.
func (e Editor) cellSpellings(typed string) (spellings []string, meant reading, err error) {
	is := func(kinds ...number.Kind) reading {
		return func(r *roles.Roles, field int) bool { return slices.Contains(kinds, r.Kind(field)) }
	}
	style := max(e.Style, number.DecimalPoint)
	switch {
	case typed == "" && (e.Goal.Forbidden || e.Options.Blank == "zero") && e.takesBlanks():
		return []string{"", e.emptyCell()}, is(number.Blank, number.Mark, number.Number), nil
	case typed == "" && (e.Goal.Forbidden || e.Options.Blank == "zero"):
		return []string{e.emptyCell()}, is(number.Mark, number.Number), nil
	case typed == "":
		return nil, nil, message.New("number.blank").Err()
	case e.Second != nil || e.Goal.Shape == goal.Pairs && e.Whole.Counts[number.Number] == 0:
		tight := strings.ReplaceAll(typed, " ", "")
		if !syntax.IsPair(typed) && e.Goal.Shape != goal.Records {
			return nil, nil, message.New("number.notPair", "text", message.Clip(typed)).Err()
		}
		return []string{typed, tight, "(" + tight + ")", `"` + typed + `"`}, (*roles.Roles).IsPair, nil
	case number.IsTime(typed):
		return []string{strings.Replace(typed, ",", ".", 1), `"` + typed + `"`}, is(number.Number, number.Word), nil
	case e.mayBeThousands(typed, style):
		whole, decimal := strings.NewReplacer(",", "", ".", ""), strings.NewReplacer(",", ".", ".", ",")
		return nil, nil, message.New("edit.ambiguous", "text", typed, "whole", whole.Replace(typed), "decimal", decimal.Replace(typed)).Err()
	case number.Is(typed, style):
		spellings, meant = e.numberSpellings(typed, style)
	case number.Is(typed, style.Other()):
		spellings, meant = e.numberSpellings(typed, style.Other())
	case number.KindOfWord(typed) != number.Mark:
		return nil, nil, number.Explain(typed, style, false).Err()
	case !e.Goal.Forbidden:
		return nil, nil, message.New("number.mark", "text", message.Clip(typed)).Err()
	default:
		return []string{typed, "x"}, is(number.Mark), nil
	}
	return spellings, meant, nil
}

// mayBeThousands reports whether a number such as 1,125 would be taken for thousands in a text that groups no others.
func (e Editor) mayBeThousands(typed string, style number.Style) bool {
	_, ambiguous := number.Evidence(typed)
	return ambiguous && strings.IndexByte(typed, style.Point()) < 0 && e.Format&number.Grouped == 0 && e.Options.Comma != "thousands"
}

// numberSpellings keeps a number as it was typed, unless its comma or dot would mean something else in this text.
func (e Editor) numberSpellings(typed string, style number.Style) ([]string, reading) {
	cells := exact.NewArray(1)
	cells.Append(number.Read(typed, style, cells).Cell)
	x := cells.At(0)
	plain, fits := exact.String(x), !strings.Contains(typed, ",")
	switch {
	case e.Style == number.DecimalComma:
		plain, fits = strings.Replace(plain, ".", ",", 1), style == e.Style
	case style == number.DecimalComma: // a text without decimals may take up the comma
		fits = e.takesBlanks() && e.Separator != "comma" && e.Style == number.Undecided && !strings.Contains(e.Text, ".")
	}
	spellings := []string{plain, `"` + plain + `"`}
	if fits {
		spellings = append([]string{typed}, spellings...)
	}
	return spellings, func(r *roles.Roles, field int) bool {
		return r.Kind(field) == number.Number && r.Cells.At(field).Cmp(x) == 0
	}
}

// emptyCell returns what stands for a blank where none can be written.
func (e Editor) emptyCell() string {
	switch {
	case e.Options.Blank == "zero":
		return "0"
	case e.Goal.Forbidden:
		return "x"
	}
	return "?"
}
