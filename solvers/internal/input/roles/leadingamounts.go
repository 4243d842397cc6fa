package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// partyNames may stand in the corner beside amounts, but also beside ids.
const partyNames source.Vocabulary = " a b а в supplier suppliers source sources customer customers consumer consumers destination destinations " +
	"поставщик поставщики потребитель потребители "

// leadingAmounts finds amounts in the first row and column, where names would stand: by a corner such as ai\bj, or by
// their balance. Ids and years rise, so numbers that do not are amounts beside a corner such as A\B, and else are offered as such.
func leadingAmounts(t table) ([]finding, error) {
	var titles []finding
	for range grid.MarginRows {
		if findings := t.amountsAroundCorner(); findings != nil {
			if len(findings) == 1 { // just a doubt
				return findings, nil
			}
			return append(titles, findings...), nil
		}
		if t.Rows < 3 || !t.isRemark(t.Row(0), t.Row(1).Gap) {
			break
		}
		titles = append(titles, t.skip(0))
		t.Grid = t.Without(0, t.Row(0).Number)
	}
	return nil, nil
}

// amountsAroundCorner is leadingAmounts for a table without titles.
func (t table) amountsAroundCorner() []finding {
	if t.Rows < 2 || t.width < 2 || t.left > 0 || t.isDropped(0) {
		return nil
	}
	top, below := t.Row(0), t.Row(1)
	cols := t.Used(below) - 1
	start := t.Used(top) - cols // spaces may cut the corner into several fields, or leave none
	if cols < 1 || start < 0 || start != 1 && !t.Spaced {
		return nil
	}
	corner := strings.Join(lists.Map(lists.Range(start), func(k int) string { return t.TextAt(0, k) }), " ")
	chosen := t.rows.Amounts[Most].Has(top.Number) && t.cols.Amounts[Most].Has(1)
	isCell := t.Kind(top.First) == number.Number || t.Kind(top.First) == number.Mark && !chosen
	if start > 0 && isCell || !chosen && t.hasNamesOrAmountsChosen(top.Number) {
		return nil
	}
	demands := t.amountsIn(cols, func(k int) int { return top.First + start + k })
	if demands == nil {
		return nil
	}
	supplies := t.amountsIn(t.Rows-1, func(i int) int { return t.Row(i + 1).First })
	a, b, slashed := strings.Cut(strings.NewReplacer("/", `\`, "|", `\`).Replace(corner), `\`)
	if !slashed {
		a, b, _ = strings.Cut(corner, " ")
	}
	weigh := func(name string) weight { return max(weightOf(name), weightOf(source.Skeleton(name))) }
	named := min(weigh(a), weigh(b)) >= ambiguous
	if supplies == nil && (!named && !chosen || !t.numeric[0]) {
		return nil
	}
	row, col := t.asAmounts(finding{row: top.Number, chosen: true}, Most, ""), t.asAmounts(finding{cols: []int{0}, chosen: true}, Most, "")
	shift := finding{amend: func(r *Roles) { r.leadingAmounts, r.MarginShift = true, start-1 }}
	sums, rising := [2]float64{sumOf(supplies), sumOf(demands)}, slices.IsSorted(supplies) && slices.IsSorted(demands)
	near := !rising && sums[0] < 2*sums[1] && sums[1] < 2*sums[0]
	switch line := strconv.Itoa(top.Number); {
	case chosen, named:
	case areLabels(supplies, demands):
		return nil
	case sameSum(sums[0], sums[1]) && (t.goal.Amounts || sums[0] >= tellingSum),
		!rising && partyNames.Within(a) && partyNames.Within(b),
		near && start == 0 && t.goal.Amounts: // as data the row would be too short
		shift.note = message.New("doubt.amounts", "parts", []message.Message{row.fact, col.fact})
		shift.note.Other = map[string]string{"nameRows": line, "nameCols": "1"}
	case t.goal.Amounts || near:
		note := message.New("doubt.notLeading")
		note.Other = map[string]string{"mostRows": line, "mostCols": "1"}
		if !t.goal.Amounts {
			note.Other["problem"] = t.goal.Offers[goal.Allocation]
		}
		return []finding{{note: note}}
	default:
		return nil
	}
	return []finding{row, col, shift}
}

// hasNamesOrAmountsChosen reports whether the user has given a role to a row or to the first column, or put amounts anywhere.
func (t table) hasNamesOrAmountsChosen(row int) bool {
	return t.options.Header != "" || t.options.Index != "" || t.rows.Data.Has(row) || t.cols.Data.Has(1) || t.cols.Names.Has(1) ||
		t.rows.Amounts[Most] != nil || t.cols.Amounts[Most] != nil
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
		return len(xs) > 1 && len(lists.Where(len(xs), func(k int) bool { return xs[k] != xs[0]+float64(k) })) == 0
	}
	return counts(a) || counts(b) || slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func sumOf(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x
	}
	return sum
}
