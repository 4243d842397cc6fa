package roles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// widestList bounds the columns among which a list is sought.
const widestList = 16

// listInChosenColumns takes the user's word for the three columns of a list.
func listInChosenColumns(t table) ([]finding, error) {
	if strings.Count(t.Options.Columns, ",") != 2 {
		return nil, nil
	}
	cols, err := t.columnsOfOption(3)
	if err != nil {
		return nil, err
	}
	return found(asList(cols...))
}

func asList(cols ...int) finding {
	return finding{role: data, cols: cols, layout: List, fact: message.New("read.list")}
}

// keys are two columns that name the row and the column of each entry of a list.
type keys [2]column

// fill returns the share of all pairs of their names that the keys have.
func (k keys) fill() float64 {
	return float64(len(k[0].cells)) / float64(k[0].variety()*k[1].variety())
}

// named counts the keys that are names and not numbers.
func (k keys) named() int { return oneIf(k[0].holds != numeric) + oneIf(k[1].holds != numeric) }

// identifyRows reports whether no pair comes twice. That may be chance, so the fewer of the keys are names, the more rows
// there must be, and the more of all possible pairs.
func (k keys) identifyRows() bool {
	leastFill, leastRows := []float64{1, 0.6, 0}[k.named()], []int{6, 4, 3}[k.named()]
	return k.fill() >= leastFill && len(k[0].cells) >= leastRows && combinations(k[:]...) == len(k[0].cells)
}

// score is positive, and higher for likelier keys. Names count for most, and then plain words and fitting headings.
func (k keys) score() int {
	headed := oneIf(words.Doers.Within(k[0].heading)) + oneIf(words.Tasks.Within(k[1].heading))
	return 1 + 8*k.named() + oneIf(k[0].holds == texts) + oneIf(k[1].holds == texts) + headed
}

// explains reports whether a column says nothing of a pair: it only counts the entries, or follows from one key alone.
func (k keys) explains(c column) bool {
	return c.isCounter() && c.index < k[1].index || slices.ContainsFunc(k[:], func(key column) bool { return combinations(key, c) == key.variety() })
}

// keysAmong returns two columns that each repeat, though no pair of them does. Of several such, it takes the likeliest.
func keysAmong(columns []column) (best keys, ok bool) {
	columns = only(columns, func(c column) bool {
		return ofType(numeric, texts, addresses, freeText)(c) && 2*c.graded <= c.filled && c.filled == len(c.cells) && 1 < c.variety() && c.variety() < c.filled
	})
	// A column that only groups another is no key: of "Surname" and "Full name", the finer one is.
	all := columns[:min(len(columns), widestList)]
	columns = only(all, func(c column) bool {
		return words.Doers.Within(c.heading) || !slices.ContainsFunc(all, func(finer column) bool {
			isRepeated := ofType(texts, addresses)(finer) && 2*finer.variety() <= finer.filled
			return isRepeated && finer.variety() > c.variety() && combinations(finer, c) == finer.variety()
		})
	})
	most := 0
	for j, b := range columns {
		for _, a := range columns[:j] {
			if pair := (keys{a, b}); pair.score() >= most && pair.identifyRows() {
				best, most = pair, pair.score()
			}
		}
	}
	return best, most > 0
}

// widerList finds the three columns of a list among others: two keys, and numbers that say something of each pair.
func widerList(t table) ([]finding, error) {
	if len(t.Cols) <= 3 || len(t.Cols) > widestList || t.cols.Names != nil || t.cols.Data != nil {
		return nil, nil
	}
	columns := t.typedData()
	doer, task, value := t.headed(words.Doers), t.headed(words.Tasks), t.headed(words.Values)
	pair, ok := keysAmong(columns)
	if t.fitHeadings(doer, task, value) && (!ok || !t.repeat(doer, task)) {
		return found(t.listIn(doer, task, value))
	}
	names := only(columns, ofType(texts))
	if !ok && len(t.Cols) == 4 && len(names) == 2 && columns[0].isCounter() && columns[3].holds == numeric { // a short list, numbered
		return found(t.listIn(names[0].index, names[1].index, columns[3].index))
	}
	values := only(columns, func(c column) bool { return ok && c.holds == numeric && !pair.explains(c) })
	if k := slices.IndexFunc(values, func(c column) bool { return c.index == value }); k >= 0 {
		values = values[k:][:1]
	}
	hasRowNames := slices.ContainsFunc(names, func(c column) bool { return c.variety() == len(c.cells) })
	if len(values) == 0 || hasRowNames && t.Options.Layout != "list" && pair.fill() < 1 {
		return nil, nil
	}
	a, b := pair[0].index, pair[1].index
	if words.Tasks.Within(pair[0].heading) && !words.Tasks.Within(pair[1].heading) || pair[1].holds == addresses {
		a, b = b, a
	}
	if len(values) == 1 && (pair.named() > 0 || t.Head != nil) {
		return found(t.listIn(a, b, values[0].index))
	}
	choices := lists.Map(indicesOf(values[max(0, len(values)+1-mostChoices):]), func(col int) message.Offer {
		return message.Offer{"columns": ColumnsOption([]int{a, b, col})}
	})
	// First names and surnames repeat too, but few of their pairs come.
	if pair.fill() < 0.5 && t.Options.Layout != "list" || t.Head == nil && len(names) == 0 {
		return found(finding{note: message.New("note.maybeList").Offering(choices...)})
	}
	m := message.New("ask.listValues").Asking(append(choices, message.Offer{"layout": "table"})...)
	m.Cols = numbersOf(indicesOf(values))
	return found(finding{note: m})
}

// fitHeadings reports whether the columns headed like "Worker", "Task" and "Cost" are three, and hold what a list would.
func (t table) fitHeadings(doer, task, value int) bool {
	if len(except(t.Cols, doer, task, value)) != len(t.Cols)-3 {
		return false
	}
	return (t.isNames(task) || t.repeat(doer) && t.repeat(task)) && !t.isNames(value)
}

// listIn returns the finding that three of the columns are a list. It offers the later numbers as the values.
func (t table) listIn(row, col, value int) finding {
	name, f := api.Names{Cols: t.Head}.Col, asList(row, col, value)
	f.note = message.New("note.listColumns", "value", message.Clip(name(value)), "others", message.List(except(t.Cols, f.cols...), name))
	for _, other := range except(t.Cols, f.cols...) {
		if other > max(row, col) && t.numeric[other] && len(f.note.Offers()) < mostChoices {
			f.note = f.note.Offering(append(f.note.Offers(), message.Offer{"columns": ColumnsOption([]int{row, col, other})})...)
		}
	}
	return f
}

// conflicts finds a column beside a list that marks conflicts of interest, by that word in its heading or in its cells.
// Programs that write one leave a preference of 0 blank.
func conflicts(t table) ([]finding, error) {
	for _, c := range t.typed(0) {
		isConflict := func(text string) bool { return words.GradeOf(text) == words.IsConflict }
		if slices.Contains(t.Cols, c.index) || !isConflict(c.heading) && !slices.ContainsFunc(c.cells, isConflict) {
			continue
		}
		note := message.New("note.conflicts", "name", labelOf(c.heading, c.index+1)).Or("skipCols", strconv.Itoa(c.index+1))
		return found(finding{note: note, amend: func(r *Roles) { r.conflicts = c.index + 1 }})
	}
	return nil, nil
}

// HasConflicts reports whether a list has a column of conflicts.
func (r *Roles) HasConflicts() bool { return r.conflicts > 0 }

// IsConflict reports whether row i of a list is marked as a conflict.
func (r *Roles) IsConflict(i int) bool {
	if r.conflicts == 0 {
		return false
	}
	text := r.TextAt(i, r.conflicts-1)
	isMarked := text != "" && text != "0" && !number.IsDash(text) && !isNoChoice(text) && words.GradeOf(text) != words.IsNo
	return words.GradeOf(text) == words.IsConflict || isMarked && words.GradeOf(r.Heading(r.conflicts-1)) == words.IsConflict
}

// listTotal finds a last row of a list that is named like "Total", and names no column.
func listTotal(t table) ([]finding, error) {
	last := t.Rows - 1
	name := t.TextAt(last, t.Cols[0])
	if last == 0 || !words.Totals.Within(name) || t.KindAt(last, t.Cols[1]) != number.Blank {
		return nil, nil
	}
	return found(finding{role: leftOut, row: t.Row(last).Number, note: message.New("note.totals", "name", message.Clip(name))})
}

// list finds three columns of which the second is names, or whose headings or repeated keys are those of a list.
func list(t table) ([]finding, error) {
	if len(t.Cols) != 3 {
		if t.Options.Layout == "list" {
			return nil, t.failAt(t.Row(0).First, message.New("list.width", "found", len(t.Cols)).Or("layout", "table"))
		}
		return nil, nil
	}
	a, b, c := t.Cols[0], t.Cols[1], t.Cols[2]
	// Records may have their keys in any order.
	if t.Head != nil && t.isNames(c) && t.isNames(a) != t.isNames(b) {
		if t.isNames(b) {
			a, b = b, a
		}
		b, c = c, b
	}
	f := asList(a, b, c)
	if words.Tasks.Within(t.Heading(a)) && words.Doers.Within(t.Heading(b)) {
		f.cols = []int{b, a, c}
	}
	isKey := func(col int) bool { return words.Doers.Within(t.Heading(col)) || words.Tasks.Within(t.Heading(col)) }
	isValue := words.Values.Within(t.Heading(c))
	isHeaded := isKey(a) && isKey(b) && isValue && !words.Tasks.Within(t.Heading(c)) // "Worker, Task 1, Task 2" heads a matrix
	switch {
	case t.Options.Layout == "list" || t.isNames(b) && (t.Rows > 1 || t.isNames(a)) && !t.indexed():
		return found(f)
	case t.goal.Amounts && (isValue || t.inWords()) && t.repeat(a) && t.repeat(b) && !t.repeat(a, b):
		return found(f)
	case isHeaded, t.isNames(a) && t.repeat(a) && t.all(b, number.Number) && t.repeat(b):
		f.note = message.New("note.list").Or("layout", "table")
		return found(f)
	case t.Rows > 3 && t.areKeys(a, b) && t.repeat(a) && t.repeat(b):
		// Small numbers often make different pairs, but seldom in order.
		if t.Rows > smallSample || t.inOrder(a, b) || t.inOrder(b, a) {
			return found(finding{note: askList()})
		}
		return found(finding{note: message.New("note.maybeList").Or("layout", "list")})
	}
	return nil, nil
}

// valueAsHeading refuses a list whose header names one of its rows or columns: that is an entry whose value went wrong.
func valueAsHeading(t table) ([]finding, error) {
	value := t.Cols[2]
	if t.headRow.Width <= value || words.Values.Within(t.Heading(value)) {
		return nil, nil
	}
	for i := range t.Rows {
		for _, col := range t.Cols[:2] {
			if name := t.Heading(col); name != "" && name == t.Name(t.Field(i, col)) {
				return nil, t.notANumber(t.headRow.First + value)
			}
		}
	}
	return nil, nil
}

// repeat reports whether two of the first rows are the same in some columns.
func (t table) repeat(cols ...int) bool {
	texts := make([]string, min(t.Rows, sampleRows))
	for i := range texts {
		texts[i] = strings.Join(lists.Map(cols, func(col int) string { return t.Name(t.Field(i, col)) }), "\n")
	}
	return lists.Distinct(texts) < len(texts)
}

// areKeys reports whether two columns are small whole numbers, and no pair of them comes twice.
func (t table) areKeys(a, b int) bool {
	seen := map[[2]int]bool{}
	for k := range min(t.Rows, sampleRows) {
		i, okRow := t.Natural(t.Field(k, a))
		j, okCol := t.Natural(t.Field(k, b))
		if !okRow || !okCol || max(i, j) > t.Rows || seen[[2]int{i, j}] {
			return false
		}
		seen[[2]int{i, j}] = true
	}
	return true
}

// inOrder reports whether the rows are sorted by one column of whole numbers, and then by another.
func (t table) inOrder(a, b int) bool {
	return slices.IsSortedFunc(lists.Range(t.Rows), func(i, j int) int {
		at := func(i, col int) int { n, _ := t.Natural(t.Field(i, col)); return n }
		return cmp.Or(at(i, a)-at(j, a), at(i, b)-at(j, b))
	})
}

// askList asks whether three columns are a list or a table.
func askList() message.Message {
	return message.New("ask.list").Asking(message.Offer{"layout": "list"}, message.Offer{"layout": "table"})
}
