package explain

import (
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// tolerance is how far a probability may be from an optimal one. It is twice what rounding to five decimals costs.
func tolerance() *big.Rat { return big.NewRat(1, 100_000) }

// totalTolerance is the most that the errors in one direction may add up to, or enough tolerances would excuse any mix.
// It is the tolerance for 1,000 strategies, and no game within the limits needs a mix of more.
func totalTolerance() *big.Rat { return big.NewRat(1, 100) }

// A judge checks one player's mix.
type judge struct {
	p         Problem
	s         Solution
	me        solver.Player
	rowPlayer bool
	tolerance *big.Rat
}

// check judges a mix, and calls it close if only its digits are too few.
func (j judge) check(numbers []answer.Number) api.Verdict {
	mix := answer.Rats(numbers)
	verdict := j.checkMix(mix)
	j.tolerance = answer.NearEnough()
	isRounded := !j.p.contest && slices.ContainsFunc(numbers, func(n answer.Number) bool { return n.IsDecimal })
	if verdict.Verdict == api.Wrong && isRounded && j.checkMix(mix).Verdict == api.Accepted {
		verdict.Reason = answer.Near(verdict.Reason)
	}
	return verdict
}

func (j judge) checkMix(mix []*big.Rat) api.Verdict {
	if verdict, wrong := j.notAMix(mix); wrong {
		return verdict
	}
	ours, theirs := j.s.Col, j.s.Row
	if j.rowPlayer {
		ours, theirs = theirs, ours
	}
	accepted := api.Accept(message.New("game.check.optimal", "value", j.s.Value).
		InPractice(message.New("practice.right.mix")))
	off := j.firstOff(mix, ours)
	if off < 0 {
		return accepted
	}
	verdict, wrong := j.exploited(mix)
	if !wrong && solver.AnotherMix(j.p.table, j.p.minimize, j.s, j.rowPlayer, func(float64) {}) != nil {
		return accepted
	}
	if len(theirs) == len(mix) && j.firstOff(mix, theirs) < 0 {
		return api.Reject(j.swapped())
	}
	if !wrong {
		said, right := exact.Apart(mix[off], ours[off])
		verdict = api.Suboptimal(message.New("game.check.off", "k", off+1, "said", said, "right", right), j.place(off, true))
	}
	return verdict
}

// firstOff returns the first probability that is beyond the tolerance from an optimal mix's, or -1.
func (j judge) firstOff(mix, optimal []*big.Rat) int {
	for k, x := range mix {
		if exact.Abs(exact.Sub(x, optimal[k])).Cmp(j.tolerance) > 0 {
			return k
		}
	}
	return -1
}

// bounds returns the least and the greatest probability that x may stand for.
func (j judge) bounds(x *big.Rat) (low, high *big.Rat) {
	low, high = exact.Sub(x, j.tolerance), exact.Add(x, j.tolerance)
	if low.Sign() < 0 {
		low.SetInt64(0)
	}
	return low, high
}

// notAMix looks for a negative probability, or a sum other than 1, that no error within the tolerances explains.
func (j judge) notAMix(mix []*big.Rat) (verdict api.Verdict, found bool) {
	least, greatest, deficit := new(big.Rat), new(big.Rat), new(big.Rat)
	for k, x := range mix {
		low, high := j.bounds(x)
		least.Add(least, low)
		greatest.Add(greatest, high)
		if x.Sign() < 0 {
			deficit.Sub(deficit, x)
		}
		if high.Sign() < 0 || deficit.Cmp(totalTolerance()) > 0 {
			return api.Reject(message.New("game.check.negative", "k", k+1, "value", x).BrokenRule(), j.place(k, true)), true
		}
	}
	one, sum := exact.Int(1), exact.Sum(mix)
	if least.Cmp(one) > 0 || greatest.Cmp(one) < 0 || exact.Abs(exact.Sub(sum, one)).Cmp(totalTolerance()) > 0 {
		return api.Reject(message.New("game.check.sum", "sum", exact.Approx(sum)).BrokenRule()), true
	}
	return verdict, false
}

// exploited looks for the opponent's best reply among those that beat the value by more than the tolerances explain.
func (j judge) exploited(mix []*big.Rat) (verdict api.Verdict, found bool) {
	payoffs, fair, worst := j.me.Payoffs(mix), exact.Mul(j.s.Value, exact.Sum(mix)), -1
	for i, payoff := range payoffs {
		if payoff.Cmp(fair) == j.me.Worse() && (worst < 0 || payoff.Cmp(payoffs[worst]) == j.me.Worse()) && j.beats(i, mix) {
			worst = i
		}
	}
	if worst < 0 {
		return verdict, false
	}
	return api.Suboptimal(j.beaten(worst, exact.Quo(payoffs[worst], exact.Sum(mix))), j.place(worst, false)), true
}

// beaten says what the opponent's strategy i gets against the mix.
func (j judge) beaten(i int, gets *big.Rat) message.Message {
	name := j.p.source.Names.Row(i)
	if j.rowPlayer {
		name = j.p.source.Names.Col(i)
	}
	payoff, value := exact.Apart(gets, j.s.Value)
	var why message.Message
	switch {
	case j.rowPlayer && j.p.minimize:
		why = message.New("game.check.col.min", "name", name, "payoff", payoff, "value", value)
	case j.rowPlayer:
		why = message.New("game.check.col.max", "name", name, "payoff", payoff, "value", value)
	case j.p.minimize:
		why = message.New("game.check.row.min", "name", name, "payoff", payoff, "value", value)
	default:
		why = message.New("game.check.row.max", "name", name, "payoff", payoff, "value", value)
	}
	return why.InPractice(message.New("practice.wrong.reply", "name", name, "payoff", payoff))
}

// beats reports whether the opponent's strategy i does better than the value, however the mix is moved within
// the tolerances. The move that helps most raises the best strategies against i, and lowers the worst.
func (j judge) beats(i int, mix []*big.Rat) bool {
	order, weights, worse, value := lists.Range(len(mix)), slices.Clone(mix), j.me.Worse(), j.s.Value
	payoffs := lists.Map(order, func(k int) *big.Rat { return j.me.Payoff(i, k) })
	slices.SortFunc(order, func(a, b int) int { return worse * payoffs[a].Cmp(payoffs[b]) })
	move := func(strategies iter.Seq2[int, int], side int) {
		left := totalTolerance()
		for _, k := range strategies {
			if left.Sign() <= 0 || payoffs[k].Cmp(value) != side {
				return
			}
			low, high := j.bounds(mix[k])
			weights[k] = high
			if side == worse {
				weights[k] = low
			}
			left.Sub(left, exact.Abs(exact.Sub(weights[k], mix[k])))
		}
	}
	move(slices.All(order), -worse)
	move(slices.Backward(order), worse)

	// Σ weight·(payoff − value), in two sums, so that the long value is multiplied once.
	paid := new(big.Rat)
	for k, weight := range weights {
		paid.Add(paid, exact.Mul(payoffs[k], weight))
	}
	return paid.Cmp(exact.Mul(exact.Sum(weights), value)) == worse
}

// place returns the place in the table of one of the player's own strategies, or of the opponent's.
func (j judge) place(k int, own bool) [2]int {
	if own == j.rowPlayer {
		return [2]int{k, -1}
	}
	return [2]int{-1, k}
}

// swapped says that the mix is the other player's.
func (j judge) swapped() message.Message {
	switch {
	case j.rowPlayer:
		return message.New("game.check.columnsMix").BrokenRule().Or("as", "contest")
	case j.p.isCasino():
		return message.New("game.check.playersMix").BrokenRule().Or("as", "row")
	}
	return message.New("game.check.rowsMix").BrokenRule().Or("as", "row")
}
