package explain

import (
	"slices"

	"saddle/solvers/game/internal/solver"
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

func drawExercise(source exercise.Source) *exercise.Draft {
	p := Problem{table: source.Matrix(), minimize: source.Minimize()}
	s := solver.SolveBasis(p.table, p.minimize, func(float64) {}) // whose denominators pick a seed's variants for good
	has := func(property string) bool {
		switch g := p.gains(); property {
		case "saddle":
			return len(g.saddlePoints()) > 0
		case "dominance":
			return len(g.dominated())+len(g.opponent().dominated()) > 0
		}
		return exercise.Must(unique(p, s, api.Request{}, nil)).(Unique).Unique
	}
	return &exercise.Draft{
		Table: exercise.NewTable(p.table), Value: s.Value.RatString(), Fractions: append(slices.Concat(s.Row, s.Col), s.Value),
		Has: has, Rounds: func() int { return countPivots(exercise.Must(steps(p, s, api.Request{}, nil)).(Steps)) },
	}
}

func countPivots(worked Steps) (pivots int) {
	for _, step := range worked.Steps {
		if step.IsBasis {
			pivots++
		}
	}
	return pivots
}
