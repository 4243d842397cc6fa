package roles

import (
	"slices"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/lists"
)

// This file cuts a text at its empty lines, into the table and the lists beside it.

// mostBlocks bounds the blocks among which lists are sought. With more, the empty lines are just spacing.
const mostBlocks = 6

// A block is the rows from one index up to another.
type block struct{ from, to int }

func (b block) rows() int { return b.to - b.from }

// blocks returns the stretches between empty lines. A stretch whose rows are like those above it is joined to them,
// unless it is one of just two lone rows, which may be the supplies and the demands.
func (t table) blocks() (joined []block) {
	all := []block{{0, t.Rows}}
	for _, run := range t.Runs[1:] {
		if run.Gap && len(all) <= mostBlocks {
			all[len(all)-1].to = run.Index
			all = append(all, block{run.Index, t.Rows})
		}
	}
	if len(all) > mostBlocks {
		return nil
	}
	isLone := func(b block) bool {
		first, last := t.Row(b.from), t.Row(b.to-1)
		isCaptioned := b.rows() == 2 && !t.hasAmount(first) && t.Used(first) < t.Used(last)-1
		return (b.rows() == 1 || isCaptioned) && t.Count(last)[number.Number] > 1
	}
	hasPair := len(lists.Where(len(all), func(k int) bool { return isLone(all[k]) })) == 2
	joined = all[:1:1]
	for k, b := range all[1:] {
		above, first := t.Row(b.from-1), t.Row(b.from)
		isHeading := !t.hasAmount(first) && t.hasAmount(t.Row(b.to-1))
		isAlike := above.Width == first.Width && (t.Used(above) == t.Used(first) || min(t.Used(above), t.Used(first)) > mostInEntry)
		if isAlike && !isHeading && (!hasPair || !isLone(b) && !isLone(all[k])) {
			joined[len(joined)-1].to = b.to
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}

// blocksOfLists sets aside the blocks that have the shape of a list. The table is a block of another shape, or else the largest.
func blocksOfLists(t table) (findings []finding, err error) {
	blocks := t.blocks()
	if len(blocks) < 2 {
		return nil, nil
	}
	size := func(b block) (fields int) {
		if b.rows() > 1 && !t.isList(b) && t.Used(t.Row(b.to-1)) > 1 {
			return t.Len() + b.rows()
		}
		for i := b.from; i < min(b.to, b.from+sampleRows); i++ {
			fields += t.Used(t.Row(i)) * oneIf(t.hasAmount(t.Row(i)))
		}
		return fields + b.rows()
	}
	main := slices.MaxFunc(blocks, func(a, b block) int { return size(a) - size(b) })
	model := t.Row(main.to - 1)
	for _, b := range blocks {
		first, last := t.Row(b.from), t.Row(b.to-1)
		isAlike := t.Count(last) == t.Count(model) && t.Count(last)[number.Number] > 1
		isSecondTable := isAlike && (b.rows() > 2 || b.rows() == 2 && t.Used(first) == t.Used(last))
		isSize := b == block{0, 1} && t.sizeAt(0) != nil && t.sizeAt(0).Cols <= t.Used(model)
		if b == main || !t.isList(b) || isSecondTable || isSize || t.rows.touches(first.Number, last.Number) {
			continue
		}
		part := t.partAt(Ranges{{first.Number, last.Number}})
		findings = append(findings, finding{role: leftOut, row: first.Number, through: last.Number, amend: func(r *Roles) { r.parts = append(r.parts, part) }})
	}
	return findings, nil
}

// mostInEntry bounds the numbers in an entry of a list, as with a least, a most and a room.
const mostInEntry = 3

// isList reports whether a block is, after a caption and a heading, one row of numbers or a column of entries.
func (t table) isList(b block) bool {
	for stop := min(b.from+2, b.to-1); b.from < stop && !t.hasAmount(t.Row(b.from)); {
		b.from++
	}
	if row := t.Row(b.from); b.rows() == 1 {
		return t.Count(row)[number.Number] > 1 || t.Used(row) > 1 && t.hasAmount(row)
	}
	for i := b.from; i < min(b.to, b.from+smallSample); i++ {
		c := t.Count(t.Row(i))
		if !t.hasAmount(t.Row(i)) || c[number.Number] > mostInEntry || c[number.Number] == mostInEntry && c[number.Word] == 0 {
			return false
		}
	}
	return true
}
