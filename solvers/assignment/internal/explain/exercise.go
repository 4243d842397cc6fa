package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exercise"
)

// recipe makes exercises for the Hungarian method, of which a round is one adjustment of the table.
var recipe = exercise.Recipe{
	Rows: 4, Cols: 4,
	Defaults: func(rows, cols int) api.ExerciseSettings {
		s := api.ExerciseSettings{Low: "1", High: "20", Sense: "max", Unique: "yes", Rounds: "1"}
		if min(rows, cols) < 3 {
			s.Rounds = "0" // the reductions settle nearly all such tables
		}
		return s
	},
	Draw: drawExercise,
}

func drawExercise(source exercise.Source) *exercise.Draft {
	table := source.Matrix()
	p := Problem{table: table, whole: table, minimize: source.Minimize()}
	s := solve(p, nil)
	return &exercise.Draft{
		Table: exercise.NewTable(table), Value: s.Total.RatString(),
		Has:    func(string) bool { return exercise.Must(unique(p, s, api.Request{}, nil)).(Unique).Unique },
		Rounds: func() int { return exercise.Must(steps(p, s, api.Request{}, nil)).(Steps).Rounds },
	}
}
