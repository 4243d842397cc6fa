package explain

import (
	"math/big"

	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// tolerance is how far a probability may be from an optimal one. It is twice what rounding to five decimals costs.
func tolerance() *big.Rat { return big.NewRat(1, 100_000) }

func checkColumnPlayer(p Problem, s Solution, answer string) api.Verdict {
	return judge{p, s, p.columnPlayer(), false}.check(answer)
}

func checkRowPlayer(p Problem, s Solution, answer string) api.Verdict {
	return judge{p, s, p.columnPlayer().Opponent(), true}.check(answer)
}

// A judge checks one player's mix.
type judge struct {
	p         Problem
	s         Solution
	me        solver.Player
	rowPlayer bool
}

func (j judge) check(answer string) api.Verdict {
	mix, unreadable := input.Answer(answer, j.me.Strategies())
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	ours, theirs := j.s.Col, j.s.Row
	if j.rowPlayer {
		ours, theirs = theirs, ours
	}
	accepted := api.Accept(message.New("game.check.optimal", "value", j.s.Value))
	off := firstOff(mix, ours)
	if off < 0 {
		return accepted
	}
	verdict, wrong := j.fault(mix)
	if !wrong && anotherMix(j.p, j.s, j.rowPlayer) != nil {
		return accepted
	}
	if len(theirs) == len(mix) && firstOff(mix, theirs) < 0 {
		return api.Reject(j.swapped())
	}
	if !wrong {
		said, right := exact.Apart(mix[off], ours[off])
		verdict = api.Reject(message.New("game.check.off", "k", off+1, "said", said, "right", right), j.line(off, true))
	}
	return verdict
}

// firstOff returns the first probability that is beyond the tolerance from an optimal mix's, or -1.
func firstOff(mix, optimal []*big.Rat) int {
	for k, x := range mix {
		if exact.Abs(exact.Sub(x, optimal[k])).Cmp(tolerance()) > 0 {
			return k
		}
	}
	return -1
}

// fault looks for something wrong with a mix that no error within the tolerance explains.
func (j judge) fault(mix []*big.Rat) (verdict api.Verdict, found bool) {
	low, high := exact.Zeros(len(mix)), exact.Zeros(len(mix))
	for k, x := range mix {
		high[k] = exact.Add(x, tolerance())
		if high[k].Sign() < 0 {
			return api.Reject(message.New("game.check.negative", "k", k+1, "value", x), j.line(k, true)), true
		}
		if x.Cmp(tolerance()) > 0 {
			low[k] = exact.Sub(x, tolerance())
		}
	}
	if one := exact.Int(1); exact.Sum(low).Cmp(one) > 0 || exact.Sum(high).Cmp(one) < 0 {
		return api.Reject(message.New("game.check.sum", "sum", exact.Approx(exact.Sum(mix)))), true
	}
	// The opponent's best reply is the one to name.
	payoffs, fair, worst := j.me.Payoffs(mix), exact.Mul(j.s.Value, exact.Sum(mix)), -1
	for i, payoff := range payoffs {
		if payoff.Cmp(fair) == j.me.Worse() && (worst < 0 || payoff.Cmp(payoffs[worst]) == j.me.Worse()) && j.beats(i, low, high) {
			worst = i
		}
	}
	if worst < 0 {
		return verdict, false
	}
	return api.Reject(j.beaten(worst, exact.Quo(payoffs[worst], exact.Sum(mix))), j.line(worst, false)), true
}

// beaten says what the opponent's strategy i gets against the mix.
func (j judge) beaten(i int, gets *big.Rat) message.Message {
	names := j.p.source.Names
	payoff, value := exact.Apart(gets, j.s.Value)
	switch {
	case j.rowPlayer && j.p.minimize:
		return message.New("game.check.col.min", "name", names.Col(i), "payoff", payoff, "value", value)
	case j.rowPlayer:
		return message.New("game.check.col.max", "name", names.Col(i), "payoff", payoff, "value", value)
	case j.p.minimize:
		return message.New("game.check.row.min", "name", names.Row(i), "payoff", payoff, "value", value)
	}
	return message.New("game.check.row.max", "name", names.Row(i), "payoff", payoff, "value", value)
}

// beats reports whether the opponent's strategy i does better than the value against every mix between two bounds.
func (j judge) beats(i int, low, high []*big.Rat) bool {
	// Σ weight·(payoff − value), in two sums, so that the long value is multiplied once.
	paid, total, value := new(big.Rat), new(big.Rat), j.s.Value
	for k := range low {
		payoff, weight := j.me.Payoff(i, k), high[k]
		if payoff.Cmp(value) == j.me.Worse() {
			weight = low[k]
		}
		paid.Add(paid, payoff.Mul(payoff, weight))
		total.Add(total, weight)
	}
	return paid.Cmp(total.Mul(total, value)) == j.me.Worse()
}

// line returns the place in the table of one of the player's own strategies, or of the opponent's.
func (j judge) line(k int, own bool) [2]int {
	if own == j.rowPlayer {
		return [2]int{k, -1}
	}
	return [2]int{-1, k}
}

// swapped says that the mix is the other player's.
func (j judge) swapped() message.Message {
	switch {
	case j.rowPlayer:
		return message.New("game.check.columnsMix")
	case j.p.isCasino():
		return message.New("game.check.playersMix")
	}
	return message.New("game.check.rowsMix")
}
