package explain

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// fictitiousPlay is the method of Brown and Robinson. In each round both players take their best reply to all that the
// other has played so far, the first of equal ones. The best replies' average payoffs bound the value.
func (w *walkthrough) fictitiousPlay() {
	g, names := w.game(), w.source.Names
	if names.Rows == nil || names.Cols == nil { // bare numbers would be lost among the sums
		names.Rows, names.Cols = present.Unknowns("A", w.rows), present.Unknowns("B", w.cols)
	}
	wins, losses := exact.Zeros(len(w.rows)), exact.Zeros(len(w.cols))
	played := [2][]int{make([]int, len(w.rows)), make([]int, len(w.cols))}
	b := present.Board{MarginCols: 3, Cols: slices.Concat([]string{"i", "j"}, lists.Map(w.rows, names.Row), lists.Map(w.cols, names.Col), []string{"α", "β", "ε"})}
	var lower, upper *big.Rat
	rounds := 0
	for i, j := 0, 0; rounds < limit.FictitiousRounds && (rounds == 0 || exact.Sub(upper, lower).Cmp(w.accuracy) > 0); {
		rounds++
		played[0][i]++
		played[1][j]++
		for k := range wins {
			wins[k] = exact.Add(wins[k], g[k][j])
		}
		for k := range losses {
			losses[k] = exact.Add(losses[k], g[i][k])
		}
		choices := []string{names.Row(i), names.Col(j)}
		i, j = payoff.Best(wins)[0], payoff.Best(payoff.Table{losses}.Negated()[0])[0]
		low, high := exact.Quo(losses[j], exact.Int(rounds)), exact.Quo(wins[i], exact.Int(rounds))
		if lower == nil || low.Cmp(lower) > 0 {
			lower = low
		}
		if upper == nil || high.Cmp(upper) < 0 {
			upper = high
		}
		bounds := exact.Strings([]*big.Rat{low, high, exact.Sub(upper, lower)}, exact.Fraction)
		b.Rows, b.Marked = append(b.Rows, strconv.Itoa(rounds)), append(b.Marked, [2]int{rounds - 1, 2 + i}, [2]int{rounds - 1, 2 + len(wins) + j})
		b.Cells = append(b.Cells, slices.Concat(choices, exact.Strings(slices.Concat(wins, losses), exact.Brief), bounds))
	}
	w.Show(message.New("minimax.fictitious", "accuracy", w.accuracy), b)

	shares := func(side int) []*big.Rat {
		return lists.Map(played[side], func(times int) *big.Rat { return big.NewRat(int64(times), int64(rounds)) })
	}
	say := message.New("minimax.fictitiousResult", "n", rounds)
	if exact.Sub(upper, lower).Cmp(w.accuracy) > 0 {
		say = message.New("minimax.fictitiousStopped", "n", rounds, "accuracy", w.accuracy)
	}
	middle := exact.Quo(exact.Add(lower, upper), exact.Int(2))
	w.found.Value = nil
	w.Show(say, w.margins("p", shares(0), "q", shares(1), exact.Fraction),
		exact.Fraction(lower)+" ≤ v ≤ "+exact.Fraction(upper), "v ≈ "+strings.TrimPrefix(exact.Short(middle), "≈"))
}
