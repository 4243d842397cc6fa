package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// leadingAmounts finds amounts in the first row and column, where names would stand: by a corner such as ai\bj, or by
// their balance. Ids and years rise, so it asks about numbers that do not.
func leadingAmounts(t table) ([]finding, error) {
	var titles []finding
	for range grid.MarginRows {
		if findings := t.amountsAroundCorner(); findings != nil {
			return append(titles, findings...), nil
		}
		if t.Rows < 3 || !t.isRemark(t.Row(0), t.Row(1).Gap) {
			break
		}
		titles = append(titles, t.skip(0))
		t = t.with(titles[len(titles)-1])
	}
	return nil, nil
}

// amountsAroundCorner is leadingAmounts for a table without titles.
func (t table) amountsAroundCorner() []finding {
	if t.Rows < 2 || t.width < 2 || t.left > 0 || t.isDropped(0) {
		return nil
	}
	top, cols := t.Row(0), t.Used(t.Row(1))-1
	start := t.Used(top) - cols // spaces may cut the corner into several fields, or leave none
	if cols < 1 || start < 0 || start != 1 && !t.Spaced {
		return nil
	}
	isChosen := t.rows.Amounts[Most].Has(top.Number) && t.cols.Amounts[Most].Has(1)
	hasOtherRoles := t.Options.Header != "" || t.Options.Index != "" || t.rows.any() || t.cols.Data.Has(1) || t.cols.Names.Has(1) || t.cols.Amounts[Most] != nil
	if start > 0 && t.Kind(top.First) == number.Number || !isChosen && (hasOtherRoles || t.Kind(top.First) == number.Mark) {
		return nil
	}
	demands := t.amountsIn(cols, func(k int) int { return top.First + start + k })
	if demands == nil {
		return nil
	}
	supplies := t.amountsIn(t.Rows-1, func(i int) int { return t.Row(i + 1).First })
	isSplit, isNamed := t.cornerOfAmounts(start)
	if supplies == nil && (!isNamed && !isChosen || !t.numeric[0]) {
		return nil
	}
	shift := finding{amend: func(r *Roles) { r.leadingAmounts, r.MarginShift = true, start-1 }}
	row, supply, demand := strconv.Itoa(top.Number), sumOf(supplies), sumOf(demands)
	asAmounts, asNames := message.Offer{"mostRows": row, "mostCols": "1"}, message.Offer{"nameRows": row, "nameCols": "1"}
	switch isRising := slices.IsSorted(supplies) && slices.IsSorted(demands); {
	case isChosen, isNamed: // which needs no note
	case areLabels(supplies, demands):
		return nil
	case isSameSum(supply, demand):
		shift.note = message.New("note.leadingAmounts").Offering(asNames)
	case t.goal.Amounts && t.goal.Given != [2]bool{true, true} && (!isRising || isSplit):
		shift.note = askMargins(top.Number, 1).Asking(asAmounts, asNames)
	default:
		return nil
	}
	firstRow, firstCol := finding{row: top.Number, chosen: true}, finding{cols: []int{0}, chosen: true}
	return []finding{t.asAmounts(firstRow, Most, ""), t.asAmounts(firstCol, Most, ""), shift}
}

// cornerOfAmounts reports whether the first few fields make a corner of several parts, and whether those name amounts, as in ai\bj.
func (t table) cornerOfAmounts(fields int) (isSplit, isNamed bool) {
	corner := strings.Join(lists.Map(lists.Range(fields), func(k int) string { return t.TextAt(0, k) }), " ")
	parts := strings.FieldsFunc(corner, func(r rune) bool { return strings.ContainsRune(`\/| `, r) })
	if len(parts) < 2 {
		return false, false
	}
	isAmounts := func(name string) bool {
		return len(name) > 2 && words.SideOf(name) >= 0 || words.MaybeAmounts.Has(source.Skeleton(name))
	}
	return true, isAmounts(parts[0]) && slices.ContainsFunc(parts[1:], isAmounts)
}

// amountsIn returns the numbers in n fields, approximately, or nil unless all of them could be amounts.
func (t table) amountsIn(n int, field func(k int) int) (amounts []float64) {
	for k := range n {
		if t.Kind(field(k)) != number.Number || t.IsPair(field(k)) || t.IsWorded(field(k)) || t.Cells.At(field(k)).Sign() < 0 {
			return nil
		}
		amounts = append(amounts, exact.Float(t.Cells.At(field(k))))
	}
	return amounts
}

// areLabels reports whether the numbers of either side count up by one, or both sides have the same ones, as a symmetric table does.
func areLabels(a, b []float64) bool {
	counts := func(xs []float64) bool {
		return len(xs) > 1 && every(len(xs), func(k int) bool { return xs[k] == xs[0]+float64(k) })
	}
	return counts(a) || counts(b) || slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func sumOf(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x
	}
	return sum
}
