package solver_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/internal/testkit"
	"saddle/solvers/transport/internal/brute"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
	"saddle/solvers/transport/internal/solver"
)

func TestSolveAgreesWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := brute.Draw(t, 3, 3, exact.Int(1))
		s, want := solver.Solve(p, solver.Ties{}, func(float64) {}), brute.Plans(p)[0]
		got, allowed := brute.Measure(p, s.Flows)
		if !allowed || brute.Compare(got, want) != 0 || want.IsFull() != (s.Shortage == nil) {
			t.Fatalf("got %v with the shortage %v, want %v", got, s.Shortage, want)
		}
		if slices.ContainsFunc(s.Flows, func(f proof.Flow) bool { return !f.Amount.IsInt() }) {
			t.Fatalf("whole amounts gave the flows %v", s.Flows)
		}
	})
}

func TestEverySolutionIsVerified(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		unit := testkit.Rat(rapid.SampledFrom([]string{"1", "1", "1/3", "0.7", "1e19", "0.12345678901234567890123"}).Draw(t, "unit"))
		p := brute.Draw(t, 14, rapid.SampledFrom([]int{1, 4, 100}).Draw(t, "units"), unit)
		var orders *[2][]int
		if seed := rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "seed"); seed != "" {
			orders = new(lottery.Orders(seed, p.Costs.Rows, p.Costs.Cols))
		}
		if err := amounts.Verify(p.Statement(), solver.Solve(p, solver.Ties{Orders: orders}, func(float64) {})); err != nil {
			t.Fatal(err)
		}
	})
}

// tables are the costs of the benchmark, by name.
var tables = map[string]func(r *rand.Rand, n int) func(i, j int) *big.Rat{
	"uniform": func(r *rand.Rand, _ int) func(i, j int) *big.Rat {
		return func(_, _ int) *big.Rat { return exact.Int(r.IntN(1000)) }
	},
	"ties": func(r *rand.Rand, _ int) func(i, j int) *big.Rat {
		return func(_, _ int) *big.Rat { return exact.Int(r.IntN(3)) }
	},
	"distances": func(r *rand.Rand, n int) func(i, j int) *big.Rat {
		xy := make([][2]float64, 2*n)
		for k := range xy {
			xy[k] = [2]float64{r.Float64(), r.Float64()}
		}
		return func(i, j int) *big.Rat {
			return exact.Int(int(1e6 * math.Hypot(xy[i][0]-xy[n+j][0], xy[i][1]-xy[n+j][1])))
		}
	},
	"products": func(*rand.Rand, int) func(i, j int) *big.Rat {
		return func(i, j int) *big.Rat { return exact.Int(i * j) }
	},
	"decades": func(r *rand.Rand, _ int) func(i, j int) *big.Rat {
		return func(_, _ int) *big.Rat {
			return new(big.Rat).SetInt(new(big.Int).Lsh(big.NewInt(r.Int64N(2000)-1000), r.UintN(200)))
		}
	},
	"near ties": func(*rand.Rand, int) func(i, j int) *big.Rat {
		return func(i, j int) *big.Rat { return new(big.Rat).SetFloat64(float64(i)/7 + float64(j)/13) }
	},
	"floats": func(r *rand.Rand, _ int) func(i, j int) *big.Rat {
		return func(_, _ int) *big.Rat { return big.NewRat(r.Int64N(1e9), 1e9+7) }
	},
}

// balanced returns an n × n problem of a kind, whose supplies are its demands in another order.
func balanced(kind string, n int) solver.Problem {
	r := rand.New(rand.NewPCG(1, 2))
	supplies := testkit.Generated(n, 2, func(_, bound int) *big.Rat { return exact.Int(bound * (1 + r.IntN(100))) })
	p := solver.Problem{Costs: brute.Matrix(testkit.Generated(n, n, tables[kind](r, n))), Minimize: true}
	p.Amounts[proof.Rows] = brute.Matrix(supplies)
	r.Shuffle(n, func(a, b int) { supplies[a], supplies[b] = supplies[b], supplies[a] })
	p.Amounts[proof.Cols] = brute.Matrix(supplies)
	return p
}

func TestLargeTablesAreVerifiedAndProgressRises(t *testing.T) {
	for kind := range tables {
		p, shares := balanced(kind, 150), []float64{}
		s := solver.Solve(p, solver.Ties{}, func(done float64) { shares = append(shares, done) })
		if err, fast := amounts.Verify(p.Statement(), s), amounts.VerifyFast(p.Statement(), s); err != nil || fast != nil {
			t.Errorf("%s: %v, and by the scan %v", kind, err, fast)
		}
		if len(shares) == 0 || !slices.IsSorted(shares) || shares[len(shares)-1] > 1 {
			t.Errorf("%s: progress went %v", kind, shares)
		}
	}
}

func TestSparseListsWithTiesAreVerified(t *testing.T) {
	const n = 1200
	r := rand.New(rand.NewPCG(3, 4))
	for round := range 12 {
		costs := new(exact.Array)
		for k := range 3 {
			costs.Append(costs.Encode(exact.Int(round%3*k - 1)))
		}
		costs.Finalize()
		var entries []exact.Entry
		for i := range int32(n) {
			for _, j := range []int32{i, (i + 1) % n, (i + 2 + r.Int32N(n-2)) % n} {
				entries = append(entries, exact.Entry{Row: i, Col: j, Cell: r.Int32N(3)})
			}
		}
		p := solver.Problem{Costs: exact.NewList(n, n, costs, entries).Freeze(), Once: round%2 == 0, Minimize: round%4 < 2}
		for side := range p.Amounts {
			p.Amounts[side] = brute.Matrix(testkit.Generated(n, 2, func(_, bound int) *big.Rat {
				return exact.Int(bound * (1 + r.IntN(1+round/6)))
			}))
		}
		if err := amounts.Verify(p.Statement(), solver.Solve(p, solver.Ties{}, func(float64) {})); err != nil {
			t.Errorf("round %d: %v", round, err)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for kind := range tables {
		p := balanced(kind, 1000)
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				solver.Solve(p, solver.Ties{}, func(float64) {})
			}
		})
	}
}
