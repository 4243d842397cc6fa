package solver

// usualStages is how many stages most work has. Each one beyond them foretells more, and gets a smaller share.
const usualStages = 3

// A meter reports the progress of work that has an unknown number of stages, so that it never runs backwards.
type meter struct {
	report func(done float64)
	given  float64
	stages int
}

// stage gives a share of what is left to the next stage, and returns the listener for that stage's own progress.
func (m *meter) stage(share float64) func(done float64) {
	if m.stages >= usualStages {
		share /= float64(m.stages)
	}
	from, length := m.given, float64((1-m.given)*share)
	m.given += length
	m.stages++
	m.report(from)
	return func(done float64) { m.report(from + float64(done*length)) }
}
