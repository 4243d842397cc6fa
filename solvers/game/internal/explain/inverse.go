package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// inverse solves a square game in which every strategy is used: v = 1 / ΣA⁻¹, p = v·1A⁻¹ and q = v·A⁻¹1.
// If the whole game is none such, it tries what dominance leaves of it.
func (w *walkthrough) inverse() *message.Message {
	if _, why := w.game().equalizingInverse(); why != nil {
		w.dominance()
	}
	inverse, why := w.game().equalizingInverse()
	if why != nil {
		return why
	}
	shift := new(big.Rat)
	// A game whose value is 0 has no inverse until it is shifted.
	if plain := w.game().inverted(); plain != nil {
		inverse = plain
	} else {
		shift = w.makePositive()
	}
	rowSums, colSums := inverse.sums(), gains(payoff.Table(inverse).Transposed()).sums()
	total := exact.Sum(rowSums)
	// The rows of an inverse belong to the game's columns.
	b := present.NewBoard(lists.Map(w.cols, w.source.Names.Col), lists.Map(w.rows, w.source.Names.Row), inverse, exact.Fraction)
	b.AddMargins("Σ", exact.Strings(rowSums, exact.Fraction), "Σ", exact.Strings(append(colSums, total), exact.Fraction))
	w.Show(message.New("minimax.inverse", "total", exact.Fraction(total)), b)

	scaled := func(sums []*big.Rat) []*big.Rat {
		return lists.Map(lists.Range(len(inverse)), func(k int) *big.Rat { return exact.Quo(sums[k], total) })
	}
	p, q := scaled(colSums), scaled(rowSums)
	w.found.Value = exact.Sub(new(big.Rat).Inv(total), shift)
	w.take(p, q)
	value := "v = 1/S = "
	if shift.Sign() != 0 {
		value = "v = 1/S − " + exact.Brief(shift) + " = "
	}
	w.Show(message.New("minimax.inverseResult"), w.margins("p", p, "q", q, exact.Fraction),
		"p = 1·A⁻¹/S = ("+listed(p)+")", "q = A⁻¹·1/S = ("+listed(q)+")", value+exact.Fraction(w.found.Value))
	return nil
}

// equalizingInverse returns the inverse of the game, made positive, or the reason why that does not solve it.
func (g gains) equalizingInverse() (gains, *message.Message) {
	if len(g) != len(g[0]) {
		return nil, new(message.New("method.notSquare", "rows", len(g), "cols", len(g[0])))
	}
	least := slices.MinFunc(g.worst(), exact.Cmp)
	positive := gains(payoff.Table(g).Transposed().Transposed())
	for _, row := range positive {
		for j, x := range row {
			if least.Sign() <= 0 {
				row[j] = exact.Add(exact.Sub(x, least), exact.Int(1))
			}
		}
	}
	inverse := positive.inverted()
	if inverse == nil {
		return nil, new(message.New("method.singular"))
	}
	if slices.MinFunc(slices.Concat(inverse.sums(), gains(payoff.Table(inverse).Transposed()).sums()), exact.Cmp).Sign() < 0 {
		return nil, new(message.New("method.negative"))
	}
	return inverse, nil
}

// inverted returns the inverse of a square table, or nil if it has none.
func (g gains) inverted() gains {
	n := len(g)
	both := lists.Map(lists.Range(n), func(i int) []*big.Rat { return slices.Concat(g[i], payoff.Pure(n, i)) })
	reduced, rank := payoff.Table(both).Reduce(n)
	if rank < n {
		return nil
	}
	return lists.Map(lists.Range(n), func(i int) []*big.Rat { return reduced[i][n:] })
}

func (g gains) sums() []*big.Rat {
	return lists.Map(lists.Range(len(g)), func(i int) *big.Rat { return exact.Sum(g[i]) })
}
