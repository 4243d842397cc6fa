package explain

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Value, p.source.Notation)
	res.Sense, res.Contest = api.Sense(p.minimize), p.contest && !p.minimize
	res.Strategies, res.Names = strategies(s), p.source.Names.OrNil()
	res.Proof = Proof{res.Value, res.Strategies.Row, res.Strategies.Col}
	res.Why = []message.Message{message.New("game.why.max", "value", p.source.Notation.Brief(s.Value))}
	if p.minimize {
		res.Why = []message.Message{message.New("game.why.min", "value", p.source.Notation.Brief(s.Value))}
	}
	if p.isCasino() {
		res.Why = append(res.Why, casinoTakings(s.Value))
	}
	return res
}

// takings returns what the casino wins in a round, or else what it loses. The other is empty.
func takings(value *big.Rat) (profit, loss string) {
	net := exact.Sub(exact.Int(stake), value)
	if net.Sign() < 0 {
		return "", exact.Approx(exact.Neg(net))
	}
	return exact.Approx(net), ""
}

// casinoTakings says that in words.
func casinoTakings(value *big.Rat) message.Message {
	profit, loss := takings(value)
	if loss != "" {
		return message.New("game.why.loss", "stake", stake, "amount", loss)
	}
	return message.New("game.why.profit", "stake", stake, "amount", profit)
}

// isCasino reports whether the game follows the contest's story, with any number of fingers.
func (p Problem) isCasino() bool {
	anySize := format
	anySize.MaxSize = format.Largest
	return !p.minimize && anySize.Holds(p.table.Table)
}

func strategies(s Solution) *api.Strategies {
	return &api.Strategies{
		Row: exact.Fractions(s.Row), RowDecimal: exact.Strings(s.Row, fiveDecimals),
		Col: exact.Fractions(s.Col), ColDecimal: exact.Strings(s.Col, fiveDecimals),
	}
}

func restore(_ Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	numbers, ok := exact.ParseAll(slices.Concat([]string{proved.Value}, proved.Row, proved.Col))
	if !ok {
		return Solution{}, errors.New("the value or a probability is not a number")
	}
	mixes := numbers[1:]
	return Solution{Solution: proof.Solution{Value: numbers[0], Row: mixes[:len(proved.Row)], Col: mixes[len(proved.Row):]}}, nil
}
