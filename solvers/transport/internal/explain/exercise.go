package explain

import (
	"slices"
	"strconv"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/exercise"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/solver"
)

// The amounts of an exercise are round: each is fewestLots or more lots.
const lot, fewestLots = 5, 2

// classroomCells bounds the tables that are kept free of degeneracy by default. Few larger ones are.
const classroomCells = 25

// recipe makes exercises for the method of potentials, of which a round is one move round a cycle.
var recipe = exercise.Recipe{
	Rows: 3, Cols: 4,
	Defaults: func(rows, cols int) api.ExerciseSettings {
		s := api.ExerciseSettings{Low: "1", High: "12", Sense: "min", Start: "northwest", Unique: "yes", Balanced: "yes", Degenerate: "no"}
		s.Rounds = "1-" + strconv.Itoa(rows*cols/3)
		if rows*cols > classroomCells {
			s.Degenerate = "any"
		}
		return s
	},
	Draw: drawExercise,
}

func drawExercise(source exercise.Source) *exercise.Draft {
	costs := source.Matrix()
	p := Problem{Problem: solver.Problem{Costs: costs, Minimize: source.Minimize()}, whole: costs}
	totals := drawTotals(source, max(costs.Rows, costs.Cols))
	for side, n := range []int{costs.Rows, costs.Cols} {
		lots := deal(source, totals[side], n)
		p.Amounts[side] = exercise.NewMatrix(n, 2, func(k, bound int) int { return [2]int{0, lot * lots[k]}[bound] })
	}
	s := solve(p, nil)
	worked := func() Steps { return workOut(p, s, source.Settings().Start).Steps }
	has := func(property string) bool {
		switch property {
		case "balanced":
			return totals[rows] == totals[cols]
		case "degenerate":
			return isDegenerate(worked())
		}
		return exercise.Must(unique(p, s, api.Request{}, nil)).(Unique).Unique
	}
	return &exercise.Draft{
		Table: withAmounts(source, p), Value: s.Total.RatString(),
		Has: has, Rounds: func() int { return worked().Rounds },
	}
}

// isDegenerate reports whether the first plan, or one that a move leads to, has a basic cell of 0.
func isDegenerate(worked Steps) bool {
	for _, step := range worked.Steps {
		if step.IsBasis && slices.Contains(slices.Concat(step.Board.Cells...), "0") {
			return true
		}
	}
	return false
}

// drawTotals draws the lots of all the rows and of all the columns, which are equal half the time.
func drawTotals(source exercise.Source, count int) [2]int {
	total := source.Between(4*count, 8*count)
	totals := [2]int{total, total}
	if source.Between(0, 1) == 0 {
		totals[source.Between(rows, cols)] += source.Between(fewestLots, 3*fewestLots)
	}
	return totals
}

// deal deals some lots out to n rows or columns.
func deal(source exercise.Source, lots, n int) []int {
	dealt := slices.Repeat([]int{fewestLots}, n)
	for range lots - n*fewestLots {
		dealt[source.Between(0, n-1)]++
	}
	return dealt
}

// withAmounts writes the costs, with the supplies to their right and the demands under them.
func withAmounts(source exercise.Source, p Problem) exercise.Table {
	t := exercise.NewTable(p.Costs)
	for i, supply := range exact.Strings(p.upperBounds(rows), exact.String) {
		t.Cells[i] = append(t.Cells[i], supply)
	}
	t.Cells = append(t.Cells, append(exact.Strings(p.upperBounds(cols), exact.String), ""))
	t.Rows = append(t.Rows, source.Word(message.New("sheet.demand")))
	t.Cols = append(t.Cols, source.Word(message.New("sheet.supply")))
	return t
}
