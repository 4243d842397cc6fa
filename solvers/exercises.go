package solvers

import (
	"errors"

	"saddle/solvers/internal/api"
)

// The types of a teacher's exercises.
type (
	// An ExerciseRequest names a problem, and holds settings such as Count, Rows, Cols and Seed.
	ExerciseRequest = api.ExerciseRequest
	// An ExerciseSheet holds the Settings with their defaults, and the Exercises or an Error.
	ExerciseSheet = api.ExerciseSheet
)

// Exercises makes variants of a problem that can be worked by hand. The same request gives the same sheet
// everywhere, and each value on it has passed its verifier.
func Exercises(req ExerciseRequest) (sheet ExerciseSheet) {
	defer recoverInto(&sheet.Error)
	adapter, err := find(req.Problem)
	if err == nil {
		sheet, err = adapter.Exercises.Make(req, adapter.Solver.Respond)
	}
	if err != nil && !errors.As(err, &sheet.Error) {
		panic(err)
	}
	return sheet
}
