package ground

import (
	"math"
	"math/rand"
	"testing"
)

func apart(p Plane, a, b [2]float64) (metres, bound float64) {
	from, one := p.Project(a)
	to, other := p.Project(b)
	return math.Hypot(from[0]-to[0], from[1]-to[1]), 1/min(one, other) - 1
}

func TestKnownLengthsAreWithinTheBound(t *testing.T) {
	for name, c := range map[string]struct {
		a, b   [2]float64
		metres float64
	}{
		"a degree of the equator, over the 180th meridian": {[2]float64{179.5, 0}, [2]float64{-179.5, 0}, 111319.491},
		"ten degrees of the equator":                       {[2]float64{20, 0}, [2]float64{30, 0}, 1113194.908},
		"a degree of a meridian at the equator":            {[2]float64{9, 0}, [2]float64{9, 1}, 110574.389},
		"a degree of a meridian over the pole":             {[2]float64{10, 89.5}, [2]float64{-170, 89.5}, 111693.951},
	} {
		got, bound := apart(Among(2, func(k int) [2]float64 { return [2][2]float64{c.a, c.b}[k] }), c.a, c.b)
		if got > c.metres || got*(1+bound) < c.metres || bound > 0.004 {
			t.Errorf("%s: %f, and up to %f more", name, got, got*bound)
		}
	}
}

func TestLiftUndoesProject(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 1000 {
		middle := [2]float64{360*random.Float64() - 180, 160*random.Float64() - 80}
		p, at := Among(1, func(int) [2]float64 { return middle }), [2]float64{middle[0] + 9*random.Float64(), middle[1] - 9*random.Float64()}
		metres, _ := p.Project(at)
		if back := p.Lift(metres); math.Hypot(math.Remainder(back[0]-at[0], 360), back[1]-at[1]) > 1e-9 {
			t.Fatalf("%v comes back as %v", at, back)
		}
	}
}
