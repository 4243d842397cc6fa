package input

import (
	"math/big"
	"slices"
	"strings"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/exact"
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
// It passes over the rows that the input no longer has.
func (in *Input) ReadEarlier(text string) []Placement {
	all := records(strings.TrimLeft(text, "\ufeff\r\n"))
	if len(all) == 0 {
		return nil
	}
	indexes := [2]*nameIndex{in.indexOf(0), in.indexOf(1)}
	known := func(side int, names ...string) (count int) {
		for _, name := range names {
			count += min(1, len(indexes[side].find(name)))
		}
		return count
	}
	column := func(k int) (names []string) {
		for _, record := range all {
			names = append(names, append(record, "", "")[k])
		}
		return names
	}
	header, hasAmounts := all[0], !in.Survey && known(0, all[0][0]) > 0
	if len(header) > 2 && isOurs(header[2], message.New("sheet.amount")) {
		hasAmounts = true
	}
	isByColumns := known(1, column(0)...)+known(0, column(1)...) > known(0, column(0)...)+known(1, column(1)...) ||
		isOurs(header[0], message.New("sheet.to"), message.New("sheet.gets"))
	isTable := known(0, header[0]) == 0 && !isByColumns && 2*known(1, header[1:]...) >= len(header)-1 && len(header) > 1

	var placements []Placement
	turns := map[string]int{} // namesakes are met in turn
	place := func(row, col, amount string) {
		found, x := indexes[0].find(row), exact.Parse(strings.Replace(amount, ",", ".", 1))
		if found == nil || x == nil || x.Sign() <= 0 {
			return
		}
		p := Placement{Row: found[min(turns[row], len(found)-1)], Col: -1, Amount: x, Name: strings.TrimPrefix(col, "'")}
		if cols := indexes[1].find(col); cols != nil && col != "" {
			p.Col = cols[0]
		}
		turns[row]++
		placements = append(placements, p)
	}
	for k, record := range all {
		switch {
		case isTable:
			for j := 1; k > 0 && j < min(len(record), len(header)); j++ {
				if !isOurs(header[j], message.New("sheet.noPlace")) {
					place(record[0], header[j], record[j])
				}
			}
		case len(record) < 2:
		default:
			if isByColumns {
				record[0], record[1] = record[1], record[0]
			}
			amount := "1"
			if hasAmounts && len(record) > 2 {
				amount = record[2]
			}
			place(record[0], record[1], amount)
		}
	}
	if !slices.ContainsFunc(placements, func(p Placement) bool { return p.Col >= 0 }) {
		in.Notes = append(in.Notes, message.New("note.nothingKept").Or("keep", ""))
	}
	return placements
}

// isOurs reports whether a field is one of some words of Saddle's sheets, in either language.
func isOurs(field string, words ...message.Message) bool {
	return slices.ContainsFunc(words, func(word message.Message) bool {
		return field == catalogue.Template(word.Code, "en") || field == catalogue.Template(word.Code, "ru")
	})
}
