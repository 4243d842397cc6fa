package roles

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// widestSurvey bounds the columns among which choices are sought without headings, and surveyRows the rows that are looked at.
const (
	widestSurvey = 64
	surveyRows   = 512
)

// A preview is the first answers of what may be a survey.
type preview struct {
	table
	first, end int // the rows
	columns    int
}

// choices finds the columns in which people name their choices, best first: by headings such as "First choice", by
// names that the columns share and no row repeats, or by a cell that lists such names.
func choices(t table) (findings []finding, err error) {
	p := preview{table: t, first: t.firstAnswer()}
	p.end = min(t.Rows, p.first+surveyRows)
	for i := max(0, p.first-1); i < p.end; i++ {
		p.columns = max(p.columns, t.Row(i).Width)
	}
	forced := t.options.Layout == "choices"
	if p.columns > widestSurvey && !forced || t.Counts[number.Word] == 0 && !forced {
		return nil, nil
	}
	f := finding{role: data, layout: ChoiceList, cols: p.byHeadings(), fact: message.New("read.choices")}
	headed, joint := f.cols != nil, ""
	if !headed {
		f.cols = p.bySharedNames()
	}
	if f.cols == nil {
		f.cols, joint = p.inOneCell()
	}
	if f.cols == nil {
		cols, ragged := p.byNumbers()
		switch {
		case forced || ragged && t.goal.Amounts:
			f.cols, f.note = p.allButNames(), message.New("doubt.choices").Or("layout", "table")
		case cols && t.goal.Amounts:
			return found(finding{note: message.New("doubt.notChoices").Or("layout", "choices")})
		default:
			return nil, nil
		}
	}
	if forced {
		f.note = message.Message{}
	}
	if added := lists.Where(p.columns, func(col int) bool { return t.cols.Data.Has(col+1) && !slices.Contains(f.cols, col) }); len(added) > 0 {
		f.cols = append(f.cols, added...)
		slices.Sort(f.cols)
	}
	for i := range p.first - 1 {
		findings = append(findings, t.skip(i))
	}
	if p.first > 0 && t.options.Header != "no" && (headed || t.options.Header == "yes" || p.hasHeader(f.cols, joint)) {
		findings = append(findings, finding{role: names, row: t.Row(p.first - 1).Number, flush: true})
	}
	f.amend = func(r *Roles) { r.Ranked, r.Joint, r.announced = true, joint, headed || joint != "" }
	return append(findings, f), nil
}

// belowChoices finds the last rows that name no choice and stand after a gap, or are named like "Total".
func belowChoices(t table) ([]finding, error) {
	first := t.Rows
	for i := t.Rows - 1; i > max(0, t.Rows-grid.MarginRows); i-- {
		total := IsTotalName(t.Name(t.Lead(t.Row(i))))
		if !total && slices.ContainsFunc(t.Cols, func(col int) bool { return t.ChoiceAt(i, col) != "" }) {
			break
		}
		if total || t.Row(i).Gap {
			first = i
		}
	}
	if first == t.Rows {
		return nil, nil
	}
	return found(t.below(first))
}

// open returns the columns that may hold choices.
func (p preview) open() []int {
	return lists.Where(p.columns, func(col int) bool { return !p.isDropped(col) && !p.cols.Names.Has(col+1) })
}

// ChoiceAt returns what row i has chosen in a column, or "" for a blank, a dash, "none" and the like.
func (r *Roles) ChoiceAt(i, col int) string {
	text := r.TextAt(i, col)
	isNothing := number.IsDash(text) || r.KindAt(i, col) == number.Fault && !source.HasDigit(text)
	if isNothing || gradeOf(text) == no && len(text) > 1 || isPhrase(text, refusals) {
		return ""
	}
	return text
}

// A spread is what some columns hold.
type spread struct {
	cells, numbers, others int // others are numbers that name nothing, and words such as "yes" or "1st"
	repeating              int // the rows that have something twice
	// columns has a bit for each column that a text stands in.
	columns map[string]int
}

func (p preview) spreadOf(cols ...int) spread {
	s := spread{columns: map[string]int{}}
	for i := p.first; i < p.end; i++ {
		var row []string
		for _, col := range cols {
			text, kind := p.TextAt(i, col), p.KindAt(i, col)
			if kind == number.Blank || kind == number.Mark && !source.HasLetter(text) {
				continue
			}
			if kind == number.Number {
				s.numbers++
				if _, whole := p.Natural(p.Field(i, col)); !whole {
					s.others++
				}
			} else if len(text) > 1 && gradeOf(text) >= 0 || placeOf(text) > 0 {
				s.others++
			}
			s.cells++
			if p.ChoiceAt(i, col) != "" && !IsIndifferent(text) {
				s.columns[text] |= 1 << (col % widestSurvey)
				row = append(row, text)
			}
		}
		if lists.Distinct(row) < len(row) {
			s.repeating++
		}
	}
	return s
}

// sharing counts the cells of a column whose text stands in another too.
func (p preview) sharing(s spread, col int) (shared, cells int) {
	for i := p.first; i < p.end; i++ {
		if text := p.ChoiceAt(i, col); text != "" && !IsIndifferent(text) {
			cells++
			if s.columns[text]&^(1<<(col%widestSurvey)) != 0 {
				shared++
			}
		}
	}
	return shared, cells
}

// byHeadings returns the columns headed like "First choice", in that order. Of two with one place it takes the one
// that is more like the others, since "Why is that your first choice?" is a comment.
func (p preview) byHeadings() (cols []int) {
	places, bare := make([]int, p.columns), false
	var headed []int
	for _, col := range p.open() {
		_, item := question(p.headingOver(p.first, col))
		if place, choices, others := placeIn(item); place > 0 && (choices > 0 || others == 0 && source.HasLetter(item)) {
			places[col], headed, bare = place, append(headed, col), bare || choices == 0
		}
	}
	if headed == nil {
		return nil
	}
	s := p.spreadOf(headed...)
	for place := 1; place <= p.columns; place++ {
		best, most := -1, -1
		for _, col := range headed {
			if places[col] != place {
				continue
			}
			if shared, _ := p.sharing(s, col); shared > most {
				best, most = col, shared
			}
		}
		if best >= 0 {
			cols = append(cols, best)
		}
	}
	s = p.spreadOf(cols...)
	numeric := 2*s.numbers > s.cells
	if s.cells == 0 || bare && len(cols) < 2 || 2*s.others > s.cells {
		return nil
	}
	likeValues := 3*s.repeating > p.end-p.first || !p.goal.Amounts && 2*len(s.columns) > s.cells
	if numeric && (bare || s.others > 0 || len(cols) < 2 || likeValues) {
		return nil
	}
	return cols
}

// textColumns returns the columns of words, or nil if there is one of numbers that could be the data.
func (p preview) textColumns() (cols []int) {
	for _, col := range p.open() {
		var c [number.Kinds]int
		for i := p.first; i < p.end; i++ {
			c[p.KindAt(i, col)]++
		}
		switch heading := p.headingOver(p.first, col); {
		case c[number.Word] > c[number.Number]:
			if !isAside(heading) {
				cols = append(cols, col)
			}
		case c[number.Number] > 0 && (col > 0 || valueKeys.Within(heading)) && !indexNames.Within(heading) && !isAside(heading):
			return nil
		}
	}
	return cols
}

// bySharedNames returns several columns that draw on the same names, of which a row seldom has one twice.
func (p preview) bySharedNames() (cols []int) {
	texts := p.textColumns()
	if len(texts) > 2 && p.variety(texts[0]) == p.filled(texts[0]) { // people may choose each other
		texts = texts[1:]
	}
	all := p.spreadOf(texts...)
	for _, col := range texts {
		if shared, cells := p.sharing(all, col); shared > 0 && 4*shared >= cells {
			cols = append(cols, col)
		}
	}
	if len(cols) < 2 || cols[0] == 0 && len(cols) < p.columns {
		return nil
	}
	if s := p.spreadOf(cols...); 4*s.others > s.cells || 4*s.repeating > p.end-p.first {
		return nil
	}
	return cols
}

// inOneCell returns the last column whose cells list names that come again in other places, and what parts them.
func (p preview) inOneCell() (cols []int, joint string) {
	texts := p.textColumns()
	for _, joint := range []string{";", ",", ">"} {
		for _, col := range slices.Backward(texts) {
			places, cells, several, moved := map[string]int{}, 0, 0, 0
			for i := max(0, p.first-1); i < p.end; i++ {
				parts := SplitChoices(p.ChoiceAt(i, col), joint)
				cells, several = cells+min(1, len(parts)), several+min(1, len(parts)/2)
				for k, part := range parts {
					if places[part] == 0 {
						places[part] = k + 1
					} else if places[part] != k+1 {
						moved++
					}
				}
			}
			if 2*several >= cells && several > 0 && (4*moved >= cells || choiceNames.Within(p.headingOver(p.first, col))) {
				return []int{col}, joint
			}
		}
	}
	return nil, ""
}

// SplitChoices returns the choices in a cell, which a joint parts unless that is "".
func SplitChoices(cell, joint string) (choices []string) {
	for cell != "" {
		part, rest := cell, ""
		if joint != "" {
			part, rest, _ = strings.Cut(cell, joint)
		}
		cell, part = rest, strings.TrimSpace(part)
		if part != "" {
			choices = append(choices, part)
		}
	}
	return choices
}

// byNumbers reports whether, with no header, each of many names is followed by a few whole numbers that differ and
// are not just ranks; and whether the rows also differ in length, as no table's do.
func (p preview) byNumbers() (likely, ragged bool) {
	cols, rows := p.allButNames(), p.end-p.first
	if p.Head != nil || p.first != 1 || p.KindAt(0, 0) != number.Word || p.KindAt(0, 1) != number.Number || len(cols) < 2 || rows < len(cols) {
		return false, false
	}
	s := p.spreadOf(cols...)
	if s.numbers < s.cells || s.others+s.repeating > 0 || 2*len(s.columns) > s.cells || p.variety(0) < p.filled(0) {
		return false, false
	}
	short := lists.Where(p.end-1, func(i int) bool { return p.Row(i).Width < p.columns })
	return rows > 2*len(cols) && p.rankedRows(cols) < p.Rows, len(short) > 0
}

// allButNames returns the columns after the first that could name a person, without those that a form adds.
func (p preview) allButNames() []int {
	cols := slices.DeleteFunc(p.open(), func(col int) bool {
		return isAside(p.headingOver(p.first, col)) || p.mostly(col, isAddress) || p.mostly(col, isStamp)
	})
	if p.cols.Names == nil && p.options.Index != "no" && len(cols) > 1 {
		cols = cols[1:]
	}
	return slices.DeleteFunc(cols, func(col int) bool { return personNames.Has(p.headingOver(p.first, col)) })
}

// hasHeader reports whether the row above the answers has headings where they have choices.
func (p preview) hasHeader(cols []int, joint string) bool {
	s, top := p.spreadOf(cols...), p.first-1
	return !slices.ContainsFunc(cols, func(col int) bool {
		text := p.TextAt(top, col)
		if joint == "" {
			return s.columns[text] != 0 || p.KindAt(top, col) == number.Number && s.numbers > 0
		}
		return slices.ContainsFunc(SplitChoices(text, joint), func(part string) bool {
			return len(lists.Where(p.end-p.first, func(k int) bool { return slices.Contains(SplitChoices(p.TextAt(p.first+k, col), joint), part) })) > 0
		})
	})
}
