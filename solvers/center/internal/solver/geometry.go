package solver

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Point is a place in the plane, or the way from one to another.
type Point = proof.Point

// Rotate returns a point's u = x + y and v = x − y.
func Rotate(a Point) [2]*big.Rat { return [2]*big.Rat{exact.Add(a.X, a.Y), exact.Sub(a.X, a.Y)} }

// unrotate returns the point with the given u and v.
func unrotate(u, v *big.Rat) Point { return Point{X: half(exact.Add(u, v)), Y: half(exact.Sub(u, v))} }

// Distance returns the Manhattan distance.
func Distance(a, b Point) *big.Rat {
	return exact.Add(exact.Abs(exact.Sub(a.X, b.X)), exact.Abs(exact.Sub(a.Y, b.Y)))
}

// SquaredDistance returns the square of the straight distance.
func SquaredDistance(a, b Point) *big.Rat { return dot(minus(a, b), minus(a, b)) }

func minus(a, b Point) Point { return Point{X: exact.Sub(a.X, b.X), Y: exact.Sub(a.Y, b.Y)} }

func scaled(a Point, by *big.Rat) Point { return Point{X: exact.Mul(a.X, by), Y: exact.Mul(a.Y, by)} }

func dot(a, b Point) *big.Rat { return exact.Add(exact.Mul(a.X, b.X), exact.Mul(a.Y, b.Y)) }

func half(x *big.Rat) *big.Rat { return exact.Mul(x, big.NewRat(1, 2)) }

func whole(n *big.Int) *big.Rat { return new(big.Rat).SetInt(n) }

// A run is count integers, a step apart from the first on.
type run struct {
	first, count *big.Int
	step         int64
}

// runWithin returns the integers from low to high that leave a given remainder, for a step of 1 or 2.
func runWithin(low, high *big.Rat, step int64, remainder uint) run {
	first := exact.Ceil(low)
	if step == 2 && first.Bit(0) != remainder {
		first.Add(first, big.NewInt(1))
	}
	count := new(big.Int).Sub(exact.Floor(high), first)
	count.Add(count.Div(count, big.NewInt(step)), big.NewInt(1))
	if count.Sign() < 0 {
		count.SetInt64(0)
	}
	return run{first, count, step}
}

// some returns the first integers of a run.
func (r run) some(most int) (numbers []*big.Rat) {
	for k := int64(0); k < int64(most) && r.count.Cmp(big.NewInt(k)) > 0; k++ {
		numbers = append(numbers, exact.Add(whole(r.first), exact.Int(k*r.step)))
	}
	return numbers
}

// regionOf returns the box from low to high along two axes, which place turns into points.
// On the grid, its cells are the pairs from each two runs.
func regionOf(low, high [2]*big.Rat, place func(a, b *big.Rat) Point, lattices ...[2]run) Region {
	r := Region{Corners: [4]Point{place(low[0], low[1]), place(low[0], high[1]), place(high[0], high[1]), place(high[0], low[1])}}
	if lattices == nil {
		return r
	}
	r.Count = new(big.Int)
	for _, runs := range lattices {
		r.Count.Add(r.Count, new(big.Int).Mul(runs[0].count, runs[1].count))
	}
	r.Cells = func(most int) (cells []Point) {
		for _, runs := range lattices {
			for _, a := range runs[0].some(most) {
				for _, b := range runs[1].some(most - len(cells)) {
					cells = append(cells, place(a, b))
				}
			}
		}
		return cells
	}
	return r
}

func pointAt(x, y *big.Rat) Point { return Point{X: x, Y: y} }

// Root returns the root of x, and whether it is exact. If not, it is right to more than the given digits.
func Root(x *big.Rat, digits int) (root *big.Rat, isExact bool) {
	// The root of p/q is that of p·q, over q.
	square := new(big.Int).Mul(x.Num(), x.Denom())
	z := new(big.Int).Sqrt(square)
	if new(big.Int).Mul(z, z).Cmp(square) == 0 {
		return new(big.Rat).SetFrac(z, x.Denom()), true
	}
	// A last bit of 1 keeps the root from looking like a short decimal.
	bits := uint(4*digits + 4)
	z.Sqrt(square.Lsh(square, 2*bits)).SetBit(z, 0, 1)
	return new(big.Rat).SetFrac(z, new(big.Int).Lsh(x.Denom(), bits)), false
}
