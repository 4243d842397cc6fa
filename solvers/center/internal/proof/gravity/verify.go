// Package gravity verifies the centre whose total weighted squared distance is least.
package gravity

import (
	"errors"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/wide"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// From a place c the total is Σ w·|p|² − 2c·Σ w·p + |c|²·Σ w, which is least where Σ w·(p − c) = 0.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error {
	var m moments
	for k := range p.Points.Rows {
		m.add(p, k)
	}
	return m.verify(s, true)
}

// VerifyByScan gives the verdict of Verify, but adds up short decimals in machine words.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return byScan(p).verify(s, true) }

// VerifyPrice reports why s.Cost is not what s.Center costs, or nil if it is.
func VerifyPrice(p proof.Problem, s proof.Solution) error { return byScan(p).verify(s, false) }

// moments holds Σ w, Σ w·x and Σ w·y, and Σ w·|p|².
type moments struct {
	weight, square big.Rat
	first          [2]big.Rat
}

func (m *moments) add(p proof.Problem, k int) {
	m.weight.Add(&m.weight, p.Weight(k))
	for axis := range m.first {
		x := p.Points.At(k, axis)
		term := new(big.Rat).Mul(x, p.Weight(k))
		m.first[axis].Add(&m.first[axis], term)
		m.square.Add(&m.square, term.Mul(term, x))
	}
}

func (m *moments) verify(s proof.Solution, isBest bool) error {
	total := new(big.Rat).Set(&m.square)
	for axis, c := range []*big.Rat{s.Center.X, s.Center.Y} {
		pull := new(big.Rat).Sub(&m.first[axis], new(big.Rat).Mul(c, &m.weight))
		if isBest && pull.Sign() != 0 {
			return errors.New("the pulls do not balance")
		}
		total.Sub(total, pull.Add(pull, &m.first[axis]).Mul(pull, c))
	}
	if total.Cmp(s.Cost) != 0 {
		return errors.New("the squares do not add up to the total")
	}
	return nil
}

// places bounds the decimal places of a short decimal.
const places = 20

// byScan keeps a sum for each number of places. A word is cut into a high and a low half, so that their products are words.
func byScan(p proof.Problem) *moments {
	const half = 31
	m, sums := new(moments), new([3 * places]struct {
		weight wide.Sum
		first  [2]wide.Sum
		square [3]wide.Sum
	})
	isShort := func(c plain.Cell) bool { return uint16(-c.Form) < places && uint64(c.Word+1<<61) < 1<<62 }
	for k := range p.Points.Rows {
		w, cells := plain.Cell{Word: 1}, [2]plain.Cell{p.Points.Cell(2 * k), p.Points.Cell(2*k + 1)}
		if p.Weights.Rows > 0 {
			w = p.Weights.Cell(k)
		}
		if !isShort(w) || w.Word < 0 || !isShort(cells[0]) || !isShort(cells[1]) {
			m.add(p, k)
			continue
		}
		sums[-w.Form].weight.Add(w.Word, 1)
		for axis, c := range cells {
			sums[-w.Form-c.Form].first[axis].Add(w.Word, c.Word)
			size, square := max(c.Word, -c.Word), &sums[-w.Form-2*c.Form].square
			high, low := size>>half, size&(1<<half-1)
			square[0].Add(w.Word, low*low)
			if high != 0 {
				square[1].Add(w.Word, 2*high*low)
				square[2].Add(w.Word, high*high)
			}
		}
	}
	for n := range sums {
		m.weight.Add(&m.weight, sums[n].weight.Over(n))
		for axis := range m.first {
			m.first[axis].Add(&m.first[axis], sums[n].first[axis].Over(n))
		}
		for k := range sums[n].square {
			part := sums[n].square[k].Over(n)
			m.square.Add(&m.square, part.Mul(part, big.NewRat(1<<(half*k), 1)))
		}
	}
	return m
}
