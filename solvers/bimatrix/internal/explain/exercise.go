package explain

import (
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

func drawExercise(source exercise.Source) exercise.Draft {
	payoffs := [2]exact.Matrix{source.Matrix(), source.Matrix()}
	table := exercise.NewTable(payoffs[0])
	for i, row := range exercise.NewTable(payoffs[1]).Cells {
		for j, second := range row {
			table.Cells[i][j] = "(" + table.Cells[i][j] + ", " + second + ")"
		}
	}
	p, _ := problemOf(payoffs, source.Minimize()) // an exercise is within every limit
	answer := report(p, solve(p, nil))
	all, pure := len(answer.Equilibria), len(p.PureEquilibria())
	return exercise.Draft{
		Table: table, Answer: answer,
		Has: map[string]func() bool{
			"unique": func() bool { return all == 1 },
			"pure":   func() bool { return pure > 0 },
			"mixed":  func() bool { return all > pure },
			"finite": func() bool { return len(answer.ConvexSets) == 0 },
			"dominance": func() bool {
				kept := p.Undominated()
				return len(kept[0]) < p.Size(0) || len(kept[1]) < p.Size(1)
			},
		},
	}
}
