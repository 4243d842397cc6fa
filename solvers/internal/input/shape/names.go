package shape

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
)

func (g *gathering) names() (names api.Names) {
	if g.HasRowNames() {
		names.Rows = lists.Map(lists.Range(g.Rows), g.RowName)
	}
	if g.Head != nil {
		names.Cols = lists.Map(g.Cols, g.Heading)
	}
	if g.Survey {
		names = api.Names{Rows: g.people(), Cols: lists.Map(g.Cols, g.Item)}
	}
	return names
}

// people returns the names of a survey's rows. An address stands in for a name, and tells namesakes apart.
func (g *gathering) people() []string {
	names, count := lists.Map(lists.Range(g.Rows), g.RowName), map[string]int{}
	for _, name := range names {
		count[source.Composed(name)]++
	}
	for i, name := range names {
		if address := g.Address(i); name == "" {
			names[i] = address
		} else if count[source.Composed(name)] > 1 && address != "" {
			names[i] += " (" + address + ")"
		}
	}
	return names
}

// titles returns the text's own headings for a row, a column and a cell.
func (g *gathering) titles() (titles [3]string) {
	switch {
	case g.Layout == roles.List:
		for k, col := range g.Cols {
			titles[k] = g.Heading(col)
		}
	case len(g.NameCols) == 1 && g.IndexName != "":
		titles[0], titles[1] = g.IndexName, g.corner()
	case len(g.NameCols) == 1:
		corner := strings.Join(slices.Compact(strings.Fields(g.corner())), " ") // a header of two rows may repeat it
		titles[0] = corner
		if at := strings.IndexAny(corner, `\/`); at >= 0 && !g.Survey {
			titles[0], titles[1] = corner[:at], strings.Trim(corner[at:], `\/`)
		} else if words.Values.Has(corner) {
			titles[0], titles[2] = "", corner
		}
	}
	for k, title := range titles {
		titles[k] = strings.Trim(title, " :*")
		if strings.Contains(title, "?") || strings.Count(titles[k], " ") > 2 || words.Addressing.Within(title) || !source.HasLetter(title) {
			titles[k] = ""
		}
	}
	return titles
}

// corner returns the heading of the rows' names without LaTeX's markup, and with a plain backslash for its own.
func (g *gathering) corner() string {
	corner := g.Heading(g.NameCols[0])
	if !strings.ContainsAny(corner, `$\`) {
		return corner
	}
	if strings.Contains(corner, `\backslash`) || strings.Contains(corner, `\textbackslash`) {
		return strings.NewReplacer(`\backslash`, `\`, `\textbackslash`, `\`, "$", "", "{", "", "}", "").Replace(corner)
	}
	return source.WithoutMath(corner)
}

// players returns the names of those who choose a row and a column, or "". A corner counts only if it names both.
func (g *gathering) players() (row, col string) {
	if titles := g.titles(); titles[0] != "" && titles[1] != "" {
		return titles[0], titles[1]
	}
	if !source.HasLetter(g.Players[0]) {
		return "", ""
	}
	return source.WithoutMath(source.Unescape(g.Players[0])), source.WithoutMath(source.Unescape(g.Players[1]))
}
