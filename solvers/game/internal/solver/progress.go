package solver

// A meter reports the progress of work that has an unknown number of stages, so that it never runs backwards.
type meter struct {
	report func(done float64)
	given  float64
}

// stage gives a share of what is left to the next stage, and returns the listener for that stage's own progress.
func (m *meter) stage(share float64) func(done float64) {
	from, length := m.given, float64((1-m.given)*share)
	m.given += length
	m.report(from)
	return func(done float64) { m.report(from + float64(done*length)) }
}
