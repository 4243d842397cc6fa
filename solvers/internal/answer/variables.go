package answer

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// variables reads "x13 = 50", or several of one amount as in "x12 = x21 = 1". Without an amount it is 1.
func (r *planReader) variables(c Cursor) (Cursor, bool) {
	end, ends, ok := r.variable(c)
	if !ok {
		return c, false
	}
	if r.isStated[ends] {
		end = end.Flawed(message.New("answer.twice", "text", message.Clip(c.text[c.at:end.at])).BrokenRule())
	}
	r.isStated[ends] = true
	entry := Entry{Ends: ends, IsAmount: true}
	if next, gap := end.gap(); gap.has("=:") && gap.level() < lineBreak {
		if after, n, ok := next.number(); ok {
			end, entry.Numbers = after, []Number{n}
		} else if after, ok := r.variables(next); ok {
			end, entry.Numbers = after, r.Entries[len(r.Entries)-1].Numbers
		}
	}
	r.Entries = append(r.Entries, entry)
	return end, true
}

// variable reads x13, x₁₃, x_{1,3}, x(1, 3) or x[1][3]. Digits that run together must name a cell in just one way.
func (r *planReader) variable(c Cursor) (_ Cursor, ends [2]int, ok bool) {
	if ends, ok := c.namedCell(); ok {
		return c.to(c.wordEnd()), ends, true
	}
	decimalComma := c.decimalComma
	c.decimalComma = false
	subscript, isVariable := strings.CutPrefix(spelling(c.text[c.at:c.wordEnd()]), "x")
	parts := strings.FieldsFunc(subscript, func(r rune) bool { return r == '_' })
	start := c
	for c.at = c.wordEnd(); isVariable && len(parts) < 2; c.at = c.wordEnd() {
		next, gap := c.gap()
		if gap.has("=:\n") || !next.isNumber() || subscript != "" && gap != "," {
			break
		}
		c, parts = next, append(parts, c.text[next.at:next.wordEnd()])
	}
	var splits [][2]string
	if len(parts) == 2 {
		splits = [][2]string{{parts[0], parts[1]}}
	}
	for at := 1; len(parts) == 1 && at < len(parts[0]); at++ {
		splits = append(splits, [2]string{parts[0][:at], parts[0][at:]})
	}
	found := 0
	for spare := 0; spare <= r.first && found == 0; spare++ { // a dummy is the row or column after the last
		for _, split := range splits {
			i, j := r.index(split[rows], c.Size[rows]+spare), r.index(split[cols], c.Size[cols]+spare)
			if i >= 0 && j >= 0 && (i < c.Size[rows] || j < c.Size[cols]) {
				ends, found = [2]int{i, j}, found+1
			}
		}
	}
	if isVariable && r.first == 1 && found != 1 && len(parts) > 0 && parse(parts[0]) != nil {
		start.failBefore(source.LineEnd(c.text, c.at), new(message.New("answer.noVariable", "text", message.Clip(c.text[start.at:c.at]))))
	}
	c.decimalComma = decimalComma
	return c, ends, isVariable && found == 1
}

// namedCell returns the cell of a variable that ends with its row's and its column's names, as in Route_Austin_Boston.
func (c Cursor) namedCell() (ends [2]int, ok bool) {
	word := c.text[c.at:c.wordEnd()]
	if !c.HasPlan || strings.Count(word, "_") < 2 || len(word) > longestGroup {
		return ends, false
	}
	parts := strings.Split(word, "_")
	for row := 1; row < len(parts); row++ {
		for col := row + 1; col < len(parts); col++ {
			i, j := c.lexicon.find(rows, strings.Join(parts[row:col], " ")), c.lexicon.find(cols, strings.Join(parts[col:], " "))
			if len(i) == 1 && len(j) == 1 {
				return [2]int{i[0], j[0]}, true
			}
		}
	}
	return ends, false
}

// index returns the place that some digits give among so many, or a negative number.
func (r *planReader) index(digits string, count int) int {
	k, err := strconv.Atoi(digits)
	if err != nil || digits != strconv.Itoa(k) || k >= r.first+count {
		return -1
	}
	return k - r.first
}
