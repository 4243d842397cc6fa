package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exercise"
)

// recipe makes games to solve by hand. A round is a pivot, so a game that dominance cuts down to a side of two has none.
var recipe = exercise.Recipe{
	Rows: 3, Cols: 3,
	Defaults: func(_, _ int) api.ExerciseSettings {
		return api.ExerciseSettings{Low: "0", High: "9", Denominator: "30", Rounds: "0", Sense: "max", Unique: "yes", Saddle: "no", Dominance: "any"}
	},
	Draw: drawExercise,
}

func drawExercise(source exercise.Source) exercise.Draft {
	p := Problem{table: source.Matrix(), minimize: source.Minimize()}
	s := solve(p, nil)
	return exercise.Draft{
		Table: exercise.NewTable(p.table), Answer: report(p, s),
		Has: map[string]func() bool{
			"unique":    func() bool { return exercise.Extra[Unique](unique(p, s, api.Request{}, nil)).Unique },
			"saddle":    func() bool { return len(p.gains().saddlePoints()) > 0 },
			"dominance": func() bool { return len(p.gains().dominated())+len(p.gains().opponent().dominated()) > 0 },
		},
		Rounds: func() int { return countPivots(exercise.Extra[Steps](steps(p, s, api.Request{}, nil))) },
	}
}

func countPivots(worked Steps) (pivots int) {
	for _, step := range worked.Steps {
		if step.Code == "minimax.pivot" || step.Code == "minimax.pivotOne" {
			pivots++
		}
	}
	return pivots
}
