package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A grader reads the claims about one solved game.
type grader struct {
	p     Problem
	s     Solution
	mixes [2]answer.List
}

func rubric(p Problem, s Solution) answer.Rubric {
	names, size := p.source.Names, [2]int{p.table.Rows, p.table.Cols}
	g := grader{p, s, answer.Mixes(size, [2]string{names.RowTitle, names.ColTitle})}
	// The tolerance is on the absolute or the relative error, as in testlib.
	scale := slices.MaxFunc([]*big.Rat{exact.Int(1), exact.Abs(s.Value)}, exact.Cmp)
	value := answer.Value{Name: message.New("claim.value"), Right: s.Value, Tolerance: exact.Mul(scale, tolerance())}
	r := answer.Rubric{
		Size: size, Names: names, Times: p.source.Notation.Times, Phrases: slices.Concat(winning, losing),
		Criterion: message.New("game.criterion.max"),
		Example:   "p = (" + answer.EvenMix(size[0]) + "), q = (" + answer.EvenMix(size[1]) + "), v = 1/2",
		Task:      []message.Message{mixName(0), mixName(1), value.Name},
		Forms: []answer.Form{
			{Read: g.readUnlabelled},
			{As: []string{"row"}, Labels: g.mixes[0].Labels, Read: g.reader(0)},
			{As: []string{"contest", "column"}, Labels: g.mixes[1].Labels, Read: g.reader(1)},
			{As: []string{"value"}, Read: func(c answer.Cursor, label answer.Label) { g.asSeenIn(label, value).Form().Read(c, label) }},
			g.bound(0, message.New("claim.maximin"), "α", "alpha", "maximin", "lower", "максимин", "нижняя"),
			g.bound(1, message.New("claim.minimax"), "β", "beta", "minimax", "upper", "минимакс", "верхняя"),
			answer.Saying(message.New("claim.saddle"), g.checkSaddle, "is a saddle point", "has a saddle point", "имеет седловую точку", "седловая точка есть"),
			answer.Saying(message.New("claim.noSaddle"), g.checkNoSaddle, "no saddle point", "no saddle points", "no saddle",
				"седловой точки нет", "нет седловой точки", "седловых точек нет", "не имеет седловой точки", "седловая точка отсутствует"),
		},
	}
	if p.isNature && p.table.Len() <= limit.CriteriaCells {
		return againstNature(r, p)
	}
	if p.minimize {
		r.Criterion = message.New("game.criterion.min")
	} else if p.contest {
		output := answer.Output{Count: size[1]}
		r.Strict = map[string]answer.Output{"contest": output, "column": output}
	}
	return r
}

// winning and losing turn a value into what one player gets.
var (
	winning = []string{"win", "wins", "gain", "gains", "payoff", "выигрыш", "выигрывает"}
	losing  = []string{"lose", "loses", "loss", "pays", "проигрыш", "проигрывает"}
)

// asSeenIn returns the value as a label such as "The column player loses" counts it. The first player that it names is meant.
func (g grader) asSeenIn(label answer.Label, value answer.Value) answer.Value {
	isFirst := func(side int) bool {
		// A single letter may be an article or a preposition.
		names := slices.DeleteFunc(slices.Clone(g.mixes[side].Labels), func(name string) bool { return len(name) < 2 })
		return label.Has(names...) && !label.Before(g.mixes[1-side].Labels, names)
	}
	isColumn, isLoss := isFirst(1), label.Has(losing...) && !label.Before(winning, losing)
	isTold := (isColumn || isFirst(0)) && (isLoss || label.Has(winning...))
	if isTold && (isColumn != isLoss) != g.p.minimize {
		value.Right = exact.Neg(value.Right)
	}
	return value
}

func mixName(side int) message.Message {
	return [2]message.Message{message.New("claim.row"), message.New("claim.column")}[side]
}

func (g grader) claim(side int, mix []answer.Number) answer.Claim {
	return answer.Claim{Name: mixName(side), Check: func() api.Verdict {
		me := g.p.columnPlayer()
		if side == 0 {
			me = me.Opponent()
		}
		return judge{g.p, g.s, me, side == 0, answer.Tolerance(mix, tolerance())}.check(mix)
	}}
}

func (g grader) reader(side int) func(answer.Cursor, answer.Label) {
	return func(c answer.Cursor, label answer.Label) {
		if !label.Before(g.mixes[1-side].Labels, g.mixes[side].Labels) {
			g.mixes[side].Read(c, label, func(end answer.Cursor, mix []answer.Number) { end.Claim(g.claim(side, mix)) })
		}
	}
}

// readUnlabelled reads both mixes, or one. That is the column player's, as in the contest, unless it cannot be.
func (g grader) readUnlabelled(c answer.Cursor, label answer.Label) {
	if label.Has(g.mixes[0].Labels...) || label.Has(g.mixes[1].Labels...) {
		return
	}
	answer.ReadTwo(g.mixes, c, label, func(end answer.Cursor, mixes [2][]answer.Number) {
		end.Claim(g.claim(0, mixes[0]), g.claim(1, mixes[1]))
	})
	furthest := c
	for _, side := range []int{1, 0} {
		other := furthest
		g.mixes[side].Read(c, label, func(end answer.Cursor, mix []answer.Number) {
			if end.IsAfter(other) {
				end.Claim(g.claim(side, mix))
			}
			if end.IsAfter(furthest) {
				furthest = end
			}
		})
	}
}

// bound returns the form of the lower or the upper value in pure strategies, which is worked out only if it is claimed.
func (g grader) bound(which int, name message.Message, labels ...string) answer.Form {
	return answer.Form{Labels: labels, Read: func(c answer.Cursor, label answer.Label) {
		answer.Value{Name: name, Labels: labels, Right: g.p.pureValues()[which]}.Form().Read(c, label)
	}}
}

func (g grader) hasSaddle() bool {
	values := g.p.pureValues()
	return values[0].Cmp(values[1]) == 0
}

func (g grader) checkNoSaddle() api.Verdict {
	if g.hasSaddle() {
		return api.Reject(message.New("game.check.saddle").BrokenRule())
	}
	return api.Accept(message.New("game.check.noSaddle"))
}

func (g grader) checkSaddle() api.Verdict {
	if !g.hasSaddle() {
		return api.Reject(message.New("game.check.lacksSaddle").BrokenRule())
	}
	return api.Accept(message.New("game.check.saddle"))
}
