package solver

import (
	"math"
	"math/big"
	"math/rand"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/gravity"
	"saddle/solvers/center/internal/proof/radius"
	"saddle/solvers/center/internal/proof/weber"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/testkit"
)

type verifier = func(proof.Problem, proof.Solution) error

// straightCases lists each case with its verifiers, and with what a point costs at a distance.
var straightCases = map[string]struct {
	newCase               func(Problem) Case
	verify, byScan, price verifier
	isTotal               bool
	power                 float64
}{
	"gravity": {NewGravity, gravity.Verify, gravity.VerifyByScan, gravity.VerifyPrice, true, 2},
	"weber":   {NewWeber, weber.Verify, weber.VerifyByScan, weber.VerifyPrice, true, 1},
	"radius":  {NewRadius, radius.Verify, radius.VerifyByScan, radius.VerifyPrice, false, 1},
	"squares": {NewRadius, radius.Verify, radius.VerifyByScan, radius.VerifyPrice, false, 2},
}

func straightProblem(name string, points, weights [][]*big.Rat) Problem {
	p := Problem{SquaresWeights: name == "radius"}
	p.Points, _ = exact.NewMatrix(points)
	p.Weights, _ = exact.NewMatrix(weights)
	return p
}

// drawSites draws points that are often repeated or in a line, with weights that are often lopsided.
func drawSites(t *rapid.T, name string, numbers, weights *rapid.Generator[*big.Rat]) Problem {
	n, slope := rapid.IntRange(1, 9).Draw(t, "n"), rapid.SampledFrom([]*big.Rat{nil, nil, new(big.Rat), big.NewRat(-2, 3)}).Draw(t, "slope")
	points := testkit.Generated(n, 2, func(int, int) *big.Rat { return numbers.Draw(t, "coordinate") })
	for k := 0; slope != nil && k < n; k++ {
		points[k][1] = exact.Mul(slope, points[k][0])
	}
	table := testkit.Generated(n, 1, func(int, int) *big.Rat { return exact.Abs(weights.Draw(t, "weight")) })
	if table[0][0].Sign() == 0 {
		table[0][0] = exact.Int(1)
	}
	return straightProblem(name, points, table)
}

// search returns the least of a convex function of a place within ±20, by one ternary search inside another.
func search(cost func(x, y float64) float64) float64 {
	least := func(f func(float64) float64) float64 {
		low, high := -20.0, 20.0
		for range 80 {
			if a, b := (2*low+high)/3, (low+2*high)/3; f(a) < f(b) {
				high = b
			} else {
				low = a
			}
		}
		return f(low)
	}
	return least(func(x float64) float64 { return least(func(y float64) float64 { return cost(x, y) }) })
}

func TestStraightCasesAgreeWithASearch(t *testing.T) {
	smallNumbers := rapid.Map(rapid.Int64Range(-12, 12), exact.Int)
	for name, c := range straightCases {
		testkit.Check(t, func(t *rapid.T) {
			p := drawSites(t, name, smallNumbers, smallNumbers)
			sites := sitesOf(p).list
			want := search(func(x, y float64) (cost float64) {
				for _, s := range sites {
					own := (s.x-x)*(s.x-x) + (s.y-y)*(s.y-y)
					if c.power == 1 {
						own = math.Sqrt(own)
					}
					if c.isTotal {
						cost += s.weight * own
					} else {
						cost = max(cost, s.weight*own)
					}
				}
				return cost
			})
			if got := exact.Float(c.newCase(p).Solve().Cost); math.Abs(got-want) > 1e-7*(1+want) {
				t.Fatalf("%s: got %v, want %v", name, got, want)
			}
		})
	}
}

func TestStraightCasesAreProvedForAnyNumbersAndDamageIsRefused(t *testing.T) {
	for name, c := range straightCases {
		testkit.Check(t, func(t *rapid.T) {
			numbers := testkit.Numbers(t)
			p := drawSites(t, name, numbers, testkit.Numbers(t))
			pricer, at := c.newCase(p), pointAt(numbers.Draw(t, "x"), numbers.Draw(t, "y"))
			s, quote := pricer.Solve(), pricer.Price(at).Quote(at)
			times := func(s proof.Solution, by *big.Rat) proof.Solution {
				s.Cost = exact.Mul(s.Cost, by)
				if s.Low != nil {
					s.Low, s.High = exact.Mul(s.Low, by), exact.Mul(s.High, by)
				}
				return s
			}
			for k, verify := range []verifier{c.verify, c.byScan, c.price} {
				right := []proof.Solution{s, s, quote}[k]
				if err := verify(p.Statement(), right); err != nil {
					t.Fatalf("%s, verifier %d: %v for %v", name, k, err, right)
				}
				for _, by := range []*big.Rat{big.NewRat(1e9-1, 1e9), big.NewRat(1e9+1, 1e9)} {
					if right.Cost.Sign() > 0 && verify(p.Statement(), times(right, by)) == nil {
						t.Fatalf("%s, verifier %d: the cost passed times %v", name, k, by)
					}
				}
			}
			// A worse place fails with its true cost, and with any proof.
			quote.Balance, quote.Witnesses, quote.Masses = at, s.Witnesses, s.Masses
			if quote.Cost.Cmp(exact.Mul(s.Cost, big.NewRat(1e8+1, 1e8))) > 0 && (c.verify(p.Statement(), quote) == nil || c.byScan(p.Statement(), quote) == nil) {
				t.Fatalf("%s: %v passed as the best", name, quote)
			}
		})
	}
}

func TestManyPointsInAHardArrangementAreProved(t *testing.T) {
	const n = 3000
	random := rand.New(rand.NewSource(1))
	anywhere := func() float64 { return math.Round(2e6*random.Float64()) - 1e6 }
	// The others pull on the origin with about this weight.
	aside := func(heavy float64) func(k int) [3]float64 {
		return func(k int) [3]float64 {
			if k == 0 {
				return [3]float64{0, 0, heavy}
			}
			return [3]float64{3e6, float64(2*(k%2)-1) * 4e6, 1}
		}
	}
	for layout, at := range map[string]func(k int) [3]float64{
		"random":    func(int) [3]float64 { return [3]float64{anywhere(), anywhere(), float64(1 + random.Intn(9))} },
		"in a line": func(k int) [3]float64 { return [3]float64{float64(7 * k * k), float64(-3 * k * k), 1} },
		"nearly so": func(k int) [3]float64 {
			return [3]float64{float64(k) * 1e6, float64(k)*1e6 + float64(random.Intn(2)), 1}
		},
		"repeated": func(k int) [3]float64 { return [3]float64{float64(k % 3), float64(k % 4), 1} },
		"clustered": func(k int) [3]float64 {
			return [3]float64{anywhere() * math.Pow10(-(k % 16)), anywhere() * math.Pow10(-(k % 16)), 1}
		},
		"on": aside(1801), "just on": aside(1799.4001), "just beside": aside(1799.3999), "beside": aside(1799),
	} {
		rows := lists.Map(lists.Range(n), at)
		points := testkit.Generated(n, 2, func(i, j int) *big.Rat { return decimalOf(rows[i][j]) })
		for name, c := range straightCases {
			p := straightProblem(name, points, testkit.Generated(n, 1, func(i, _ int) *big.Rat { return decimalOf(rows[i][2]) }))
			if err := c.byScan(p.Statement(), c.newCase(p).Solve()); err != nil {
				t.Errorf("%s, %s: %v", name, layout, err)
			}
		}
	}
}
