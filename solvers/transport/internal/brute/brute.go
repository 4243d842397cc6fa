// Package brute draws small problems for the tests, and lists all their plans.
package brute

import (
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/solver"
)

// Matrix returns the matrix of some rows.
func Matrix(rows [][]*big.Rat) exact.Matrix {
	m, err := exact.NewMatrix(rows)
	if err != nil {
		panic(err)
	}
	return m
}

// Draw returns a problem with sides up to a bound, whose amounts are up to so many units.
func Draw(t *rapid.T, side, units int, unit *big.Rat) solver.Problem {
	cells := testkit.Table(t, side, true)
	p := solver.Problem{Costs: Matrix(cells), Once: rapid.Bool().Draw(t, "once"), Minimize: rapid.Bool().Draw(t, "minimize")}
	for k, count := range []int{len(cells), len(cells[0])} {
		withLeasts := rapid.IntRange(0, 2).Draw(t, "leasts") == 0
		amounts := make([][]*big.Rat, count)
		for index := range amounts {
			least, most := 0, units-rapid.IntRange(0, units).Draw(t, "less")
			if withLeasts {
				least = rapid.IntRange(0, most).Draw(t, "least")
			}
			amounts[index] = []*big.Rat{exact.Mul(unit, exact.Int(least)), exact.Mul(unit, exact.Int(most))}
		}
		p.Amounts[k] = Matrix(amounts)
	}
	return p
}

// A Plan is some whole flows within every most. It is a full one if it leaves nothing and misses nothing.
type Plan struct {
	Flows []proof.Flow
	// Left is what it does not move, Missed what it lacks of the lower bounds, and Cost its total, negated if more is better.
	Left, Missed, Cost *big.Rat
}

// IsFull reports whether a plan meets every amount.
func (p Plan) IsFull() bool { return p.Left.Sign() == 0 && p.Missed.Sign() == 0 }

// Compare puts the better of two plans first.
func Compare(a, b Plan) int {
	return slices.CompareFunc([]*big.Rat{a.Left, a.Missed, a.Cost}, []*big.Rat{b.Left, b.Missed, b.Cost}, (*big.Rat).Cmp)
}

// Measure returns the plan of some flows, and whether they are within every most.
func Measure(p solver.Problem, flows []proof.Flow) (plan Plan, allowed bool) {
	left, _ := p.Statement().Required()
	plan = Plan{flows, left, new(big.Rat), p.Total(flows)}
	for _, f := range flows {
		plan.Left.Sub(plan.Left, f.Amount)
	}
	for side, loads := range p.Loads(flows) {
		for k, load := range loads {
			if load.Cmp(p.Amounts[side].At(k, proof.Most)) > 0 {
				return plan, false
			}
			isClosed := p.Optional && side == proof.Cols && load.Sign() == 0
			if missed := exact.Sub(p.Amounts[side].At(k, proof.Least), load); missed.Sign() > 0 && !isClosed {
				plan.Missed.Add(plan.Missed, missed)
			}
		}
	}
	for k, block := range p.Blocks {
		load := blockLoad(p, block, flows)
		if load.Cmp(p.Bounds.At(k, proof.Most)) > 0 {
			return plan, false
		}
		if missed := exact.Sub(p.Bounds.At(k, proof.Least), load); missed.Sign() > 0 {
			plan.Missed.Add(plan.Missed, missed)
		}
	}
	if !p.Minimize {
		plan.Cost.Neg(plan.Cost)
	}
	return plan, true
}

// Plans returns every plan, the best first.
func Plans(p solver.Problem) []Plan {
	empty, _ := Measure(p, nil)
	plans := []Plan{empty}
	for route := range p.Costs.Len() {
		for _, before := range plans {
			for amount := 1; p.Costs.Cell(route).IsNumber() && (amount == 1 || !p.Once); amount++ {
				plan, allowed := Measure(p, append(slices.Clone(before.Flows), proof.Flow{Route: route, Amount: exact.Int(amount)}))
				if !allowed {
					break
				}
				plans = append(plans, plan)
			}
		}
	}
	slices.SortStableFunc(plans, Compare)
	return plans
}

// WithRules returns a problem with groups, a few limits of any kind that do not cross, and perhaps optional columns.
func WithRules(t *rapid.T, p solver.Problem, units int, unit *big.Rat) solver.Problem {
	for side, amounts := range p.Amounts {
		p.Groups[side] = rapid.SliceOfN(rapid.IntRange(-1, 1), amounts.Rows, amounts.Rows).Draw(t, "groups")
	}
	var bounds [][]*big.Rat
	for range rapid.IntRange(1, 4).Draw(t, "limits") {
		var block proof.Block
		for side := range block {
			index := rapid.IntRange(0, p.Amounts[side].Rows-1).Draw(t, "index")
			block[side] = p.ScopeOf(side, index, proof.ScopeKind(rapid.IntRange(0, 2).Draw(t, "kind")))
			if block[side].Index < 0 || side == proof.Cols && block[proof.Rows].Kind == proof.OneGroup && block[side].Kind == proof.OneGroup {
				block[side] = p.ScopeOf(side, index, proof.Single)
			}
		}
		most := 2*units - rapid.IntRange(0, 2*units).Draw(t, "less")
		least := min(most, max(0, rapid.IntRange(-3, 2).Draw(t, "least")))
		p.Blocks, bounds = append(p.Blocks, block), append(bounds, []*big.Rat{exact.Mul(unit, exact.Int(least)), exact.Mul(unit, exact.Int(most))})
	}
	p.Bounds, p.Optional = Matrix(bounds), rapid.Bool().Draw(t, "optional") && !p.Filled()[proof.Cols]
	return p
}

// blockLoad returns what some flows bring to a block.
func blockLoad(p solver.Problem, block proof.Block, flows []proof.Flow) *big.Rat {
	load := new(big.Rat)
	for _, f := range flows {
		at := p.Costs.Place(f.Route)
		if block == (proof.Block{p.ScopeOf(proof.Rows, at[proof.Rows], block[proof.Rows].Kind), p.ScopeOf(proof.Cols, at[proof.Cols], block[proof.Cols].Kind)}) {
			load.Add(load, f.Amount)
		}
	}
	return load
}
