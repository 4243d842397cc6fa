package proof

import (
	"encoding/binary"
	"iter"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit"
)

// VerifyFast is Verify up to the contest's size, and VerifyByScan beyond it.
func VerifyFast(p Problem, s Solution) error {
	if p.Table.Len() <= proofkit.PlainUpTo {
		return Verify(p, s)
	}
	return VerifyByScan(p, s)
}

// VerifyByScan gives the verdict of Verify, but spares math/big the replies that surely do no better than the value.
//
// Most replies reach the value exactly, so no estimate can pass them. The scan does the long multiplication
// itself, in words, for payoffs that are short decimals. That is several times as fast in WebAssembly.
func VerifyByScan(p Problem, s Solution) error { return verify(p, s, doubtfulReplies) }

const (
	// digitBits is the length of a digit of a long number.
	digitBits = 32
	// maxLoad bounds the sum of the sizes of a reply's payoffs, so that their products with digits add up to under 2^62.
	maxLoad = 1 << 30
	// maxPlaces is the most decimal places that the scan moves the point by.
	maxPlaces = 6
)

// doubtfulReplies yields every reply that breaks the guarantee, and every one with a payoff that is no short decimal.
func doubtfulReplies(g guarantee) iter.Seq[int] {
	return func(yield func(int) bool) {
		s := newScan(g)
		for i := range g.replies {
			if passed := s.load(i) && s.holds(); !passed && !yield(i) {
				return
			}
		}
	}
}

// A scan holds a guarantee as Σ weight·payoff ≤ limit, in integers: payoffs and limit are times ±10^places.
type scan struct {
	guarantee
	places  int
	payoffs []int64   // of one reply, by place in the support
	digits  [][]int64 // digits[t] holds digit t of each weight, counted from the lowest
	limit   []int64   // its digits
}

func newScan(g guarantee) *scan {
	s := &scan{guarantee: g, payoffs: make([]int64, len(g.support))}
	for k := range g.table.Forms().Len() {
		if places := -int(g.table.Cell(k).Form); places <= maxPlaces {
			s.places = max(s.places, places)
		}
	}
	limit := big.NewInt(int64(g.better) * int64(math.Pow10(s.places)))
	limit.Mul(limit, g.bound.Num()).Div(limit, g.bound.Denom())

	bits := max(limit.BitLen(), slices.MaxFunc(g.weights, (*big.Int).Cmp).BitLen())
	s.digits = make([][]int64, bits/digitBits+1)
	for _, weight := range g.weights {
		for t, digit := range split(weight, len(s.digits)) {
			s.digits[t] = append(s.digits[t], digit)
		}
	}
	s.limit = split(limit, len(s.digits))
	return s
}

// split returns n digits of x, which must be enough. They all have the sign of x.
func split(x *big.Int, n int) []int64 {
	bytes, digits := x.FillBytes(make([]byte, n*digitBits/8)), make([]int64, n)
	for t := range digits {
		digits[t] = int64(x.Sign()) * int64(binary.BigEndian.Uint32(bytes[(n-1-t)*digitBits/8:]))
	}
	return digits
}

// load takes a reply's payoffs, and reports whether they are all small integers once the point is moved.
//
//go:noinline
func (s *scan) load(reply int) bool {
	most := int64(maxLoad / len(s.support))
	for place, k := range s.support {
		cell := s.table.Cell(reply*s.replyStride + k*s.stride)
		x, shift := cell.Word, int(cell.Form)+s.places
		if cell.Form >= plain.Fraction || shift < 0 {
			return false
		}
		for ; shift > 0 && -most <= x && x <= most; shift-- {
			x *= 10
		}
		if x < -most || x > most {
			return false
		}
		s.payoffs[place] = int64(s.better) * x
	}
	return true
}

// holds subtracts Σ weight·payoff from the limit, a digit at a time, and reports whether that leaves nothing to borrow.
func (s *scan) holds() bool {
	var carry int64
	for t, digits := range s.digits {
		carry = (carry + s.limit[t] - dot(digits, s.payoffs)) >> digitBits
	}
	return carry >= 0
}

// dot takes eight products to a jump, because jumps are dear in Go's WebAssembly.
//
//go:noinline
func dot(a, b []int64) (sum int64) {
	k := 0
	for ; k+8 <= len(a); k += 8 {
		x, y := a[k:k+8], b[k:k+8]
		sum += x[0]*y[0] + x[1]*y[1] + x[2]*y[2] + x[3]*y[3] + x[4]*y[4] + x[5]*y[5] + x[6]*y[6] + x[7]*y[7]
	}
	for ; k < len(a); k++ {
		sum += a[k] * b[k]
	}
	return sum
}
