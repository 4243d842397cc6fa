package input

import (
	"strings"

	"saddle/solvers/internal/message"
)

// This file holds what the code around a literal says of it: which way it runs, its sides and its names.

// The keys of lists that name the rows, and the columns, of a table beside them.
var axisKeys = [2]vocabulary{
	" index rows rownames row_names workers agents people employees ",
	" columns cols colnames col_names column_names tasks jobs ",
}

// isArithmetic recognises what would change the numbers of a literal beside it, as in -[1 2] or 2*[1 2].
func isArithmetic(atom string) bool {
	unsigned, negative := cutSign(atom)
	return atom != "" && !isNumber(atom, undecided) && !strings.HasPrefix(atom, "--") &&
		(negative || unsigned == "" || strings.ContainsAny(atom, "*/^") && !strings.ContainsAny(atom[:1], `"'`))
}

// call takes note of the functions that change how their arguments are laid out.
func (l *literal) call(at span) {
	name := at.of(l.text)
	switch name = name[strings.LastIndexByte(name, '.')+1:]; name {
	case "cbind", "hcat", "column_stack", "zip":
		l.transposed = true
	case "frame", "DataFrame":
		l.settings["frame"] = at
	case "matrix":
		l.settings["matrix"] = at
	case "t", "transpose", "Transpose", "reshape", "Fraction", "Rational":
		l.stray(at)
	}
}

// dimension takes an unnamed argument of R's matrix.
func (l *literal) dimension(at span) {
	if l.settings["nrow"] == (span{}) {
		l.settings["nrow"] = at
	} else {
		l.settings["ncol"] = at
	}
}

// takeAxis sets a group aside if it is a list of names, such as "tasks": ["Cut", "Sew"].
func (l *literal) takeAxis(g *group) bool {
	for axis, keys := range axisKeys {
		if g.label != (span{}) && keys.has(l.field(g.label)) && g.items[0].key == (span{}) && l.axes[axis] == nil {
			for _, it := range g.items {
				l.axes[axis] = append(l.axes[axis], it.value)
			}
			g.items = nil
			return true
		}
	}
	return false
}

// arrange applies all this to the finished sheet.
func (l *literal) arrange() {
	// A data frame is given by columns if its lists have names, and by rows if not.
	l.transposed = l.transposed || l.settings["frame"] != (span{}) && len(l.labels) > 0
	if l.settings["matrix"] != (span{}) && l.rows == 1 {
		l.reshape()
	}
	down, across := l.axes[0], l.axes[1]
	if l.transposed {
		down, across = across, down
	}
	fits := func(names []span, need int) bool {
		if names != nil && len(names) != need {
			l.fail(names[0], message.New("text.names", "found", len(names), "need", need))
		}
		return names != nil && len(names) == need
	}
	if fits(down, l.rows) {
		l.labels = down
	}
	if l.header == nil && fits(across, l.runs[0].width) && len(l.runs) == 1 {
		for _, name := range across {
			l.header = append(l.header, unescape(l.field(name)))
		}
	}
}

// reshape lays out R's matrix(c(…), nrow, ncol, byrow), which fills columns first.
func (l *literal) reshape() {
	count := l.count()
	side := func(name string) int {
		at, given := l.settings[name]
		n := l.side(l.field(at))
		if given && n < 1 {
			l.stray(at)
		}
		return max(n, 0)
	}
	rows, cols := side("nrow"), side("ncol")
	switch {
	case rows == 0 && cols == 0:
		return
	case rows == 0:
		rows = (count + cols - 1) / cols
	case cols == 0:
		cols = (count + rows - 1) / rows
	}
	if rows*cols != count {
		l.fail(l.settings["matrix"], message.New("size.count", "rows", rows, "cols", cols, "need", rows*cols, "found", count))
	}
	if l.transposed = !strings.HasPrefix(l.field(l.settings["byrow"]), "T"); l.transposed {
		rows, cols = cols, rows
	}
	l.runs, l.rows, l.labels = []run{{row{0, cols, false}, 0, rows}}, rows, nil
}
