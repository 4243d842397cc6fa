package read

import (
	"strings"

	"saddle/solvers/internal/wire"
)

// call takes note of the functions that change how their arguments are laid out.
func (l *literal) call(name string, at span) {
	switch name[strings.LastIndexByte(name, '.')+1:] {
	case "cbind", "frame", "DataFrame":
		l.settings["columns"] = at
	case "matrix":
		l.settings["matrix"] = at
	case "t", "transpose", "Transpose", "reshape", "Fraction", "Rational":
		l.fail(at, wire.Say("text.stray", "text", name))
	}
}

// reshape lays out R's matrix(c(…), nrow, ncol, byrow), which fills columns first.
func (l *literal) reshape() {
	count := l.count()
	side := func(name string) int {
		var n numeral
		if at, ok := l.settings[name]; ok && n.parse(l.field(at), decimalPoint) == "" && n.denominator == nil {
			if c := n.cell(l.cells); c.Form == 0 && c.Word > 0 && c.Word <= int64(count) {
				return int(c.Word)
			}
		}
		return 0
	}
	rows, cols := side("nrow"), side("ncol")
	switch {
	case rows == 0 && cols == 0:
		return
	case rows == 0:
		rows = count / cols
	case cols == 0:
		cols = count / rows
	}
	if rows*cols != count {
		l.fail(l.settings["matrix"], wire.Say("size.count", "rows", rows, "cols", cols, "need", rows*cols, "found", count))
	}
	if l.transposed = !strings.HasPrefix(l.field(l.settings["byrow"]), "T"); l.transposed {
		rows, cols = cols, rows
	}
	l.runs, l.rows, l.labels = []run{{row{0, cols, false}, 0, rows}}, rows, nil
}
