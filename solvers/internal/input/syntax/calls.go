package syntax

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// This file holds what the code around a literal says of it: which way it runs, its sides and its names.

// axisKeys holds the keys of lists that name the rows, and the columns, of a table beside them.
var axisKeys = [2]source.Vocabulary{words.RowLabels, words.ColLabels}

// isArithmetic recognises what would change the numbers of a literal beside it, as in -[1 2] or 2*[1 2].
func isArithmetic(atom string) bool {
	unsigned, negative := number.CutSign(atom)
	return atom != "" && !number.Is(atom, number.Undecided) && !strings.HasPrefix(atom, "--") &&
		(negative || unsigned == "" || strings.ContainsAny(atom, "*/^") && !strings.ContainsAny(atom[:1], `"'`))
}

// call takes note of the functions that change how their arguments are laid out.
func (l *literal) call(at source.Span) {
	name := functionName(at.Of(l.Text))
	switch name {
	case "cbind", "hcat", "column_stack", "zip":
		l.Transposed = true
	case "frame", "DataFrame":
		l.settings["frame"] = at
	case "matrix":
		l.settings["matrix"] = at
	case "Fraction", "Rational":
		l.stray(at)
	}
	if rearranges.Has(name) {
		l.stray(at)
	}
}

// rearranges holds the functions that give another table than the one they get.
const rearranges source.Vocabulary = " t transpose reshape negative "

// preserves holds the methods that give the table which they are called on.
const preserves source.Vocabulary = " .unwrap .expect .copy .clone .tolist .numpy .to_numpy .cpu .cuda "

// functionName returns a function's name without its package.
func functionName(atom string) string { return atom[strings.LastIndexByte(atom, '.')+1:] }

// awaitsDimension reports whether a group is the call of R's matrix, after its cells and before its number of columns.
func (l *literal) awaitsDimension(g *group) bool {
	return !l.settings["matrix"].IsZero() && g.bracket.Of(l.Text) == "(" && l.Rows == 1 && l.settings["ncol"].IsZero()
}

// dimension takes an unnamed argument of R's matrix.
func (l *literal) dimension(at source.Span) {
	if l.settings["nrow"].IsZero() {
		l.settings["nrow"] = at
	} else {
		l.settings["ncol"] = at
	}
}

// axisOf returns the axis for which a group would be the list of names, as "tasks": ["Cut", "Sew"] is; or -1.
func (l *literal) axisOf(g *group) int {
	for axis, keys := range axisKeys {
		if !g.label.IsZero() && keys.Has(l.Bare(g.label)) && l.axes[axis] == nil {
			return axis
		}
	}
	return -1
}

// arrange gives the finished grid the direction, the shape and the names that the code around it says.
func (l *literal) arrange() {
	// A data frame is given by columns if its lists have names, and by rows if not.
	l.Transposed = l.Transposed || !l.settings["frame"].IsZero() && len(l.Labels) > 0
	if !l.settings["matrix"].IsZero() && l.Rows == 1 {
		l.reshape()
	}
	down, across := l.axes[0], l.axes[1]
	if l.Transposed {
		down, across = across, down
	}
	fits := func(names []source.Span, need int) bool {
		if names != nil && len(names) != need {
			l.fail(names[0], message.New("text.names", "found", len(names), "need", need))
		}
		return names != nil && len(names) == need
	}
	if fits(down, l.Rows) {
		l.Labels = down
	}
	if l.Header == nil && fits(across, l.Runs[0].Width) && len(l.Runs) == 1 {
		for _, name := range across {
			l.Header = append(l.Header, source.Unescape(l.Bare(name)))
		}
	}
}

// reshape lays out R's matrix(c(…), nrow, ncol, byrow), which fills columns first.
func (l *literal) reshape() {
	count := l.count()
	side := func(name string) int {
		at, given := l.settings[name]
		n := number.Count(l.Bare(at), l.Style)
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
		return
	}
	l.Transposed = !strings.HasPrefix(l.Bare(l.settings["byrow"]), "T")
	if l.Transposed {
		rows, cols = cols, rows
	}
	l.Runs, l.Rows, l.Labels = []grid.Run{{Row: grid.Row{Width: cols, Number: 1}, Count: rows}}, rows, nil
}
