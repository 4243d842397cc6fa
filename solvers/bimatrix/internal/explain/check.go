package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
)

// listed returns the equilibrium of the solution that some mixes are within a tolerance of, or -1.
func listed(s Solution, mixes [2][]*big.Rat, tolerance *big.Rat) int {
	isNear := func(x, y *big.Rat) bool { return exact.Cmp(exact.Abs(exact.Sub(x, y)), tolerance) <= 0 }
	return slices.IndexFunc(s.Equilibria, func(e proof.Equilibrium) bool {
		return slices.EqualFunc(e.Mixes[0], mixes[0], isNear) && slices.EqualFunc(e.Mixes[1], mixes[1], isNear)
	})
}

// checkEquilibrium judges a pair of mixes by the definition, so it also accepts an equilibrium that is not listed.
// Five decimals may stand for those of the listed equilibrium k, as in a zero-sum game, unless k is -1.
func checkEquilibrium(p Problem, s Solution, mixes [2][]*big.Rat, k int) api.Verdict {
	verdict, found := fault(p, mixes)
	switch {
	case !found && k >= 0:
		return api.Accept(message.New("bimatrix.check.listed", "k", k+1))
	case !found:
		return api.Accept(message.New("bimatrix.check.unlisted"))
	case k >= 0 && slices.MinFunc(slices.Concat(mixes[:]...), exact.Cmp).Sign() >= 0: // a negative number stands for no probability
		return api.Accept(message.New("bimatrix.check.rounded", "k", k+1))
	case listed(s, mixes, answer.NearEnough()) >= 0:
		verdict.Reason = answer.Near(verdict.Reason)
	}
	return verdict
}

// checkPayoffs returns the verdict on the first payoff that some mixes do not give, or nil.
func checkPayoffs(p Problem, mixes [2][]*big.Rat, said []answer.Number) *api.Verdict {
	for side, n := range said {
		got := payoff.Table{p.earnings(side, mixes)}.Against(mixes[side])[0]
		if !n.Is(got) && (n.Decimals < 2 || !n.Rounds(got)) {
			return new(api.Reject(message.New("bimatrix.check.payoff", "player", p.player(side), "payoff", got, "said", n.X).BrokenRule()))
		}
	}
	return nil
}

// fault looks for what is not a mix, and then for a player who gains by leaving it.
func fault(p Problem, mixes [2][]*big.Rat) (verdict api.Verdict, found bool) {
	place := func(side, k int) [2]int { return [2][2]int{{k, -1}, {-1, k}}[side] }
	for side, mix := range mixes {
		if k := slices.IndexFunc(mix, func(x *big.Rat) bool { return x.Sign() < 0 }); k >= 0 {
			return api.Reject(message.New("bimatrix.check.negative", "name", p.name(side)(k), "value", mix[k]).BrokenRule(), place(side, k)), true
		}
		if sum := exact.Sum(mix); sum.Cmp(exact.Int(1)) != 0 {
			return api.Reject(message.New("bimatrix.check.sum", "player", p.player(side), "sum", sum).BrokenRule()), true
		}
	}
	for side, mix := range mixes {
		gains := p.Gains[side].Against(mixes[1-side])
		best, got := payoff.Best(gains)[0], payoff.Table{gains}.Against(mix)[0]
		if gains[best].Cmp(got) > 0 {
			better, now := apart(p.Payoff(gains[best]), p.Payoff(got))
			reason := message.New("bimatrix.check.deviation", "player", p.player(side), "name", p.name(side)(best),
				"better", better, "now", now).BrokenRule()
			return api.Suboptimal(reason, place(side, best)), true
		}
	}
	return verdict, false
}

// apart writes two different numbers as fractions, unless those are too long to tell them apart.
func apart(x, y *big.Rat) (string, string) {
	if a, b := exact.Brief(x), exact.Brief(y); !strings.Contains(a+b, "≈") {
		return a, b
	}
	return exact.Apart(x, y)
}
