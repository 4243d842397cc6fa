package tableau

// floats is the arithmetic of one float to an entry.
//
// A pivot adds a multiple of its edge to every column. That waits until there are several edges to add
// in one pass, which halves the traffic to memory, or until the column is needed.
type floats struct {
	height  int
	entries []float64
	edges   [delayed][]float64
	owed    [][delayed]float64 // by column: the multiple of each edge that is yet to be added
	factors []float64          // the pivot's row
	pivots  int
}

func (f *floats) reshape(height int) {
	if height == f.height {
		return
	}
	width := len(f.entries) / height
	f.height, f.owed, f.factors = height, make([][delayed]float64, width), make([]float64, width)
	for k := range f.edges {
		f.edges[k] = make([]float64, height)
	}
}

func (f *floats) column(j int) []float64 {
	column := f.entries[j*f.height:][:f.height]
	if owed := &f.owed[j]; *owed != [delayed]float64{} {
		addMultiples(column, &f.edges, owed)
		*owed = [delayed]float64{}
	}
	return column
}

func (f *floats) row(i int, buffer []float64) {
	a, b, c, d := f.edges[0][i], f.edges[1][i], f.edges[2][i], f.edges[3][i]
	for j := range f.owed {
		owed := &f.owed[j]
		buffer[j] = f.entries[j*f.height+i] + (float64(owed[0]*a) + float64(owed[1]*b) + (float64(owed[2]*c) + float64(owed[3]*d)))
	}
}

func (f *floats) pivot(leave, enter int) {
	column, slot := f.column(enter), f.pivots%delayed
	inverse := 1 / column[leave]
	f.row(leave, f.factors)
	for j, x := range f.factors {
		f.owed[j][slot] = x * -inverse
	}
	// With 1 added in the pivot's row, adding the right multiple leaves that multiple in that row.
	copy(f.edges[slot], column)
	f.edges[slot][leave]++
	for i, x := range column {
		column[i] = x * inverse
	}
	column[leave], f.owed[enter][slot] = inverse, 0
	f.pivots++
}

func (f *floats) rewrite(height int, change func(entries []float64, one float64)) {
	for j := range f.owed {
		f.column(j)
	}
	change(f.entries, 1)
	f.reshape(height)
}
