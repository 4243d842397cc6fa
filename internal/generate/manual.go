package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// optionTable returns the manual's table of options.
func optionTable() string {
	reading, others := options()
	rows := [][]string{{"Option", "For", "Says"}}
	for _, o := range slices.Concat(others, reading) {
		says := o.Usage
		if len(o.Values) > 0 {
			says = "`" + strings.Join(o.Values, "`, `") + "`: " + says
		}
		rows = append(rows, []string{"`" + o.Name + "`", cmp.Or(strings.Join(o.Problems, ", "), "all"), says})
	}
	return markdownTable(rows)
}

// markdownTable writes a header and its rows with the columns aligned, as Biome formats them.
func markdownTable(rows [][]string) string {
	rule := make([]string, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			rule[j] = strings.Repeat("-", max(len(rule[j]), utf8.RuneCountInString(cell)))
		}
	}
	var b strings.Builder
	for _, row := range slices.Insert(rows, 1, rule) {
		for j, cell := range row {
			fmt.Fprintf(&b, "| %-*s ", len(rule[j]), cell)
		}
		b.WriteString("|\n")
	}
	return b.String()
}
