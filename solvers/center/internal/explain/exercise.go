package explain

import (
	"math/big"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exercise"
	"saddle/solvers/internal/message"
)

// heaviest is the largest weight in an exercise.
const heaviest = 9

// recipe makes sets of points for the cases along streets, and for the circle.
var recipe = exercise.Recipe{
	Rows: 6, Cols: 2, OfPoints: true,
	Defaults: func(_, _ int) api.ExerciseSettings {
		return api.ExerciseSettings{Low: "-9", High: "9", Denominator: "30", Objective: "worst", Metric: "manhattan", Weighted: "no", Unique: "any"}
	},
	Check: checkCase,
	Draw:  drawExercise,
}

func drawExercise(source exercise.Source) *exercise.Draft {
	settings, points := source.Settings(), source.Matrix()
	d := &exercise.Draft{Table: exercise.NewTable(points)}
	d.Table.Rows, d.Table.Cols = exercise.Numbered("P", points.Rows), []string{"x", "y"}
	places := map[string]bool{}
	for _, point := range d.Table.Cells {
		places[point[0]+" "+point[1]] = true
	}
	d.Flawed = len(places) < points.Rows

	statement := solver.Problem{Points: points, Grid: settings.Metric != "euclid"}
	if settings.Weighted == "yes" {
		statement.Weights = exercise.NewMatrix(points.Rows, 1, func(_, _ int) int { return source.Between(1, heaviest) })
		d.Table.Cols, d.Weights = append(d.Table.Cols, "w"), "4"
		for k, weight := range exercise.NewTable(statement.Weights).Cells {
			d.Table.Cells[k] = append(d.Table.Cells[k], weight...)
		}
	}
	p := newProblem(statement, variantOf(api.Terms{Objective: settings.Objective, Metric: settings.Metric}, statement.IsWeighted()))
	s := solve(p, nil)
	d.Value, d.Fractions = report(p, s).Value, []*big.Rat{s.Center.X, s.Center.Y, s.Cost}
	d.Has = func(string) bool { return exercise.Must(unique(p, s, api.Request{}, nil)).(Unique).Unique }
	return d
}

// checkCase refuses the settings whose answer is no fraction and no root of one.
func checkCase(settings api.ExerciseSettings) error {
	if settings.Metric == "euclid" && (settings.Objective == "total" || settings.Weighted == "yes") {
		return message.New("option.exercise.straight").BadRequest()
	}
	return nil
}
