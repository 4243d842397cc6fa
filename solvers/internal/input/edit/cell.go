package edit

import (
	"errors"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/message"
)

// setCell writes the first spelling of what was typed that is read back as meant.
func (e Editor) setCell(edit api.Edit) api.Edited {
	g, typed := e.Whole, strings.Join(strings.Fields(edit.Text), " ")
	row := g.Row(edit.Row)
	field, exists := e.FieldAt(row, edit.Col)
	spellings, meant := nameSpellings(typed), func(r *roles.Roles) bool { return r.Name(field) == typed }
	isData := e.CellRole(e.RowRole(row.Number), e.ColRole(edit.Col)) == api.CellNumber
	isAmount := roles.IsBound(e.RowRole(row.Number)) || roles.IsBound(e.ColRole(edit.Col))
	if isWord := e.Written != nil && !isAmount && typed != "" && !number.Is(typed, number.Undecided); isData && !isWord {
		var err error
		spellings, meant, err = e.cellSpellings(typed, field)
		if refusal, ok := errors.AsType[*message.Error](err); ok {
			return e.refuse(refusal.Message)
		}
	}
	added, places := 0, []change(nil)
	if exists {
		// Quotes and markup stay, unless the new text does not fit in them.
		at := g.Span(field)
		inner := at.From + strings.Index(at.Of(g.Text), g.Bare(at))
		places = []change{{Span: source.Between(inner, inner+len(g.Bare(at)))}, {Span: at}}
	} else if field >= row.First && e.Separator != "" {
		added = field - (row.First + row.Width - 1)
		places = []change{insert(g.Span(row.First+row.Width-1).To, strings.Repeat(e.separator(), added))}
	}
	p := plan{open: !isData && e.RowRole(row.Number) != api.RoleData || added > 0, options: func(e Editor) api.Reading { return e.Options }}
	p.written = func(r *roles.Roles) bool {
		return r.Whole.Rows == g.Rows && r.Whole.Len() == g.Len()+added && r.Whole.Row(edit.Row).Width == row.Width+added && meant(r)
	}
	for _, spelling := range spellings {
		for _, c := range places {
			c.insert += spelling
			p.changes = []change{c}
			if edited, ok := e.try(p); ok {
				return edited
			}
		}
	}
	return e.Refusal()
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
func (e Editor) cellSpellings(typed string, field int) (spellings []string, meant func(*roles.Roles) bool, err error) {
	is := func(kinds ...number.Kind) func(*roles.Roles) bool {
		return func(r *roles.Roles) bool { return slices.Contains(kinds, r.Kind(field)) }
	}
	style := max(e.Style, number.DecimalPoint)
	other := number.DecimalPoint + number.DecimalComma - style
	switch {
	case typed == "" && (e.Goal.Forbidden || e.Options.Blank == "zero") && e.takesBlanks():
		return []string{"", e.emptyCell()}, is(number.Blank, number.Mark, number.Number), nil
	case typed == "" && (e.Goal.Forbidden || e.Options.Blank == "zero"):
		return []string{e.emptyCell()}, is(number.Mark, number.Number), nil
	case typed == "":
		return nil, nil, message.New("number.blank").Err()
	case e.Second != nil:
		tight := strings.ReplaceAll(typed, " ", "")
		if !syntax.IsPair(typed) && e.Goal.Shape != goal.Records {
			return nil, nil, message.New("number.notPair", "text", message.Clip(typed)).Err()
		}
		return []string{typed, tight, "(" + tight + ")", `"` + typed + `"`}, func(r *roles.Roles) bool { return r.IsPair(field) }, nil
	case number.IsTime(typed):
		return []string{strings.Replace(typed, ",", ".", 1), `"` + typed + `"`}, is(number.Number, number.Word), nil
	case e.mayBeThousands(typed, style):
		whole, decimal := strings.NewReplacer(",", "", ".", ""), strings.NewReplacer(",", ".", ".", ",")
		return nil, nil, message.New("edit.ambiguous", "text", typed, "whole", whole.Replace(typed), "decimal", decimal.Replace(typed)).Err()
	case number.Is(typed, style):
		spellings, meant = e.numberSpellings(typed, style, field)
	case number.Is(typed, other):
		spellings, meant = e.numberSpellings(typed, other, field)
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
func (e Editor) numberSpellings(typed string, style number.Style, field int) ([]string, func(*roles.Roles) bool) {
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
	return spellings, func(r *roles.Roles) bool { return r.Kind(field) == number.Number && r.Cells.At(field).Cmp(x) == 0 }
}

// emptyCell returns what stands for a blank where none can be written.
func (e Editor) emptyCell() string {
	if e.Options.Blank == "zero" {
		return "0"
	}
	return "x"
}
