package solver

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

func TestLongListsAreProved(t *testing.T) {
	const n = 400
	r := rand.New(rand.NewPCG(5, 6))
	options := map[string]func(i, m int) []int{
		"random":  func(i, m int) []int { return []int{i, r.IntN(m), r.IntN(m), r.IntN(m)} },
		"crowded": func(_, m int) []int { return []int{r.IntN(m), r.IntN(m)} },
		"cycle":   func(i, m int) []int { return []int{i, (i + 1) % m} },
		"grid":    func(i, m int) []int { return []int{i, (i + 1) % m, (i + m - 1) % m, (i + 20) % m, (i + m - 20) % m} },
		"popular": func(i, _ int) []int { return []int{i, r.IntN(3), r.IntN(30)} },
	}
	awkward := testkit.Rats([]string{"1.7e308", "-1.7e308", "1e-300", "1", "2", "3", "4"})[0]
	costs := []func(i, j int) *big.Rat{
		func(_, _ int) *big.Rat { return exact.Int(r.IntN(3)) },
		func(i, j int) *big.Rat { return exact.Int(i * j) },
		func(_, _ int) *big.Rat { return big.NewRat(r.Int64N(200)-100, 1+r.Int64N(60)) },
		func(_, _ int) *big.Rat { return exact.Mul(exact.Int(r.Int64N(1e17)), exact.Power(r.IntN(40)-30)) },
		func(_, _ int) *big.Rat { return awkward[r.IntN(len(awkward))] },
	}
	for _, name := range []string{"random", "crowded", "cycle", "grid", "popular"} {
		for kind, cost := range costs {
			for _, size := range [][2]int{{n, n}, {n, n + 1}, {2 * n, n}} {
				cells, entries := exact.NewArray(0), []exact.Entry{}
				for i := range n {
					seen := map[int]bool{}
					for _, j := range options[name](i, max(size[0], size[1])) {
						e := exact.Entry{Row: int32(i), Col: int32(j), Cell: int32(cells.Len())}
						if size[0] > size[1] {
							e.Row, e.Col = e.Col, e.Row
						}
						if !seen[j] {
							seen[j], entries = true, append(entries, e)
							cells.Append(cells.Encode(cost(i, j)))
						}
					}
				}
				cells.Finalize()
				list, minimize := exact.NewList(size[0], size[1], cells, entries).Freeze(), r.IntN(2) == 0
				s := Solve(list, minimize, func(float64) {})
				if err := proof.Verify(proof.Problem{Table: list.Table, Minimize: minimize}, s); err != nil {
					t.Errorf("%s, kind %d, size %v, minimize %v: %v", name, kind, size, minimize, err)
				}
			}
		}
	}
}
