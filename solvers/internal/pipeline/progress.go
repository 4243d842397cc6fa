package pipeline

import "saddle/solvers/internal/api"

// forwardOnly keeps the share of a phase from falling, as it would where a part starts again or several share the phase.
// It passes on every report, since each shows that the work goes on.
func forwardOnly(progress api.Progress) api.Progress {
	current, most := "", 0.0
	return func(phase string, done float64) {
		if phase != current {
			current, most = phase, 0
		}
		if done > most {
			most = min(done, 1)
		}
		progress.Report(phase, most)
	}
}
