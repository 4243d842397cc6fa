package explain

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/solver"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Forbidden: true, Amounts: true, Most: limit.AssignmentCells, Offers: map[goal.Shape]string{
	goal.Records: "center", goal.Pairs: "bimatrix", goal.ConstantSum: "game",
}}

// readInput reads the text and gives it its amounts.
func readInput(req api.Request, progress api.Progress) (*input.Input, error) {
	in, err := input.Read(req.Input, wanted.For(req), req.Reading, progress)
	if err == nil {
		err = constantsum.Reduce(in)
	}
	if err == nil {
		err = in.SetAmounts(req.PerRow, req.PerColumn)
	}
	return in, err
}

func readProblem(req api.Request, progress api.Progress) (p Problem, notes []message.Message, err error) {
	in, err := readInput(req, progress)
	if refusal, ok := errors.AsType[*message.Error](err); ok && refusal.Other["spelling"] == "exact" && req.Spelling == "" {
		req.Spelling = "exact" // the amounts tell two spellings apart
		in, err = readInput(req, progress)
	}
	if err != nil {
		return p, nil, err
	}
	p.groups, p.rules, err = readRules(in, req.Terms)
	if err != nil {
		return p, nil, err
	}
	p.withdrawn, err = in.ReadWithdrawn(req.Withdrawn)
	if err != nil {
		return p, nil, err
	}
	earlier, gone := in.ReadEarlier(req.Keep)
	p.earlier = slices.DeleteFunc(earlier, func(placed input.Placement) bool { return slices.Contains(p.withdrawn, placed.Row) })
	if req.Hold == "yes" && !slices.ContainsFunc(p.earlier, func(placed input.Placement) bool { return placed.Col >= 0 }) {
		return p, nil, message.New("hold.nothing").Or("hold", "").Err()
	}
	notes = slices.Concat(in.Notes, in.GroupNotes(p.rules, p.groups))
	if in.Ranked && in.Goal.Largest {
		notes = append(notes, message.New("transport.ranks.sense").Or("sense", "min"))
	}
	var unranked int64
	if in.Ranked && req.Unranked == "allowed" {
		unranked, err = in.AllowUnranked()
		if err != nil {
			return p, nil, err
		}
	}
	p.Problem = solver.Problem{Costs: in.Freeze(), Once: req.Once == "yes", Minimize: !in.Goal.Largest}
	p.whole, p.terms, p.source, p.unranked = p.Costs, req.Terms, *in, unranked
	count := [2]int{in.Rows, in.Cols}
	for side, amounts := range in.Amounts {
		if amounts == nil {
			most, note := p.defaultAmount(side, count[side])
			amounts, notes = slices.Repeat([]shape.Amount{{Least: new(big.Rat), Most: most}}, count[side]), append(notes, note...)
		}
		table := make([][]*big.Rat, len(amounts))
		for k, amount := range amounts {
			table[k] = []*big.Rat{amount.Least, amount.Most}
			if part := slices.IndexFunc(table[k], isFraction); in.Survey && part >= 0 {
				return p, nil, message.New("transport.wholePeople", "name", message.Clip(p.names(side)(k)), "amount", table[k][part]).Err()
			}
		}
		for _, k := range [2][]int{rows: p.withdrawn}[side] {
			table[k] = exact.Zeros(2)
		}
		p.Amounts[side], err = exact.NewMatrix(table)
		if err != nil {
			return p, nil, message.New("limit.denominator", "most", limit.DenominatorBits).Err()
		}
	}
	p.Once = p.Once || in.Survey && req.Once == "" && !p.isCapped() // unless that costs anything, when the report asks
	isPlain := func(i int) bool { return p.least(rows, i).Sign() == 0 && p.most(rows, i).Sign() > 0 }
	if in.Ranked && !p.Filled()[rows] && slices.ContainsFunc(lists.Range(in.Rows), isPlain) {
		notes = append(notes, message.New("transport.fewSeats", "seats", exact.Sum(p.upperBounds(cols)), "asked", exact.Sum(p.upperBounds(rows))))
	}
	if req.Hold == "yes" {
		notes = append(notes, p.notHeld(gone)...)
	}
	err = p.setRules()
	return p, notes, err
}

func isFraction(x *big.Rat) bool { return !x.IsInt() }

// defaultAmount returns the upper bound of each member of a side that has no amounts, and what there is to say of it.
// The rows' amounts are known before those of the columns.
func (p Problem) defaultAmount(side, count int) (*big.Rat, []message.Message) {
	switch {
	case side == rows && p.source.Ranked:
		return exact.Int(1), nil
	case side == rows:
		return exact.Int(1), []message.Message{message.New("transport.default.rows")}
	case !p.source.Ranked:
		return exact.Int(1), []message.Message{message.New("transport.default.cols")}
	}
	seats := new(big.Rat).SetInt(exact.Ceil(exact.Quo(exact.Sum(p.upperBounds(rows)), exact.Int(count))))
	return seats, []message.Message{message.New("transport.default.seats", "n", seats)}
}
