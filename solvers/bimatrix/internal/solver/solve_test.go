package solver

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/testkit"
)

func quiet(float64) {}

func gameOf(a, b [][]*big.Rat, minimize bool) (Game, proof.Problem) {
	row, _ := exact.NewMatrix(a)
	col, _ := exact.NewMatrix(b)
	return NewGame([2]exact.Matrix{row, col}, minimize), proof.Problem{Payoffs: [2]plain.Table{row.Table, col.Table}, Minimize: minimize}
}

// draw gives half its games only two or three different payoffs.
func draw(t *rapid.T, side int) (Game, proof.Problem) {
	numbers := testkit.Numbers(t)
	if rapid.Bool().Draw(t, "ties") {
		numbers = rapid.Map(rapid.IntRange(0, rapid.IntRange(1, 2).Draw(t, "most")), exact.Int[int])
	}
	rows, cols := rapid.IntRange(1, side).Draw(t, "rows"), rapid.IntRange(1, side).Draw(t, "cols")
	cell := func(_, _ int) *big.Rat { return numbers.Draw(t, "payoff") }
	return gameOf(testkit.Generated(rows, cols, cell), testkit.Generated(rows, cols, cell), rapid.Bool().Draw(t, "minimize"))
}

// corners returns the mixes that make as many of the opponent's strategies best replies as they use themselves.
// It tries every square part of the opponent's table, by Gaussian elimination.
func corners(theirs payoff.Table) (mixes [][]*big.Rat) {
	subset := func(n, bits int) []int { return lists.Where(n, func(k int) bool { return bits>>k&1 == 1 }) }
	for choice := range 1 << (len(theirs) + len(theirs[0])) {
		replies, used := subset(len(theirs), choice), subset(len(theirs[0]), choice>>len(theirs))
		if len(replies) != len(used) || len(used) == 0 {
			continue
		}
		system := [][]*big.Rat{append(slices.Repeat([]*big.Rat{exact.Int(1)}, len(used)), exact.Int(0), exact.Int(1))}
		for _, row := range theirs.Part(replies, used) {
			system = append(system, append(row, exact.Int(-1), exact.Int(0)))
		}
		z := testkit.Eliminate(system)
		if z == nil || slices.MinFunc(z[:len(used)], exact.Cmp).Sign() < 0 {
			continue
		}
		mix := exact.Zeros(len(theirs[0]))
		for k, j := range used {
			mix[j] = z[k]
		}
		if slices.MaxFunc(theirs.Against(mix), exact.Cmp).Cmp(z[len(used)]) == 0 {
			mixes = append(mixes, mix)
		}
	}
	return mixes
}

func isEquilibrium(g Game, x, y []*big.Rat) bool {
	isBest := func(gains payoff.Table, mine, theirs []*big.Rat) bool {
		earned := gains.Against(theirs)
		return payoff.Table{earned}.Against(mine)[0].Cmp(slices.MaxFunc(earned, exact.Cmp)) == 0
	}
	return isBest(g.Gains[0], x, y) && isBest(g.Gains[1], y, x)
}

func bruteForce(g Game) map[string]bool {
	found, ys := map[string]bool{}, corners(g.Gains[0])
	for _, x := range corners(g.Gains[1]) {
		for _, y := range ys {
			if isEquilibrium(g, x, y) {
				found[fmt.Sprint([2][]*big.Rat{x, y})] = true
			}
		}
	}
	return found
}

func keys(equilibria []proof.Equilibrium) map[string]bool {
	found := map[string]bool{}
	for _, e := range equilibria {
		found[fmt.Sprint(e.Mixes)] = true
	}
	return found
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		g, statement := draw(t, 5)
		s, want := Solve(g, quiet), bruteForce(g)
		if err := proof.Verify(statement, s); err != nil || !s.Complete || !maps.Equal(keys(s.Equilibria), want) {
			t.Fatalf("got %v (%v), want %v", s, err, want)
		}
		if !slices.IsSortedFunc(s.Equilibria, func(a, b proof.Equilibrium) int { return supportSize(a.Mixes) - supportSize(b.Mixes) }) {
			t.Fatalf("the pure ones are not first: %v", s)
		}
	})
}

func TestEveryLemkeHowsonPathEndsAtAnEquilibrium(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		g, _ := draw(t, 5)
		c := newCollection(g)
		for label := range c.labels {
			end, ok := c.follow(label, 1000, func() bool { return true })
			x, y := c.mixAt(0, end[0]), c.mixAt(1, end[1])
			if !ok || exact.Sum(x, y).Cmp(exact.Int(2)) != 0 || !isEquilibrium(g, x, y) {
				t.Fatalf("label %d leads to %v, %v", label, x, y)
			}
		}
	})
}

func TestPastTheLimitSomeEquilibriumIsStillFound(t *testing.T) {
	mixedOnly := 0
	for seed := range int64(6) {
		random := rand.New(rand.NewSource(seed))
		cell := func(_, _ int) *big.Rat { return exact.Int(random.Intn(1000)) }
		g, statement := gameOf(testkit.Generated(40, 40, cell), testkit.Generated(40, 40, cell), false)
		s, pure := solveWithin(g, 1000, quiet), len(g.PureEquilibria())
		if err := proof.Verify(statement, s); err != nil || s.Complete || len(s.Equilibria) < max(1, pure) {
			t.Fatalf("seed %d: %v (%v)", seed, s, err)
		}
		if pure == 0 {
			mixedOnly++
		}
	}
	if mixedOnly == 0 {
		t.Error("no game needed Lemke–Howson")
	}
}

func TestDominanceLetsALargeGameBeEnumerated(t *testing.T) {
	// Cournot's duopoly, with a price of 120 less both quantities.
	profit := func(own, other int) *big.Rat { return exact.Int(own * (120 - own - other)) }
	g, _ := gameOf(testkit.Generated(100, 100, profit), testkit.Generated(100, 100, func(i, j int) *big.Rat { return profit(j, i) }), false)
	if s := Solve(g, quiet); !s.Complete || !slices.Equal(g.PureEquilibria(), [][2]int{{39, 41}, {40, 40}, {41, 39}}) {
		t.Errorf("got %v", s)
	}
	// In the traveller's dilemma only mixes dominate. Both get the lower claim, and its maker takes 2 from the other.
	paid := func(own, other int) *big.Rat { return exact.Int(min(own, other) + 2*cmp.Compare(other, own)) }
	g, _ = gameOf(testkit.Generated(40, 40, paid), testkit.Generated(40, 40, func(i, j int) *big.Rat { return paid(j, i) }), false)
	if s := solveWithin(g, 1000, quiet); !s.Complete || len(s.Equilibria) != 1 {
		t.Errorf("got %v", s)
	}
}

func TestConvexSetsAndBeatenMarksMeetTheirDefinitions(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		g, _ := draw(t, 4)
		all := Solve(g, quiet).Equilibria
		exchangeable := func(a, b int) bool {
			return isEquilibrium(g, all[a].Mixes[0], all[b].Mixes[1]) && isEquilibrium(g, all[b].Mixes[0], all[a].Mixes[1])
		}
		sets, complete := ConvexSets(all)
		for _, set := range sets {
			fitting := lists.Where(len(all), func(a int) bool {
				return !slices.ContainsFunc(set.Members, func(b int) bool { return !exchangeable(a, b) })
			})
			if !complete || !slices.Equal(fitting, set.Members) || len(fitting) != len(set.Corners[0])*len(set.Corners[1]) {
				t.Fatalf("%v is not the maximal set %v", set, fitting)
			}
		}
		beats := func(a, b int) bool {
			better := func(side int) bool { return g.Payoff(all[a].Payoffs[side]).Cmp(g.Payoff(all[b].Payoffs[side])) > 0 }
			return better(0) && better(1)
		}
		for a, by := range g.BeatenBy(all) {
			if by >= 0 && !beats(by, a) {
				t.Fatalf("%d does not beat %d", by, a)
			}
			for b := range all {
				together := slices.ContainsFunc(sets, func(s ConvexSet) bool { return slices.Contains(s.Members, a) && slices.Contains(s.Members, b) })
				if a != b && together != exchangeable(a, b) || by < 0 && beats(b, a) {
					t.Fatalf("equilibria %d and %d of %v: sets %v, beaten by %d", a, b, all, sets, by)
				}
			}
		}
	})
}
