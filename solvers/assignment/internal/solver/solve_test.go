package solver

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

func TestLargerTablesAreProved(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	sometimes := func(odds int, text string) func(i, j int) *big.Rat {
		return func(i, j int) *big.Rat {
			if r.IntN(odds) > 0 {
				return exact.Int(i*j%97 - 40)
			}
			return testkit.Rats([]string{text})[0][0]
		}
	}
	for k, cell := range []func(i, j int) *big.Rat{
		sometimes(2, "x"), sometimes(30, "1.7976931348623157e308"), sometimes(2, "-1.7e308"), sometimes(500, "1e-300"), sometimes(3, "1/3"),
		func(i, j int) *big.Rat { return sometimes(1+min(1, 30/(j+1)), "x")(i, j) },
		func(i, j int) *big.Rat { return sometimes(1+min(1, 30/(j+1)), "1.7e308")(i, j) },
		func(i, j int) *big.Rat { return big.NewRat(1, int64(i+j+1)) },
		func(_, _ int) *big.Rat { return exact.Mul(exact.Int(r.Int64N(1e17)), exact.Power(r.IntN(60)-40)) },
	} {
		for _, size := range [][2]int{{80, 80}, {70, 110}, {110, 70}} {
			cells := make([][]*big.Rat, size[0])
			for i := range cells {
				for j := range size[1] {
					cells[i] = append(cells[i], cell(i, j))
				}
			}
			for _, minimize := range []bool{false, true} {
				table, _ := exact.NewMatrix(cells)
				p, s := proof.Problem{Table: table.Table, Minimize: minimize}, Solve(table, minimize, func(float64) {})
				if err := errors.Join(proof.Verify(p, s), proof.VerifyByScan(p, s)); err != nil {
					t.Errorf("kind %d, size %v, minimize %v: %v", k, size, minimize, err)
				}
			}
		}
	}
}
