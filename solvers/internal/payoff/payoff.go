// Package payoff holds what both kinds of game ask of one player's table.
package payoff

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// A Table has a row for each of a player's own strategies, and a column for each of the opponent's. More is better.
// Its methods change no number.
type Table [][]*big.Rat

func generate(rows, cols int, cell func(i, j int) *big.Rat) Table {
	return lists.Map(lists.Range(rows), func(i int) []*big.Rat {
		return lists.Map(lists.Range(cols), func(j int) *big.Rat { return cell(i, j) })
	})
}

// Of returns the table of a player who wants the most of the cells of a matrix, or the least.
func Of(m exact.Matrix, minimize bool) Table {
	if minimize {
		return Table(m.Rats()).Negated()
	}
	return m.Rats()
}

// Transposed exchanges the rows and the columns.
func (t Table) Transposed() Table {
	return generate(len(t[0]), len(t), func(j, i int) *big.Rat { return t[i][j] })
}

// Negated returns what a player gets who loses what this one wins.
func (t Table) Negated() Table {
	return generate(len(t), len(t[0]), func(i, j int) *big.Rat { return exact.Neg(t[i][j]) })
}

// Part returns the given rows and columns.
func (t Table) Part(rows, cols []int) Table {
	return generate(len(rows), len(cols), func(i, j int) *big.Rat { return t[rows[i]][cols[j]] })
}

// Against returns what each row earns against the opponent's mix.
func (t Table) Against(mix []*big.Rat) []*big.Rat {
	used := Support(mix)
	return lists.Map(lists.Range(len(t)), func(i int) *big.Rat {
		return exact.Sum(lists.Map(used, func(j int) *big.Rat { return exact.Mul(t[i][j], mix[j]) }))
	})
}

// Support returns the strategies that a mix uses.
func Support(mix []*big.Rat) []int {
	return lists.Where(len(mix), func(k int) bool { return mix[k].Sign() != 0 })
}

// Best returns the strategies that earn the most.
func Best(earnings []*big.Rat) []int {
	most := slices.MaxFunc(earnings, exact.Cmp)
	return lists.Where(len(earnings), func(k int) bool { return exact.Cmp(earnings[k], most) == 0 })
}

// Pure returns the mix of n strategies that uses only the kth.
func Pure(n, k int) []*big.Rat {
	mix := exact.Zeros(n)
	mix[k] = exact.Int(1)
	return mix
}

// A Maximin returns a mix of the rows whose worst payoff is the best, and that payoff.
type Maximin func(Table) (mix []*big.Rat, value *big.Rat)

// Challenger returns the mix of the other rows that is surest to beat row i, and the least that it gains on that row.
// It dominates the row strictly if that is positive. The table must have a second row.
func (t Table) Challenger(i int, solve Maximin) (mix []*big.Rat, margin *big.Rat) {
	gains := generate(len(t), len(t[0]), func(k, j int) *big.Rat { return exact.Sub(t[k][j], t[i][j]) })
	mix, margin = solve(slices.Delete(gains, i, i+1))
	return slices.Insert(mix, i, new(big.Rat)), margin
}

// Bits returns the length of the longest number, once all are brought to one denominator.
func (t Table) Bits() (bits int) {
	whole, _ := exact.CommonDenominator(slices.Concat(t...))
	for _, x := range whole {
		bits = max(bits, x.BitLen())
	}
	return bits
}

// Reduce brings a copy of the table to reduced row echelon form, with pivots in its first so many columns, and returns
// it with its rank.
func (t Table) Reduce(cols int) (reduced Table, rank int) {
	reduced = generate(len(t), len(t[0]), func(i, j int) *big.Rat { return t[i][j] })
	for j := range cols {
		at := slices.IndexFunc(reduced[rank:], func(row []*big.Rat) bool { return row[j].Sign() != 0 })
		if at >= 0 {
			reduced[rank], reduced[rank+at] = reduced[rank+at], reduced[rank]
			reduced.Pivot(rank, j)
			rank++
		}
	}
	return reduced, rank
}

// Pivot makes a cell 1 and the rest of its column 0, by operations on rows.
func (t Table) Pivot(row, col int) {
	pivotRow, pivot := t[row], t[row][col]
	for j, x := range pivotRow {
		pivotRow[j] = exact.Quo(x, pivot)
	}
	for i, other := range t {
		for j, factor := 0, other[col]; i != row && j < len(other); j++ {
			other[j] = exact.Sub(other[j], exact.Mul(factor, pivotRow[j]))
		}
	}
}
