package packed

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"saddle/solvers/internal/exact"
)

func TestAFloatIsItsShortestDecimal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		// Floats of few bits make ties, and the neighbours of a short decimal lie at the ends of its interval.
		fewBits := math.Ldexp(float64(1+random.Uint64()>>(11+random.IntN(53))), random.IntN(120)-90)
		short := float64(1+random.IntN(1000)) * math.Pow10(random.IntN(30)-12)
		full := math.Ldexp(1+random.Float64(), random.IntN(100)-40)
		for _, x := range []float64{fewBits, -full, short, math.Nextafter(short, 0), math.Nextafter(short, math.Inf(1))} {
			cells := exact.NewArray(1)
			cells.Append(asPrinted(x))
			got := exact.Table{Rows: 1, Cols: 1, Cells: cells}.At(0, 0)
			if want := exact.Parse(strconv.FormatFloat(x, 'f', -1, 64)); got.Cmp(want) != 0 {
				t.Fatalf("%v is read as %s", x, got.FloatString(40))
			}
		}
	}
}
