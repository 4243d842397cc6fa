package answer

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// mostSurplus is how many rows or columns may follow a plan's own on each side: a dummy, and the amounts.
const mostSurplus = 2

// A tableReader reads a plan that has an amount in each cell.
type tableReader struct {
	Cursor
	// most returns what a row has or a column takes.
	most func(side, k int) *big.Rat
}

// Table calls yield with each reading of a table of amounts. A row or a column that the problem does not have is passed over only
// if it is seen to be labels, before the cells; or after them a dummy, totals or the amounts.
func (c Cursor) Table(most func(side, k int) *big.Rat, yield func(Cursor, Plan)) {
	if end, plan := c.bareTable(); plan.Entries != nil {
		yield(end, plan)
		if c.Size[rows] > 1 && c.Size[cols] > 1 { // a single row or column may be headings
			return
		}
	}
	for lines := c.Size[rows] + 1 + mostSurplus; lines >= c.Size[rows]; lines-- {
		end, records := c.Records(lines, c.Size[cols])
		t := tableReader{end, most}
		// Numbers may look like labels by chance.
		for _, skip := range [][2]int{{1, 1}, {1, 0}, {0, 1}, {0, 0}} {
			if labels, ok := t.labelsOf(records, skip[0], skip[1]); ok {
				cells := lists.Map(lists.Range(len(records)-skip[0]), func(i int) []string { return records[skip[0]+i][skip[1]:] })
				if plan, ok := t.readCells(cells, labels); ok {
					yield(end, plan)
				}
			}
		}
	}
}

// bareTable reads just the cells, in rows that lines, brackets or semicolons set apart.
func (c Cursor) bareTable() (Cursor, Plan) {
	var plan Plan
	for i := range c.Size[rows] {
		var row []Number
		c, row = c.Row()
		if len(row) != c.Size[cols] {
			if i > 0 || c.IsForced() {
				c.Fail(message.New("answer.notTable", "rows", c.Size[rows], "cols", c.Size[cols]))
			}
			return c, Plan{}
		}
		for j := range row {
			if row[j].X.Sign() != 0 || i+j == 0 {
				plan.Entries = append(plan.Entries, Entry{Ends: [2]int{i, j}, Numbers: row[j:][:1], IsAmount: true})
			}
		}
	}
	if _, row := c.Row(); len(row) > 1 {
		return c, Plan{}
	}
	return c, plan
}

// Records reads so many lines as the fields of a table, if the cursor is before the start of a line and each may have
// so many fields. It returns nothing otherwise.
func (c Cursor) Records(count, width int) (Cursor, [][]string) {
	next, gap := c.gap()
	if c.at > 0 && gap.level() < lineBreak {
		return c, nil
	}
	var lines []string
	for from := next.at - len(gap.lastLine()); len(lines) < count; from = source.NextLine(c.text, from) {
		if from >= len(c.text) {
			return c, nil
		}
		c.at = source.LineEnd(c.text, from)
		if line := c.text[from:c.at]; strings.Trim(line, " {}") != "" {
			if len(line) < width-1 {
				return c, nil
			}
			lines = append(lines, line)
		}
	}
	c.at = len(strings.TrimRight(c.text[:c.at], delimiters+" ")) // where any other reading of these lines ends
	g, err := syntax.Fields(strings.Join(lines, "\n"), separatorOf(lines))
	if err != nil {
		return c, nil
	}
	return c, lists.Map(lists.Range(g.Rows), func(i int) []string {
		return lists.Map(lists.Range(g.Row(i).Width), func(j int) string { return g.Name(g.Row(i).First + j) })
	})
}

// separatorOf returns the first of the usual separators that every line has outside its quotes, or else a space.
func separatorOf(lines []string) byte {
	for _, separator := range []byte("\t|;&,") {
		lacks := func(line string) bool {
			isQuoted := false
			for _, b := range []byte(line) {
				isQuoted = isQuoted != (b == '"')
				if b == separator && !isQuoted {
					return false
				}
			}
			return true
		}
		if !slices.ContainsFunc(lines, lacks) {
			return separator
		}
	}
	return ' '
}

// Field reads a field that is one number, and takes a blank or a dash for 0.
func (c Cursor) Field(text string) (Number, bool) {
	if strings.Trim(text, "-–—") == "" {
		return Number{X: new(big.Rat)}, true
	}
	end, n, ok := Cursor{script: &script{Rubric: c.Rubric, text: text}, decimalComma: true}.number()
	return n, ok && end.atEnd()
}

// labelsOf returns each side's labels, given how many rows and columns they take, and reports whether they are labels.
func (t tableReader) labelsOf(records [][]string, top, left int) (labels [2][]string, ok bool) {
	if len(records) < top+t.Size[rows] {
		return labels, false
	}
	for _, record := range records[top : top+t.Size[rows]] {
		if len(record) < left+t.Size[cols] {
			return labels, false
		}
		labels[rows] = append(labels[rows], record[:left]...)
	}
	// A line such as "F = 85" or "Total: 85" is no margin.
	if slices.ContainsFunc(records[top+t.Size[rows]:], func(record []string) bool { return strings.ContainsAny(strings.Join(record, ""), "=:") }) {
		return labels, false
	}
	if top > 0 {
		labels[cols] = records[0]
		if len(records[0]) >= len(records[1]) { // it has a corner
			labels[cols] = records[0][left:]
		}
	}
	// A margin's label is a word, its own number or what a dummy takes, and no other number.
	extra := slices.Clone(labels[cols][min(len(labels[cols]), t.Size[cols]):])
	for _, record := range records[top+t.Size[rows]:] {
		extra = append(extra, record[:min(left, len(record))]...)
	}
	if slices.ContainsFunc(extra, t.isStrayNumber) {
		return labels, false
	}
	return labels, (left == 0 || t.areLabels(rows, labels[rows])) && (top == 0 || t.areLabels(cols, labels[cols]))
}

func (t tableReader) isStrayNumber(label string) bool {
	x := parse(label)
	if x == nil || x.Sign() >= 0 && x.Cmp(exact.Int(max(t.Size[rows], t.Size[cols])+mostSurplus)) <= 0 {
		return false
	}
	return exact.Abs(exact.Sub(t.totalAmount(rows), t.totalAmount(cols))).Cmp(x) != 0
}

func (t tableReader) totalAmount(side int) *big.Rat {
	return exact.Sum(lists.Map(lists.Range(t.Size[side]), func(k int) *big.Rat { return t.most(side, k) }))
}

// named returns the rows or columns that a label names.
func (t tableReader) named(side int, label string) []int {
	if found := t.lexicon.find(side, label); found != nil {
		return found
	}
	return t.lexicon.find(side, strings.TrimPrefix(label, "'")) // which keeps a name from being a formula
}

// areLabels reports whether some texts start with a side's names or other words, its numbers from 0 or 1, or its amounts.
func (t tableReader) areLabels(side int, texts []string) bool {
	n := t.Size[side]
	if len(texts) < n {
		return false
	}
	all := func(holds func(k int) bool) bool { return len(lists.Where(n, holds)) == n }
	distinct := lists.Distinct(texts[:n]) == n
	isName := func(k int) bool {
		isWord := source.HasLetter(texts[k]) && !strings.ContainsAny(texts[k], "=:") && !source.IsDigit(texts[k][0])
		return isWord || slices.Contains(t.named(side, texts[k]), k) || distinct && t.named(side, texts[k]) != nil
	}
	return all(isName) ||
		all(func(k int) bool { return texts[k] == strconv.Itoa(k) }) ||
		all(func(k int) bool { return texts[k] == strconv.Itoa(k+1) }) ||
		all(func(k int) bool { return texts[k] == exact.String(t.most(side, k)) })
}

// orderOf returns the row or column that stands in each place, or nil. Labels of which none is a name leave the order as it is.
func (t tableReader) orderOf(side int, labels []string) (order []int) {
	isTaken, stranger := make([]bool, t.Size[side]), ""
	for _, label := range labels {
		found := t.named(side, label)
		if at := slices.IndexFunc(found, func(k int) bool { return !isTaken[k] }); at >= 0 {
			order, isTaken[found[at]] = append(order, found[at]), true
		} else if stranger == "" {
			stranger = label
		}
	}
	switch {
	case len(order) == t.Size[side]:
		return order
	case order == nil || parse(stranger) != nil:
		return lists.Range(t.Size[side])
	}
	t.fail(unknownName(side, stranger))
	return nil
}

// readCells reads a table without its labels.
func (t tableReader) readCells(cells [][]string, labels [2][]string) (plan Plan, ok bool) {
	orders := [2][]int{t.orderOf(rows, labels[rows]), t.orderOf(cols, labels[cols])}
	if orders[rows] == nil || orders[cols] == nil || len(cells) > t.Size[rows]+mostSurplus {
		return plan, false
	}
	loads := [2][]*big.Rat{exact.Zeros(t.Size[rows]), exact.Zeros(t.Size[cols])}
	hasPrices := slices.ContainsFunc(slices.Concat(cells...), func(cell string) bool { return strings.HasSuffix(cell, "]") })
	for i, row := range orders[rows] {
		for j, col := range orders[cols] {
			numbers, ok := t.readCell(cells[i][j], hasPrices)
			if !ok {
				if source.IsDigit(cells[i][j][0]) {
					t.Fail(message.New("answer.unread", "text", message.Clip(cells[i][j])))
				}
				return plan, false
			}
			if n := numbers[0]; n.X.Sign() != 0 || i+j == 0 {
				plan.Entries = append(plan.Entries, Entry{Ends: [2]int{row, col}, Numbers: numbers, IsAmount: true})
				loads[rows][row], loads[cols][col] = exact.Add(loads[rows][row], n.X), exact.Add(loads[cols][col], n.X)
			}
		}
	}
	for i, record := range cells {
		if len(record) > t.Size[cols]+mostSurplus || len(record) < t.Size[cols] {
			return plan, false
		}
		for j, text := range record {
			switch isRow, isCol := i < t.Size[rows], j < t.Size[cols]; {
			case isRow && isCol:
				continue
			case isRow:
				ok = t.readMargin(&plan, text, rows, orders[rows][i], loads[rows][orders[rows][i]])
			case isCol:
				ok = t.readMargin(&plan, text, cols, orders[cols][j], loads[cols][orders[cols][j]])
			default:
				ok = t.isGrandTotal(text, exact.Sum(loads[rows]))
			}
			if !ok {
				return plan, false
			}
		}
	}
	return plan, true
}

// readCell reads a cell's amount. In a table of prices that stands in brackets, as in 2[30], and the price is returned after it.
func (t tableReader) readCell(text string, hasPrices bool) ([]Number, bool) {
	if !hasPrices {
		amount, ok := t.Field(text)
		return []Number{amount}, ok
	}
	before, within, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	price, isPrice := t.Field(strings.TrimSpace(before))
	amount, isAmount := t.Field(within)
	return []Number{amount, price}, isPrice && isAmount
}

// readMargin reads the amount of a row or a column, its load, what that leaves for a dummy, or "2 of 3".
func (t tableReader) readMargin(plan *Plan, text string, side, k int, load *big.Rat) bool {
	if words := strings.Fields(text); len(words) == 3 && slices.Contains(outOf, words[1]) {
		used, isUsed := t.Field(words[0])
		most, isMost := t.Field(words[2])
		plan.Loads = append(plan.Loads, Load{side, k, used, most})
		return isUsed && isMost
	}
	n, ok := t.Field(text)
	most := t.most(side, k)
	switch left := exact.Sub(most, load); {
	case !ok:
		return false
	case n.Is(left) && left.Sign() > 0:
		ends := t.Size
		ends[side] = k
		plan.Entries = append(plan.Entries, Entry{Ends: ends, Numbers: []Number{n}, IsAmount: true})
	case !n.Is(most) && !n.Is(load) && !n.Is(left):
		name := [2]func(int) string{t.Names.Row, t.Names.Col}[side](k)
		t.Fail(message.New("answer.surplus", "rows", t.Size[rows], "cols", t.Size[cols], "name", name, "load", load, "most", most, "value", n.X))
		return false
	}
	return true
}

// isGrandTotal reports whether the field where two margins meet is blank, or all that is moved, supplied or demanded,
// or the difference of two of those.
func (t tableReader) isGrandTotal(text string, moved *big.Rat) bool {
	n, ok := t.Field(text)
	totals := []*big.Rat{new(big.Rat), moved}
	for side := range t.Size {
		totals = append(totals, t.totalAmount(side), exact.Sub(t.totalAmount(side), moved))
	}
	return ok && slices.ContainsFunc(totals, n.Is)
}
