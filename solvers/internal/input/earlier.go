package input

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A Placement is what an earlier plan had in a cell. Its column is −1 if the row had no place, or one that is gone.
type Placement struct {
	Row, Col int
	Amount   *big.Rat
	// Name is that of the column, as the plan has it.
	Name string
}

// ReadEarlier reads the option "keep": a plan as Saddle's CSV lists it, by rows, by columns or as a table.
// Apart from the placements it returns the names that the input no longer has.
func (in *Input) ReadEarlier(text string) (placements []Placement, gone []string) {
	plan := earlierPlan{records: records(strings.TrimLeft(text, "\ufeff\r\n"))}
	if len(plan.records) == 0 {
		return nil, nil
	}
	plan.indexes = [2]*nameIndex{in.indexOf(grid.Rows), in.indexOf(grid.Cols)}
	turns := map[string]int{} // namesakes are met in turn
	for _, entry := range plan.entries(in.Survey) {
		row, col := entry[0], entry[1]
		found, amount := plan.indexes[grid.Rows].find(row), exact.Parse(strings.Replace(entry[2], ",", ".", 1))
		if amount == nil || amount.Sign() <= 0 {
			continue
		}
		if found == nil {
			if row != "" && plan.known(grid.Cols, col) > 0 {
				gone = append(gone, row)
			}
			continue
		}
		p := Placement{Row: found[min(turns[row], len(found)-1)], Col: -1, Amount: amount, Name: strings.TrimPrefix(col, "'")}
		if cols := plan.indexes[grid.Cols].find(col); cols != nil && col != "" {
			p.Col = cols[0]
		}
		turns[row]++
		placements = append(placements, p)
	}
	if !slices.ContainsFunc(placements, func(p Placement) bool { return p.Col >= 0 }) {
		in.Notes = append(in.Notes, message.New("note.nothingKept").Or("keep", ""))
	}
	return placements, gone
}

// An earlierPlan is the records of that option, with the names of the input's rows and columns.
type earlierPlan struct {
	records [][]string
	indexes [2]*nameIndex
}

func (e earlierPlan) field(record, k int) string {
	if k >= len(e.records[record]) {
		return ""
	}
	return e.records[record][k]
}

// known counts the names that a side has.
func (e earlierPlan) known(side int, names ...string) int {
	return len(lists.Where(len(names), func(k int) bool { return names[k] != "" && e.indexes[side].find(names[k]) != nil }))
}

// nameColumns returns the two columns of a list that name the most rows and columns. Of equally good ones it takes the first.
func (e earlierPlan) nameColumns() (best [2]int) {
	const widest = 12
	if isOurs(e.field(0, 0), message.New("sheet.to"), message.New("sheet.gets")) && isOurs(e.field(0, 1), message.New("sheet.from"), message.New("sheet.who")) {
		return [2]int{1, 0}
	}
	counts := lists.Map(lists.Range(max(2, min(widest, len(e.records[0])))), func(k int) [2]int {
		column := lists.Map(lists.Range(len(e.records)), func(record int) string { return e.field(record, k) })
		return [2]int{e.known(grid.Rows, column...), e.known(grid.Cols, column...)}
	})
	best = [2]int{0, 1}
	for i := range counts {
		for j := range counts {
			if i != j && counts[i][0]+counts[j][1] > counts[best[0]][0]+counts[best[1]][1] {
				best = [2]int{i, j}
			}
		}
	}
	return best
}

// entries returns the row, the column and the amount of each cell or entry of the plan.
func (e earlierPlan) entries(isSurvey bool) (entries [][3]string) {
	header, at := e.records[0], e.nameColumns()
	isHeaded := e.known(grid.Rows, e.field(0, at[0])) == 0
	if isTable := isHeaded && at[0] == 0 && len(header) > 1 && 2*e.known(grid.Cols, header[1:]...) >= len(header)-1; isTable {
		for _, record := range e.records[1:] {
			for j := 1; j < min(len(record), len(header)); j++ {
				if !isOurs(header[j], message.New("sheet.noPlace")) {
					entries = append(entries, [3]string{record[0], header[j], record[j]})
				}
			}
		}
		return entries
	}
	amounts := slices.IndexFunc(header, func(heading string) bool { return isOurs(heading, message.New("sheet.amount")) })
	if !isHeaded && !isSurvey && len(header) > 2 {
		amounts = 2
	}
	for record := range e.records {
		entry := [3]string{e.field(record, at[0]), e.field(record, at[1]), "1"}
		if amounts >= 0 {
			entry[2] = e.field(record, amounts)
		}
		entries = append(entries, entry)
	}
	return entries
}

// isOurs reports whether a field is one of some words of Saddle's sheets, in either language.
func isOurs(field string, among ...message.Message) bool {
	return slices.Contains(words.OfSheets(among...), field)
}
