package polytope

import "slices"

// A Status is what is known of a label on a face.
type Status int8

// The statuses. A label that is Open is loose somewhere on the face, and may yet turn out to be never tight.
const (
	Open Status = iota
	AlwaysTight
	NeverTight
)

// Classify sets the status of each label that is always tight, and of those whose rows show that they never are.
// It takes both kinds out of the dictionary. It also sets the slack of each other label at the vertex, roughly.
func (f *Face) Classify(status []Status, slack []float64) {
	f.fixEqualities(status)
	for _, label := range f.free {
		slack[label] = 0
	}
	for row, label := range slices.Backward(f.basic) {
		slack[label] = f.table.estimate(row, 0)
		if f.table.sign(row, 0) > 0 && f.leastLabel(row, -1) < 0 {
			status[label] = NeverTight
			f.forget(row)
		}
	}
}

// fixEqualities finds the labels that the others force to be tight. Some sum of their slacks is 0, and
// those of the columns are independent, so it is enough to try the rows that are tight at a degenerate vertex.
func (f *Face) fixEqualities(status []Status) {
	var loosened []int
	for row := 0; row < len(f.basic); row++ {
		label := f.basic[row]
		if f.table.sign(row, 0) > 0 || slices.Contains(loosened, label) {
			continue
		}
		if f.loosen(row) {
			loosened = append(loosened, label)
		} else {
			for col := f.leastLabel(row, -1); col > 0; col = f.leastLabel(row, -1) {
				status[f.free[col-1]] = AlwaysTight
				f.fix(col)
			}
			status[label] = AlwaysTight
			f.forget(row)
		}
		row = -1 // the rows have changed
	}
}

// loosen goes to a vertex at which the slack of a row is positive, and reports whether there is one.
// If there is none, the row is left with no positive entry.
func (f *Face) loosen(row int) bool {
	for f.table.sign(row, 0) == 0 {
		col := f.leastLabel(row, 1)
		if col < 0 {
			return false
		}
		f.pivot(f.blocking(col, func(a, b int) bool { return f.basic[a] < f.basic[b] }), col)
	}
	return true
}
