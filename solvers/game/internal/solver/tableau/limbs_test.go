package tableau

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// pivotExactly is the plain pivot, on a list of columns.
func pivotExactly(columns [][]*big.Rat, leave, enter int) {
	edge := columns[enter]
	inverse := new(big.Rat).Inv(edge[leave])
	for j, column := range columns {
		if j == enter {
			continue
		}
		factor := new(big.Rat).Mul(column[leave], inverse)
		for i, x := range column {
			x.Sub(x, new(big.Rat).Mul(factor, edge[i]))
		}
		column[leave].Neg(factor)
	}
	for _, x := range edge {
		x.Mul(x, inverse)
	}
	edge[leave] = inverse
}

// The table has rank 1 but for a part in 2^80, so that all but the first pivot work on digits that floats would lose.
func TestLimbsPivotAsFractionsDo(t *testing.T) {
	const m, n, point = 9, 7, 14
	r := rand.New(rand.NewPCG(1, 2))
	one, columns := new(big.Int).Lsh(big.NewInt(1), point*LimbBits), make([][]*big.Rat, n)
	l := newLimbs(m, n, point, func(i, j int) *big.Int {
		x := new(big.Int).Lsh(big.NewInt(int64((2*i-7)*(2*j-5))), 100)
		x.Add(x, big.NewInt(r.Int64N(1<<20))).Lsh(x, point*LimbBits-100)
		columns[j] = append(columns[j], new(big.Rat).SetFrac(x, one))
		return x
	})
	row := make([]float64, n+1)
	for step := range 30 {
		leave, enter := r.IntN(m), r.IntN(n)
		l.pivot(leave, enter)
		pivotExactly(columns, leave, enter)
		l.row(leave, row)
		for j, column := range columns {
			if j != enter && step%delayed != 0 {
				continue
			}
			got := l.column(j)
			for i, x := range column {
				if want, _ := x.Float64(); math.Abs(got[i]/want-1) > 1e-14 || i == leave && math.Abs(row[j]/want-1) > 1e-14 {
					t.Fatalf("after pivot %d, entry %d of column %d is %v, not %v", step, i, j, got[i], want)
				}
			}
		}
	}
}
