package explain

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/testkit"
)

func TestAListGivesWhatItsTableDoes(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		table := draw(t, 7)
		table.terms = api.Terms{
			Objective: rapid.SampledFrom([]string{"total", "worst"}).Draw(t, "objective"),
			Seed:      rapid.SampledFrom([]string{"", "1"}).Draw(t, "seed"),
		}
		rows, cols := table.table.Rows, table.table.Cols
		list := table
		list.table = table.table.List(lists.Range(rows), lists.Range(cols))
		list.whole = list.table
		req := api.Request{Cell: [2]int{rapid.IntRange(0, rows-1).Draw(t, "row"), rapid.IntRange(0, cols-1).Draw(t, "column")}}
		if got, want := findings(t, list, req), findings(t, table, req); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

// findings writes all that is said of a problem and does not depend on how ties are broken.
func findings(t *rapid.T, p Problem, req api.Request) string {
	s := solve(p, nil)
	if err := verify(p, s); err != nil {
		t.Fatal(err)
	}
	p = narrow(p, s)
	said := fmt.Sprint(s.Total, s.Violator, s.worst, s.below)
	if s.Violator != nil {
		return said
	}
	isUnique := extra[Unique](t, unique, p, req).Unique
	said += fmt.Sprint(isUnique, rubric(p, s).Judge(sheet(p, s).CSV(""), "pairs").Verdict)
	if s.worst != nil {
		return said
	}
	for _, plan := range extra[Ranking](t, ranking, p, req).Plans {
		said += " " + plan.Value
	}
	if c := extra[Cell](t, cell, p, req); isUnique {
		said += fmt.Sprint(c.Value, c.Chosen, c.From, c.To)
	}
	return said
}
