// Package exercise makes variants of a problem to be worked by hand. It draws problems at random, and keeps those
// that have the properties that were asked for. Each is then written as text, and solved again as any input is.
package exercise

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/limit"
)

// A Recipe is what is a problem's own in its exercises.
type Recipe struct {
	// Rows and Cols are the usual shape. With OfPoints each row is a point, and Cols cannot be changed.
	Rows, Cols int
	OfPoints   bool
	// Defaults has a value for each further setting that the problem takes. Where a setting is also
	// an option of a request, that value must be the option's own default.
	Defaults func(rows, cols int) api.ExerciseSettings
	// Check, if there is one, refuses settings that do not go together.
	Check func(api.ExerciseSettings) error
	// Draw returns a problem at random.
	Draw func(Source) *Draft
}

// A Respond function solves and verifies.
type Respond func(api.Request, api.Progress) (api.Response, error)

// Make returns the sheet for a request, which has its settings even if there is an error.
//
// The variants come from one stream of tables, so a larger count extends a smaller one. The stream is given up
// once it has had limit.ExerciseCells, and limit.ExerciseCellsEach more for each variant that it has yielded.
func (r Recipe) Make(req api.ExerciseRequest, respond Respond) (api.ExerciseSheet, error) {
	p, err := r.plan(req)
	sheet := api.ExerciseSheet{Settings: p.ExerciseSettings}
	if err != nil {
		return sheet, err
	}
	source, filter := Source{contest.NewRand(p.seed), p}, newFilter(p)
	var made []api.Exercise
	for cells := 0; len(made) < p.count; cells += max(p.rows*p.cols, limit.ExerciseCellsLeast) {
		if cells >= limit.ExerciseCells+len(made)*limit.ExerciseCellsEach {
			return sheet, filter.blame(len(made))
		}
		draft := r.Draw(source)
		if !filter.passes(draft) {
			continue
		}
		exercise, ok, err := draft.write(p, respond)
		if err != nil {
			return sheet, err
		}
		if ok {
			made = append(made, exercise)
		}
	}
	sheet.Exercises = made
	return sheet, nil
}
