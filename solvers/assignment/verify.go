package assignment

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Call some lines required: the shorter side, except that a crowd is replaced by its partners.
// If every allowed cell lies in a required line, no matching has more pairs than there are such lines,
// and one with that many uses each of them once and never two together (König). If the potentials
// bound every cell that such a matching can use, and no line that it may leave out has a potential
// that would count in its favour, then none beats their sum. So a matching that reaches it is the best.
//
// It takes O(rows·cols) time.
func Verify(p Problem, s Solution) error {
	if len(s.Match) != p.table.Rows || len(s.Row) != p.table.Rows || len(s.Col) != p.table.Cols {
		return errors.New("the solution does not have the table's shape")
	}
	rows, cols, err := requiredLines(p, s.Crowd)
	if err != nil {
		return err
	}
	if err := verifyMatching(p, s, min(p.table.Rows, p.table.Cols)); err != nil {
		return err
	}
	if exact.Sum(s.Row, s.Col).Cmp(s.Total) != 0 {
		return errors.New("the potentials do not add up to the total")
	}
	if everyLineUsed := p.table.Rows == p.table.Cols && s.Crowd == nil; !everyLineUsed {
		if err := errors.Join(verifySigns(p, s.Row, rows), verifySigns(p, s.Col, cols)); err != nil {
			return err
		}
	}
	return verifyBounds(p, s, rows, cols)
}

// requiredLines returns the required rows and columns, and checks that every allowed cell lies in one.
func requiredLines(p Problem, crowd *Crowd) (rows, cols []bool, err error) {
	t := p.table
	short, long := slices.Repeat([]bool{true}, min(t.Rows, t.Cols)), make([]bool, max(t.Rows, t.Cols))
	rows, cols = short, long
	if t.Rows > t.Cols {
		rows, cols = long, short
	}
	if crowd == nil {
		return rows, cols, nil
	}
	if len(crowd.Partners) >= len(crowd.Members) || !setAll(short, crowd.Members, false) || !setAll(long, crowd.Partners, true) {
		return nil, nil, errors.New("the crowd is not a set of lines with fewer partners")
	}
	for i := range t.Rows {
		for j := 0; !rows[i] && j < t.Cols; j++ {
			if !cols[j] && !t.IsMissing(i, j) {
				return nil, nil, proofError("cell (", i+1, ", ", j+1, ") gives the crowd another partner")
			}
		}
	}
	return rows, cols, nil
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

// verifyMatching checks that the pairs are allowed, share no column, are one to a required line, and make the total.
func verifyMatching(p Problem, s Solution, required int) error {
	if s.Crowd != nil {
		required += len(s.Crowd.Partners) - len(s.Crowd.Members)
	}
	taken, cells := make([]bool, p.table.Cols), []*big.Rat{}
	for i, j := range s.Match {
		if j == -1 {
			continue
		}
		if !setAll(taken, []int{j}, true) || p.table.IsMissing(i, j) {
			return proofError("row ", i+1, " cannot have column ", j+1)
		}
		cells = append(cells, p.table.At(i, j))
	}
	if len(cells) != required {
		return proofError("there are ", len(cells), " pairs instead of ", required)
	}
	if exact.Sum(cells).Cmp(s.Total) != 0 {
		return errors.New("the pairs do not add up to the total")
	}
	return nil
}

// verifySigns checks that leaving out a line that is not required cannot beat the bound.
func verifySigns(p Problem, potentials []*big.Rat, required []bool) error {
	for k, x := range potentials {
		if !required[k] && (p.minimize && x.Sign() > 0 || !p.minimize && x.Sign() < 0) {
			return proofError("potential ", k+1, " of a side has the wrong sign")
		}
	}
	return nil
}

// verifyBounds checks Row[i] + Col[j] against every allowed cell that is not in two required lines.
// Integers that bracket the numbers settle most cells, and fractions settle the rest.
func verifyBounds(p Problem, s Solution, rows, cols []bool) error {
	t, sign := p.table, 1
	scale := exact.ScaleFor(big.NewInt(1), slices.Concat(s.Row, s.Col)...)
	if !p.minimize {
		sign, scale = -1, scale.Neg(scale)
	}
	ruler := t.Cells.FixedPoint(scale)
	u, v, buffer := ruler.Ceilings(s.Row), ruler.Ceilings(s.Col), make([]int64, t.Cols)
	whole, common := exact.CommonDenominator(slices.Concat(s.Row, s.Col))
	cell, sum, product := new(big.Int), new(big.Int), new(big.Int)
	for i := range t.Rows {
		floors, _ := ruler.Floors(buffer, i*t.Cols)
		for j := firstDoubt(floors, v, u[i], 0); j < t.Cols; j = firstDoubt(floors, v, u[i], j+1) {
			if t.IsMissing(i, j) || rows[i] && cols[j] {
				continue
			}
			den := t.Cells.Ratio(cell, i*t.Cols+j)
			sum.Add(whole[i], whole[t.Rows+j])
			if product.Mul(sum, den).Cmp(sum.Mul(cell, common)) == sign {
				return proofError("the potentials do not bound cell (", i+1, ", ", j+1, ")")
			}
		}
	}
	return nil
}

// firstDoubt returns the first j, from a given one on, with u + v[j] > floors[j]; or len(floors).
//
//go:noinline
func firstDoubt(floors, v []int64, u int64, j int) int {
	for ; j+4 <= len(floors); j += 4 {
		a, b := (*[4]int64)(floors[j:]), (*[4]int64)(v[j:])
		if (a[0]-b[0]-u)|(a[1]-b[1]-u)|(a[2]-b[2]-u)|(a[3]-b[3]-u) < 0 {
			break
		}
	}
	for j < len(floors) && u+v[j] <= floors[j] {
		j++
	}
	return j
}

func proofError(parts ...any) error {
	text := ""
	for _, part := range parts {
		text += message.New("", "", part).Args[""]
	}
	return errors.New(text)
}
