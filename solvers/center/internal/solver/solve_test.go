package solver

import (
	"fmt"
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/proof/circle"
	"saddle/solvers/center/internal/proof/diamond"
	"saddle/solvers/center/internal/proof/median"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/testkit"
)

var cases = map[string]func(Problem) Case{"diamond": NewDiamond, "median": NewMedian, "circle": NewCircle}

func problemOf(points, weights [][]*big.Rat, grid bool) Problem {
	p := Problem{Grid: grid}
	p.Points, _ = exact.NewMatrix(points)
	if weights != nil {
		p.Weights, _ = exact.NewMatrix(weights)
	}
	return p
}

func draw(t *rapid.T, name string, numbers, weighs *rapid.Generator[*big.Rat]) Problem {
	points := testkit.Points(t, numbers, 7)
	if name == "circle" || rapid.Bool().Draw(t, "unweighted") {
		return problemOf(points, nil, false)
	}
	weights := testkit.Generated(len(points), 1, func(_, _ int) *big.Rat { return exact.Abs(weighs.Draw(t, "weight")) })
	weights[0][0] = exact.Add(weights[0][0], exact.Int(1))
	return problemOf(points, weights, false)
}

func small(t *rapid.T) *rapid.Generator[*big.Rat] {
	over := rapid.SampledFrom([]int64{1, 1, 3}).Draw(t, "denominator")
	return rapid.Map(rapid.Int64Range(-3*over, 3*over), func(n int64) *big.Rat { return big.NewRat(n, over) })
}

func costAt(name string, p Problem, at Point) *big.Rat {
	costs := lists.Map(lists.Range(p.Points.Rows), func(k int) *big.Rat {
		if name == "circle" {
			return SquaredDistance(at, p.Point(k))
		}
		return exact.Mul(Distance(at, p.Point(k)), p.Weight(k))
	})
	if name == "median" {
		return exact.Sum(costs)
	}
	return slices.MaxFunc(costs, exact.Cmp)
}

func TestOnTheGridTheOptimaAreThoseOfBruteForce(t *testing.T) {
	for _, name := range []string{"diamond", "median"} {
		testkit.Check(t, func(t *rapid.T) {
			p := draw(t, name, small(t), small(t))
			p.Grid = true
			c := cases[name](p)
			s, optimal := c.Solve(), []string{}
			for k := range 13 * 13 {
				cell := pointAt(exact.Int(k/13-6), exact.Int(k%13-6))
				switch costAt(name, p, cell).Cmp(s.Cost) {
				case -1:
					t.Fatalf("%s: %v beats %v", name, cell, s)
				case 0:
					optimal = append(optimal, fmt.Sprint(cell))
				}
			}
			region, listed := c.Optima(s), []string{}
			for _, cell := range region.Cells(1000) {
				if costAt(name, p, cell).Cmp(s.Cost) != 0 {
					t.Fatalf("%s: %v is listed", name, cell)
				}
				listed = append(listed, fmt.Sprint(cell))
			}
			missed := slices.ContainsFunc(optimal, func(cell string) bool { return !slices.Contains(listed, cell) })
			if missed || region.Count.Int64() != int64(len(listed)) || !slices.Contains(listed, fmt.Sprint(s.Center)) {
				t.Fatalf("%s: got %v of %v, want %v", name, listed, region.Count, optimal)
			}
		})
	}
}

// candidates returns places among which one is optimal in the plane.
func candidates(name string, p Problem) (places []Point) {
	n, along := p.Points.Rows, [2][]*big.Rat{}
	for choice := range n * n * n {
		i, j, k := choice%n, choice/n%n, choice/n/n
		a, b, c := p.Point(i), p.Point(j), p.Point(k)
		switch both := exact.Add(p.Weight(i), p.Weight(j)); {
		case name == "median" && k == 0:
			places = append(places, pointAt(a.X, b.Y))
		case name == "diamond" && k == 0 && i <= j && both.Sign() > 0:
			for axis := range along {
				along[axis] = append(along[axis], exact.Quo(exact.Add(exact.Mul(Rotate(a)[axis], p.Weight(i)), exact.Mul(Rotate(b)[axis], p.Weight(j))), both))
			}
		case name == "circle" && i <= j && j <= k:
			equation := func(b Point) []*big.Rat {
				return []*big.Rat{minus(b, a).X, minus(b, a).Y, half(exact.Sub(dot(b, b), dot(a, a)))}
			}
			places = append(places, pointAt(half(exact.Add(a.X, c.X)), half(exact.Add(a.Y, c.Y))))
			if z := testkit.Eliminate([][]*big.Rat{equation(b), equation(c)}); z != nil {
				places = append(places, pointAt(z[0], z[1]))
			}
		}
	}
	for _, u := range along[0] {
		for _, v := range along[1] {
			places = append(places, unrotate(u, v))
		}
	}
	return places
}

func least(name string, p Problem, places []Point) *big.Rat {
	return slices.MinFunc(lists.Map(lists.Range(len(places)), func(k int) *big.Rat { return costAt(name, p, places[k]) }), exact.Cmp)
}

func TestInThePlaneTheCostIsThatOfBruteForce(t *testing.T) {
	for name, newCase := range cases {
		testkit.Check(t, func(t *rapid.T) {
			p := draw(t, name, small(t), small(t))
			if s, want := newCase(p).Solve(), least(name, p, candidates(name, p)); s.Cost.Cmp(want) != 0 || costAt(name, p, s.Center).Cmp(want) != 0 {
				t.Fatalf("%s: got %v, want %v", name, s, want)
			}
		})
	}
}

func TestPricesCornersAndTheBestGivenPointHoldForAnyNumbers(t *testing.T) {
	for name, newCase := range cases {
		testkit.Check(t, func(t *rapid.T) {
			numbers := testkit.Numbers(t)
			p := draw(t, name, numbers, testkit.Numbers(t))
			c, at := newCase(p), pointAt(numbers.Draw(t, "x"), numbers.Draw(t, "y"))
			if got := c.Price(at).Cost; got.Cmp(costAt(name, p, at)) != 0 {
				t.Fatalf("%s: %v costs %v", name, at, got)
			}
			s := c.Solve()
			for _, corner := range c.Optima(s).Corners {
				if costAt(name, p, corner).Cmp(s.Cost) != 0 {
					t.Fatalf("%s: the corner %v is not optimal", name, corner)
				}
			}
			quotes, k := Rank(c, p.Points.Rows, p.Points, false)
			cost := quotes[k].Cost
			if want := least(name, p, lists.Map(lists.Range(p.Points.Rows), p.Point)); cost.Cmp(want) != 0 || costAt(name, p, p.Point(k)).Cmp(want) != 0 {
				t.Fatalf("%s: point %d costs %v, want %v", name, k, cost, want)
			}
		})
	}
}

func TestManyPointsInAnyArrangementPassThePlainVerifiers(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for name, at := range map[string]func(k int64) [2]*big.Rat{
		"random": func(int64) [2]*big.Rat {
			return [2]*big.Rat{exact.Int(random.Int63n(1e18)), big.NewRat(random.Int63n(1e6), 100)}
		},
		"collinear": func(k int64) [2]*big.Rat { return [2]*big.Rat{exact.Int(k), exact.Int(7 - 3*k)} },
		"concyclic": func(k int64) [2]*big.Rat {
			k %= 40
			return [2]*big.Rat{big.NewRat(100-k*k, 100+k*k), big.NewRat(20*k, 100+k*k)}
		},
	} {
		var points, weights [][]*big.Rat
		for k := range int64(1500) {
			point := at(k)
			points, weights = append(points, point[:]), append(weights, []*big.Rat{big.NewRat(random.Int63n(50), 10)})
		}
		plain, weighted := problemOf(points, nil, false), problemOf(points, weights, true)
		for _, err := range []error{
			circle.Verify(plain.Statement(), NewCircle(plain).Solve()),
			diamond.Verify(weighted.Statement(), NewDiamond(weighted).Solve()),
			median.Verify(weighted.Statement(), NewMedian(weighted).Solve()),
			median.VerifyByScan(weighted.Statement(), NewMedian(weighted).Solve()),
			median.VerifyByScan(plain.Statement(), NewMedian(plain).Solve()),
		} {
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
