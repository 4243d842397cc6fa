package tableau

import (
	"math"
	"slices"
)

const (
	// firstJitter is about what the first round adds to the constants, so that ties do not make the method stall.
	firstJitter = 0x1p-30
	// refinement is the jitter of a round over that of the one before.
	refinement = 0x1p-45
	// leastJitter is the jitter of the last rounds, in units of noise, and lastRounds is how many of them there may be.
	leastJitter = 16
	lastRounds  = 4
	// slack is a round's tolerance over its jitter.
	slack = 1.0 / 256
	// leastSlope is in units of noise. It is about one rounding error, because a long edge often leads to a better-conditioned basis.
	leastSlope = 0x1p-12
)

// candidates is how many columns are measured afresh before each pivot. Lengths that are
// a few pivots old are good enough to say which.
const candidates = 12

// Optimize pivots from any basis to one that is optimal as far as the precision can tell.
//
// A round perturbs the constants until they are positive, and runs the primal simplex method. That leaves
// the opponent's point feasible, and the player's own about as far out as the perturbation was large. So the next
// round is the opponent's, with a smaller one. Each round thus sees finer detail than the last,
// and a basis gets only as ill-conditioned as that detail demands.
func (t *Tableau) Optimize() {
	for jitter, spare := firstJitter, lastRounds; spare > 0; jitter *= refinement {
		if jitter <= leastJitter*t.noise {
			jitter = leastJitter * t.noise
			spare--
		}
		shift := max(jitter, -t.leastConstant())
		ended := t.descend(jitter, max(t.noise, jitter*slack))
		worst := t.leastConstant()
		if !ended || -worst*t.accuracy > shift { // so ill-conditioned that rounding has taken over
			return
		}
		if worst >= -t.accuracy && (t.isLowEnough() || slices.Min(t.cost[:t.n]) >= -t.accuracy) {
			return
		}
		t.transpose()
	}
}

func (t *Tableau) leastConstant() float64 { return slices.Min(t.entries.column(t.n)[:t.m]) }

func (t *Tableau) isLowEnough() bool { return !t.dual && t.cost[t.n] < t.enough }

// descend perturbs the constants and lowers the objective. It reports whether it came to an end, which noise can prevent.
func (t *Tableau) descend(jitter, tolerance float64) (ended bool) {
	t.values = slices.Clone(t.entries.column(t.n)[:t.m])
	for i, x := range t.values {
		_, uneven := math.Modf(float64(float64(i) * math.Phi))
		t.values[i] = math.Abs(x) + float64(jitter*(1+uneven))
	}
	for range 20*min(t.m, t.n) + 200 {
		enter := t.steepestEdge(tolerance)
		if enter < 0 || t.isLowEnough() && t.leastConstant() >= -t.accuracy {
			return true
		}
		column := t.entries.column(enter)[:t.m]
		leave := t.ratioTest(column, t.noise*t.length[enter], tolerance)
		if leave < 0 {
			return false
		}
		step := max(t.values[leave], 0) / -column[leave]
		for i, x := range column {
			t.values[i] += float64(step * x)
		}
		t.values[leave] = step
		t.pivot(leave, enter)
	}
	return false
}

// steepestEdge returns a variable that lowers the objective about the most per unit of distance moved,
// or -1 if no cost is negative beyond the tolerance.
func (t *Tableau) steepestEdge(tolerance float64) int {
	var best [candidates]struct {
		column int
		slope  float64
	}
	for j, length := range t.length {
		if slope := -t.cost[j] / length; slope > best[0].slope && t.cost[j] < -tolerance {
			k := 0
			for ; k+1 < candidates && slope > best[k+1].slope; k++ {
				best[k] = best[k+1]
			}
			best[k].column, best[k].slope = j, slope
		}
	}
	enter, steepest := -1, t.noise*leastSlope
	for _, c := range best {
		if j := c.column; c.slope > 0 {
			t.length[j] = edgeLength(t.entries.column(j))
			if slope := -t.cost[j] / t.length[j]; slope > steepest {
				enter, steepest = j, slope
			}
		}
	}
	return enter
}

// ratioTest returns the basic variable with the largest pivot among those that reach zero about first, or -1.
// Others may overshoot zero a little if that allows a larger pivot (Harris, 1973).
func (t *Tableau) ratioTest(column []float64, leastPivot, overshoot float64) int {
	reach := math.Inf(1)
	for i, x := range column {
		room := float64((t.values[i]+math.Abs(t.values[i]))/2) + overshoot // max(value, 0) would be a call in WebAssembly
		if room < reach*-x && x < -leastPivot {
			reach = room / -x
		}
	}
	leave, pivot := -1, -leastPivot
	for i, x := range column {
		if x < pivot && t.values[i]/-x <= reach {
			leave, pivot = i, x
		}
	}
	return leave
}
