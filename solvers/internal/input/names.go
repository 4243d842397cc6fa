package input

import (
	"strings"

	"saddle/internal/option"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
)

// This file looks up the rows and the columns, by their side and by their names.

// count returns how many rows, or columns, there are.
func (in *Input) count(side int) int {
	if side == grid.Rows {
		return max(len(in.Names.Rows), in.Rows)
	}
	return max(len(in.Names.Cols), in.Cols)
}

func (in *Input) namesOf(side int) *[]string {
	if side == grid.Rows {
		return &in.Names.Rows
	}
	return &in.Names.Cols
}

func (in *Input) nameAt(side, index int) string {
	if side == grid.Rows {
		return in.Names.Row(index)
	}
	return in.Names.Col(index)
}

// allNames returns the name of each row, or of each column. One without a name has its number.
func (in *Input) allNames(side int) []string {
	return lists.Map(lists.Range(in.count(side)), func(k int) string { return in.nameAt(side, k) })
}

// A nameSet holds names as source.Skeleton leaves them, so that any spelling finds one.
type nameSet map[string]bool

func (set nameSet) has(name string) bool { return set[source.Skeleton(name)] }

func (in *Input) knownNames(side int) nameSet {
	known := nameSet{}
	for _, name := range in.allNames(side) {
		known[source.Skeleton(name)] = true
	}
	return known
}

// A nameIndex finds names as they are written or, failing that, by how they look.
type nameIndex struct {
	names          []string
	exact, spelled map[string][]int
}

func newNameIndex(names []string) *nameIndex {
	index := &nameIndex{names: names, exact: map[string][]int{}}
	for k, name := range names {
		index.exact[name] = append(index.exact[name], k)
	}
	return index
}

func (in *Input) indexOf(side int) *nameIndex { return newNameIndex(in.allNames(side)) }

func (index *nameIndex) find(name string) []int {
	if found := index.exact[name]; found != nil {
		return found
	}
	if index.spelled == nil {
		index.spelled = map[string][]int{}
		for k, name := range index.names {
			index.spelled[source.Skeleton(name)] = append(index.spelled[source.Skeleton(name)], k)
		}
	}
	return index.spelled[source.Skeleton(strings.TrimPrefix(name, "'"))] // which keeps a name from being a formula
}

func (index *nameIndex) nearest(name string) string {
	const most = 10_000
	return option.Nearest(name, index.names[:min(len(index.names), most)])
}
