// Package weber verifies the centre whose total weighted straight distance is least, between two bounds.
package weber

import (
	"errors"
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/proofkit/wide"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Round the points and the centre down to a fine lattice, which moves each by less than 2 of its units. The upper bound is
// the cost of the centre, with every root rounded up.
//
// Give each point a vector u no longer than 1. It is a guess, which points from the place of balance to the point.
// From any place c the total is at least Σ w·u·(p − c). That differs between c and the centre by r = Σ w·u times the way
// between them, and no better place is farther from the centre than twice its cost over Σ w.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error { return verify(p, s, false) }

// VerifyByScan gives the verdict of Verify, but works on short decimals in machine words.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, true) }

// length is that of a vector u of 1.
const lengthBits, length = 40, 1 << 40

// The sums over the points, each of a term times the weight.
const (
	ones      = iota
	distances // from the centre, rounded up
	pullsX    // times length
	pullsY
	reaches // u·(p − centre), rounded down
	sumCount
)

// A lattice has the centre for its origin.
type lattice struct {
	exponent int
	origin   [2]*big.Int
	// The place of balance is a point of the lattice, and a little more.
	anchor [2]*big.Int
	offset [2]float64
	sums   [sumCount]big.Rat
}

func verify(p proof.Problem, s proof.Solution, isByScan bool) error {
	l, err := measure(p, s, isByScan)
	if l == nil {
		return err
	}
	weight, cost := &l.sums[ones], &l.sums[distances]
	loss := new(big.Rat).Add(new(big.Rat).Abs(&l.sums[pullsX]), new(big.Rat).Abs(&l.sums[pullsY]))
	loss.Mul(loss, cost).Quo(loss, weight).Mul(loss, big.NewRat(2, length))
	return l.holds(s, loss.Sub(&l.sums[reaches], loss))
}

// VerifyPrice reports why the bounds of s do not hold what s.Center costs, or nil if they do.
func VerifyPrice(p proof.Problem, s proof.Solution) error {
	s.Balance = s.Center
	l, err := measure(p, s, true)
	if l == nil {
		return err
	}
	return l.holds(s, &l.sums[reaches])
}

// holds checks a solution's bounds against the lattice's upper bound and a lower one, less what the rounding may have changed.
func (l *lattice) holds(s proof.Solution, low *big.Rat) error {
	slack := new(big.Rat).Mul(&l.sums[ones], big.NewRat(2, 1))
	if l.inUnits(s.High).Cmp(new(big.Rat).Add(&l.sums[distances], slack)) < 0 {
		return errors.New("the centre costs more than the upper bound")
	}
	if l.inUnits(s.Low).Cmp(slack.Sub(low, slack)) > 0 {
		return errors.New("the pulls do not prove the lower bound")
	}
	return nil
}

// measure adds up the sums. It returns no lattice for a cost of 0, which it checks by itself.
func measure(p proof.Problem, s proof.Solution, isByScan bool) (*lattice, error) {
	const mostExponent = 2000
	if err := s.VerifyBounds(); err != nil {
		return nil, err
	}
	if s.High.Sign() == 0 {
		return nil, verifyAllAt(p, s.Center)
	}
	if s.Balance.X == nil || max(s.Exponent, -s.Exponent) > mostExponent {
		return nil, errors.New("the lattice is not given")
	}
	l := &lattice{exponent: s.Exponent}
	for axis, pair := range [2][2]*big.Rat{{s.Center.X, s.Balance.X}, {s.Center.Y, s.Balance.Y}} {
		// The nearest point of the lattice leaves the most digits for the offset.
		balance := l.inUnits(pair[1])
		nearest := floor(new(big.Rat).Add(balance, big.NewRat(1, 2)))
		l.origin[axis] = floor(l.inUnits(pair[0]))
		l.offset[axis], _ = balance.Sub(balance, new(big.Rat).SetInt(nearest)).Float64()
		l.anchor[axis] = nearest.Sub(nearest, l.origin[axis])
	}
	if isByScan {
		l.scan(p)
	}
	for k := 0; k < p.Points.Rows && !isByScan; k++ {
		l.add(p, k)
	}
	if l.sums[ones].Sign() == 0 {
		return nil, errors.New("no point has a weight")
	}
	return l, nil
}

// verifyAllAt checks that every point with a weight is at a place. One that is written as the last was needs no second look.
func verifyAllAt(p proof.Problem, at proof.Point) error {
	for k, last := 0, -1; k < p.Points.Rows; k++ {
		switch {
		case last >= 0 && p.Points.Cell(2*k) == p.Points.Cell(2*last) && p.Points.Cell(2*k+1) == p.Points.Cell(2*last+1):
		case p.Point(k).X.Cmp(at.X) == 0 && p.Point(k).Y.Cmp(at.Y) == 0:
			last = k
		case p.Weight(k).Sign() != 0:
			return errors.New("a point is not at the centre")
		}
	}
	return nil
}

func floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }

func (l *lattice) inUnits(x *big.Rat) *big.Rat {
	power := new(big.Rat).SetInt(wide.Pow10(max(l.exponent, -l.exponent)))
	if l.exponent > 0 {
		power.Inv(power)
	}
	return power.Mul(power, x)
}

// guess returns a vector along a way. It shrinks for a point within a few units, which may so pull any way that it must.
func (l *lattice) guess(x, y float64) (ux, uy int64) {
	x, y = x-l.offset[0], y-l.offset[1]
	scale := (length - 1) / math.Sqrt(x*x+y*y+1)
	return int64(x * scale), int64(y * scale)
}

func (l *lattice) add(p proof.Problem, k int) {
	var way, far [2]*big.Int
	for axis := range way {
		way[axis] = floor(l.inUnits(p.Points.At(k, axis)))
		far[axis] = new(big.Int).Sub(way[axis].Sub(way[axis], l.origin[axis]), l.anchor[axis])
	}
	shift := uint(max(0, far[0].BitLen()-200, far[1].BitLen()-200))
	x, _ := far[0].Rsh(far[0], shift).Float64()
	y, _ := far[1].Rsh(far[1], shift).Float64()
	ux, uy := l.guess(x, y)
	u := [2]*big.Int{big.NewInt(ux), big.NewInt(uy)}
	dot := func(a, b [2]*big.Int) *big.Int {
		z := new(big.Int).Mul(a[0], b[0])
		return z.Add(z, new(big.Int).Mul(a[1], b[1]))
	}
	one, full := big.NewInt(1), [2]*big.Int{big.NewInt(length), new(big.Int)}
	if dot(u, u).Cmp(dot(full, full)) > 0 {
		u = [2]*big.Int{full[1], full[1]}
	}
	distance, reach := new(big.Int).Sqrt(dot(way, way)), dot(u, way)
	for sum, term := range [sumCount]*big.Int{one, distance.Add(distance, one), u[0], u[1], reach.Div(reach, full[0])} {
		weighted := new(big.Rat).SetInt(term)
		l.sums[sum].Add(&l.sums[sum], weighted.Mul(weighted, p.Weight(k)))
	}
}
