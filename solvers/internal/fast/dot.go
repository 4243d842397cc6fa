package fast

import (
	"encoding/binary"
	"math/big"

	"saddle/solvers/internal/exact"
)

// Weights are long integers, prepared for weighted sums of a matrix's rows or columns.
//
// WebAssembly has no double-width multiplication, so math/big is slow there. Here a weight is cut into
// 32-bit limbs, and a small cell times a limb is added up in a machine word, with the carries left for later.
type Weights struct {
	matrix  exact.Matrix
	fixed   *FixedPoint
	scale   *big.Int
	weights []*big.Int
	used    []int     // the weights that are not zero
	limbs   [][]int64 // by place in used, lowest first, with the weight's sign
	sums    []int64
}

// maxLoad bounds the total size of the cells whose products wait in the sums, so that these cannot overflow.
const maxLoad = 1 << 30

// NewWeights prepares sums of the cells of a matrix. It keeps the integers.
func NewWeights(m exact.Matrix, weights []*big.Int) *Weights {
	w := &Weights{matrix: m, weights: weights, scale: exact.Pow10(0)}
	if m.Denominator().BitLen() <= 20 {
		w.scale = m.Denominator()
	}
	w.fixed = NewFixedPoint(m, new(big.Rat).SetInt(w.scale))
	length := 0
	for k, weight := range weights {
		if weight.Sign() != 0 {
			w.used, length = append(w.used, k), max(length, (weight.BitLen()+127)/128*4)
		}
	}
	w.sums = make([]int64, length)
	for _, k := range w.used {
		bytes, limbs := weights[k].FillBytes(make([]byte, 4*length)), make([]int64, length)
		for t := range limbs {
			limbs[t] = int64(weights[k].Sign()) * int64(binary.BigEndian.Uint32(bytes[4*(length-1-t):]))
		}
		w.limbs = append(w.limbs, limbs)
	}
	return w
}

// Dot returns the sum of weight k times cell from + k·stride, as a fraction that need not be in lowest terms.
// Cells whose weight is zero are not looked at; no other may be missing.
func (w *Weights) Dot(from, stride int) (num, den *big.Int) {
	var awkward []int
	num, den = new(big.Int), w.scale
	load := int64(0)
	for place, k := range w.used {
		cell, isExact := w.fixed.Floor(from + k*stride)
		size := max(cell, -cell)
		if !isExact || size > maxLoad/16 {
			awkward = append(awkward, k)
			continue
		}
		load += size
		if load > maxLoad {
			num, load = w.drain(num), size
		}
		if cell != 0 {
			addTimes(w.sums, w.limbs[place], cell)
		}
	}
	w.drain(num)

	cell, term, factor, rest := new(big.Int), new(big.Int), new(big.Int), new(big.Int)
	for _, k := range awkward {
		if d := w.matrix.Ratio(cell, from+k*stride); d != den {
			factor.QuoRem(den, d, rest)
			if rest.Sign() != 0 {
				common := exact.LCM(den, d)
				num.Mul(num, factor.Quo(common, den))
				den = common
				factor.Quo(den, d)
			}
			cell.Mul(cell, factor)
		}
		num.Add(num, term.Mul(w.weights[k], cell))
	}
	return num, den
}

// drain does the carries, adds the sums to z and clears them.
func (w *Weights) drain(z *big.Int) *big.Int {
	bytes, carry := make([]byte, 4*len(w.sums)), int64(0)
	for t, sum := range w.sums {
		sum += carry
		binary.BigEndian.PutUint32(bytes[len(bytes)-4*(t+1):], uint32(sum))
		w.sums[t], carry = 0, sum>>32
	}
	top := big.NewInt(carry)
	return z.Add(z, top.Add(top.Lsh(top, uint(8*len(bytes))), new(big.Int).SetBytes(bytes)))
}

// addTimes adds factor·limbs to the sums, whose length is a multiple of 4.
//
//go:noinline
func addTimes(sums, limbs []int64, factor int64) {
	limbs = limbs[:len(sums)]
	for t := 0; t+4 <= len(sums); t += 4 {
		s, l := (*[4]int64)(sums[t:t+4]), (*[4]int64)(limbs[t:t+4])
		s[0], s[1], s[2], s[3] = s[0]+factor*l[0], s[1]+factor*l[1], s[2]+factor*l[2], s[3]+factor*l[3]
	}
}
