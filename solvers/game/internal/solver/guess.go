package solver

import "saddle/solvers/game/internal/solver/tableau"

// precisions lists the binary places that a basis is guessed with, in turn. The first, 0, stands for floats.
var precisions = [...]int{0, 5 * tableau.LimbBits, 9 * tableau.LimbBits, 15 * tableau.LimbBits, 25 * tableau.LimbBits, tableau.MostPlaces}

// tableau returns a player's tableau in one of the precisions, or the opponent's if it is to be dual.
func (s scale) tableau(v Player, dual bool, places int, progress func(float64)) *tableau.Tableau {
	if dual {
		v = v.Opponent()
	}
	shape := tableau.Shape{Rows: v.m, Cols: v.n, FirstRow: v.firstRow, FirstCol: v.firstCol, Dual: dual}
	if places == 0 {
		return tableau.InFloats(shape, s.floats(v), progress)
	}
	return tableau.InLimbs(shape, places, s.integers(v, places), progress)
}

// tableauAt returns a tableau at a basis, or as near to it as the precision allows. If there is none it is at a pure strategy.
func (s scale) tableauAt(v Player, active []bool, places int, progress func(float64)) *tableau.Tableau {
	// Among many constraints on few variables, the simplex method may have to visit each. The opponent picks the best at once.
	t := s.tableau(v, v.m > 2*v.n, places, progress)
	if active != nil {
		t.MoveTo(active)
	}
	return t
}

// guessOptimum returns a tableau at a basis that looks optimal. It starts from an earlier guess, if there is one.
func (s scale) guessOptimum(v Player, places int, earlier []bool, progress func(float64)) *tableau.Tableau {
	t := s.tableauAt(v, earlier, places, progress)
	t.Optimize()
	return t
}

// guessAnother starts from an optimal basis, and returns one that seems to have slack in a tied active constraint, or to prove
// that none can. The other active constraints stay so. It returns nil if the precision is too low to start.
func (s scale) guessAnother(v Player, places int, active, tied []bool, progress func(float64)) []bool {
	t := s.tableau(v, false, places, progress)
	if arrived := t.MoveTo(active); !arrived {
		return nil
	}
	t.Loosen(tied)
	t.Optimize()
	return t.Active()
}
