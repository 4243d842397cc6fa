package proof

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/internal/proofkit"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Call some rows and columns required: the shorter side, except that a Hall violator is replaced by its partners.
// If every allowed cell lies in a required row or column, no matching has more pairs than there are of those,
// and one with that many uses each of them once and never two together (König). If the potentials
// bound every cell that such a matching can use, and no row or column that it may leave out has a potential
// that would count in its favour, then none beats their sum. So a matching that reaches it is the best.
//
// It takes O(cells + rows·log cells) time.
func Verify(p Problem, s Solution) error { return verify(p, s, p.Table.Indices) }

// VerifyViolator reports why a Hall violator does not show that p has no full matching, or nil if it does.
func VerifyViolator(p Problem, violator HallViolator) error {
	_, err := requiredCover(p, &violator)
	return err
}

// verify compares just the given cells with their potentials.
func verify(p Problem, s Solution, cells iter.Seq[int]) error {
	t := p.Table
	if len(s.Match) != t.Rows || len(s.Row) != t.Rows || len(s.Col) != t.Cols {
		return errors.New("the solution does not have the table's shape")
	}
	required, err := requiredCover(p, s.Violator)
	if err != nil {
		return err
	}
	if err := verifyMatching(p, s, required.count); err != nil {
		return err
	}
	potentials, common := proofkit.CommonDenominator(slices.Concat(s.Row, s.Col))
	if proofkit.Sum(potentials, common).Cmp(s.Total) != 0 {
		return errors.New("the potentials do not add up to the total")
	}
	if isPerfect := t.Rows == t.Cols && s.Violator == nil; !isPerfect {
		if err := errors.Join(verifySigns(p, s.Row, required.rows), verifySigns(p, s.Col, required.cols)); err != nil {
			return err
		}
	}

	// The bound (u + v)/common is compared with the cell num/den by multiplying across.
	u, v := potentials[:t.Rows], potentials[t.Rows:]
	var num, den, sum, a, b big.Int
	for k := range cells {
		i, j := t.Place(k)[0], t.Place(k)[1]
		if !t.Cell(k).IsNumber() || required.rows[i] && required.cols[j] {
			continue
		}
		t.Read(&num, &den, k)
		bound, cell := proofkit.Times(&a, sum.Add(u[i], v[j]), &den), proofkit.Times(&b, &num, common)
		if bound.Cmp(cell) == p.worse() {
			return fmt.Errorf("the potentials do not bound cell (%d, %d)", i+1, j+1)
		}
	}
	return nil
}

// A cover is a set of rows and columns, and how many they are.
type cover struct {
	rows, cols []bool
	count      int
}

// requiredCover returns the required rows and columns, and checks that every allowed cell lies in one.
func requiredCover(p Problem, violator *HallViolator) (cover, error) {
	t := p.Table
	short, long := slices.Repeat([]bool{true}, min(t.Rows, t.Cols)), make([]bool, max(t.Rows, t.Cols))
	c := cover{rows: short, cols: long, count: len(short)}
	if t.Rows > t.Cols {
		c.rows, c.cols = long, short
	}
	if violator == nil {
		return c, nil
	}
	distinct := setAll(short, violator.Members, false) && setAll(long, violator.Partners, true)
	if !distinct || violator.Deficiency() <= 0 {
		return c, errors.New("the Hall violator is not a set with fewer partners")
	}
	c.count -= violator.Deficiency()
	for k := range t.Len() {
		if at := t.Place(k); !c.rows[at[0]] && !c.cols[at[1]] && t.Cell(k).IsNumber() {
			return c, fmt.Errorf("cell (%d, %d) gives the Hall violator another partner", at[0]+1, at[1]+1)
		}
	}
	return c, nil
}

// setAll sets the listed flags to a value, and reports whether they exist and are all different.
func setAll(flags []bool, list []int, value bool) bool {
	for _, k := range list {
		if k < 0 || k >= len(flags) || flags[k] == value {
			return false
		}
		flags[k] = value
	}
	return true
}

// verifyMatching checks that the pairs are allowed, share no column, are as many as required, and make the total.
func verifyMatching(p Problem, s Solution, required int) error {
	taken, cells := make([]bool, p.Table.Cols), []*big.Rat(nil)
	for i, j := range s.Match {
		if j == -1 {
			continue
		}
		cell := p.cell(i, j)
		if j < 0 || j >= len(taken) || taken[j] || cell == nil {
			return fmt.Errorf("row %d cannot have column %d", i+1, j+1)
		}
		taken[j], cells = true, append(cells, cell)
	}
	if len(cells) != required {
		return fmt.Errorf("there are %d pairs instead of %d", len(cells), required)
	}
	if proofkit.Sum(proofkit.CommonDenominator(cells)).Cmp(s.Total) != 0 {
		return errors.New("the pairs do not add up to the total")
	}
	return nil
}

// verifySigns checks that leaving out a row or column that is not required cannot beat the bound.
func verifySigns(p Problem, potentials []*big.Rat, required []bool) error {
	for k, x := range potentials {
		if !required[k] && x.Sign() == p.worse() {
			return fmt.Errorf("potential %d of a side has the wrong sign", k+1)
		}
	}
	return nil
}
