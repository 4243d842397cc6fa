package solver

import (
	"slices"

	"saddle/solvers/game/internal/solver/tableau"
)

// precisions lists the binary places that a basis is guessed with, in turn. The first, 0, stands for floats.
var precisions = [...]int{0, 5 * tableau.LimbBits, 9 * tableau.LimbBits, 15 * tableau.LimbBits, 25 * tableau.LimbBits, tableau.MostPlaces}

// tableau returns a player's tableau in one of the precisions.
func (s scale) tableau(v Player, places int, progress func(float64)) *tableau.Tableau {
	if places == 0 {
		return tableau.InFloats(v.m, v.n, s.floats(v), progress)
	}
	return tableau.InLimbs(v.m, v.n, places, s.integers(v, places), progress)
}

// guessOptimum returns the active constraints of a basis that looks optimal. It starts from an earlier guess, if there is one.
func (s scale) guessOptimum(v Player, places int, earlier []bool, progress func(float64)) []bool {
	// Among many constraints on few variables, the simplex method may have to visit each. The opponent picks the best at once.
	if v.m > 2*v.n {
		return complement(s.guessOptimum(v.Opponent(), places, complement(earlier), progress))
	}
	t := s.tableau(v, places, progress)
	if earlier != nil {
		t.MoveTo(v.rowsFirst(earlier))
	}
	t.Optimize()
	return v.renumbered(t.Active())
}

// guessAnother starts from an optimal basis, and returns one that seems to have slack in a tied active constraint, or to prove
// that none can. The other active constraints stay so. It returns nil if the precision is too low to start.
func (s scale) guessAnother(v Player, places int, active, tied []bool, progress func(float64)) []bool {
	t := s.tableau(v, places, progress)
	if arrived := t.MoveTo(v.rowsFirst(active)); !arrived {
		return nil
	}
	t.Loosen(v.rowsFirst(tied))
	t.Optimize()
	return v.renumbered(t.Active())
}

// rowsFirst puts a list by constraint into a tableau's order, and renumbered puts it back.
func (v Player) rowsFirst(list []bool) []bool {
	return slices.Concat(list[v.firstRow:], list[:v.firstRow])
}

func (v Player) renumbered(list []bool) []bool {
	return slices.Concat(list[len(list)-v.firstRow:], list[:len(list)-v.firstRow])
}

// complement returns the constraints that are active for the opponent, in the same basis.
func complement(active []bool) []bool {
	theirs := slices.Clone(active)
	for constraint := range theirs {
		theirs[constraint] = !active[constraint]
	}
	return theirs
}
