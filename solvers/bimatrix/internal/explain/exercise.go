package explain

import (
	"slices"
	"strconv"

	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/exercise"
)

// recipe makes games whose equilibria can be found by hand.
var recipe = exercise.Recipe{
	Rows: 2, Cols: 2,
	Defaults: func(_, _ int) api.ExerciseSettings {
		return api.ExerciseSettings{
			Low: "0", High: "9", Denominator: "30", Sense: "max",
			Unique: "any", Dominance: "any", Pure: "any", Mixed: "yes", Finite: "yes",
		}
	},
	Draw: drawExercise,
}

func drawExercise(source exercise.Source) *exercise.Draft {
	payoffs := [2]exact.Matrix{source.Matrix(), source.Matrix()}
	table := exercise.NewTable(payoffs[0])
	for i, row := range exercise.NewTable(payoffs[1]).Cells {
		for j, second := range row {
			table.Cells[i][j] = "(" + table.Cells[i][j] + ", " + second + ")"
		}
	}
	p, _ := problemOf(payoffs, source.Minimize()) // an exercise is within every limit
	equilibria := solve(p, nil).Equilibria
	d := &exercise.Draft{Table: table, Value: strconv.Itoa(len(equilibria))}
	for _, e := range equilibria {
		d.Fractions = slices.Concat(d.Fractions, e.Mixes[0], e.Mixes[1], e.Payoffs[:])
	}
	d.Has = func(property string) bool {
		switch property {
		case "pure":
			return len(p.PureEquilibria()) > 0
		case "mixed":
			return len(p.PureEquilibria()) < len(equilibria)
		case "finite":
			sets, _ := solver.ConvexSets(equilibria)
			return len(sets) == 0
		case "dominance":
			kept := p.Undominated()
			return len(kept[0]) < p.Size(0) || len(kept[1]) < p.Size(1)
		}
		return len(equilibria) == 1
	}
	return d
}
