package wire

import (
	"strconv"
	"strings"
)

// Row returns the name of row i, or its number counted from 1.
func (n Names) Row(i int) string { return nameOf(n.Rows, i) }

// Col returns the name of column j, or its number counted from 1.
func (n Names) Col(j int) string { return nameOf(n.Cols, j) }

func nameOf(names []string, k int) string {
	if k < len(names) && names[k] != "" {
		return names[k]
	}
	return strconv.Itoa(k + 1)
}

// OrNil returns the names, or nil if there are none.
func (n Names) OrNil() *Names {
	if n.Rows == nil && n.Cols == nil {
		return nil
	}
	return &n
}

// Labels returns the names of the given lines.
func Labels(lines []int, name func(int) string) []string {
	labels := make([]string, len(lines))
	for k, line := range lines {
		labels[k] = name(line)
	}
	return labels
}

// List joins the names of the given lines for a sentence, and cuts a long list short.
func List(lines []int, name func(int) string) string {
	const longest = 12
	labels := Labels(lines[:min(len(lines), longest)], func(k int) string { return Clip(name(k)) })
	if len(lines) > longest {
		labels = append(labels, "…")
	}
	return strings.Join(labels, ", ")
}

// Where returns the integers below n, in order, for which keep is true. A nil keep keeps all.
func Where(n int, keep func(int) bool) []int {
	list := []int{}
	for k := range n {
		if keep == nil || keep(k) {
			list = append(list, k)
		}
	}
	return list
}
