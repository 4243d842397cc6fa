package explain

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Largest: true, Most: limit.GameCells, Offers: map[goal.Shape]string{goal.Records: "center", goal.Pairs: "bimatrix"}}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, wanted.For(req), req.Reading, progress)
	if err == nil {
		err = constantsum.Reduce(in)
	}
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	if within && req.Minimize() {
		notes = append(notes, message.New("game.contest.sense").Or("sense", "max"))
	}
	p := Problem{table: in.Freeze(), minimize: req.Minimize(), source: *in, contest: within}
	p.isNature = p.table.Len() <= limit.CriteriaCells && (req.Opponent == "nature" || req.Opponent == "" && in.Probabilities != nil)
	if req.Opponent == "nature" && !p.isNature {
		notes = append(notes, message.New("limit.criteria", "most", limit.CriteriaCells))
	} else if req.Opponent == "" && p.isNature {
		notes = append(notes, message.New("game.note.nature").Or("opponent", "player"))
	}
	p.accuracy, p.optimism = optionNumber(req.Accuracy, "0.1"), optionNumber(req.Optimism, "0.5")
	switch {
	case p.accuracy == nil || p.accuracy.Sign() <= 0:
		return p, nil, message.New("game.option.accuracy", "value", message.Clip(req.Accuracy)).Or("accuracy", "").BadRequest()
	case p.optimism == nil || p.optimism.Sign() < 0 || p.optimism.Cmp(exact.Int(1)) > 0:
		return p, nil, message.New("game.option.optimism", "value", message.Clip(req.Optimism)).Or("optimism", "").BadRequest()
	}
	return p, notes, checkSize(p.table)
}

// optionNumber reads an option whose decimal mark may be a comma. It returns nil for anything but a number.
func optionNumber(text, otherwise string) *big.Rat {
	return number.Rat(strings.Replace(cmp.Or(strings.TrimSpace(text), otherwise), ",", ".", 1), number.DecimalPoint)
}

// NewTable copies a table of payoffs, and refuses what a text of them would be refused for.
func NewTable(payoffs [][]*big.Rat) (exact.Matrix, error) {
	table, err := exact.NewMatrix(payoffs)
	if err != nil {
		return exact.Matrix{}, err
	}
	if slices.ContainsFunc(payoffs, func(row []*big.Rat) bool { return slices.Contains(row, nil) }) {
		return exact.Matrix{}, errors.New("a payoff is missing")
	}
	return table, checkSize(table)
}

// checkSize refuses a game whose exact answer could be too long: one whose longest rows,
// as many as the shorter side and each brought to whole numbers, have too many bits together.
func checkSize(t exact.Matrix) error {
	if t.Len() > limit.GameCells {
		return message.New("limit.cells", "most", limit.GameCells).Err()
	}
	side := min(t.Rows, t.Cols)
	if t.HasOnlyWords() && side*64 <= limit.GameBits {
		return nil
	}
	lengths, num := make([]int, t.Rows), new(big.Int)
	for i := range lengths {
		scale, size := exact.Pow10(0), 0
		for j := range t.Cols {
			den := t.Ratio(num, i*t.Cols+j)
			size = max(size, num.BitLen()-den.BitLen())
			if den != scale && den.BitLen() > 1 {
				scale = exact.LCM(scale, den)
			}
		}
		lengths[i] = size + scale.BitLen()
	}
	slices.Sort(lengths)
	total := 0
	for _, length := range lengths[t.Rows-side:] {
		total += length
	}
	if total > limit.GameBits {
		return message.New("limit.gameBits", "side", side, "bits", total/side, "most", limit.GameBits).Err()
	}
	return nil
}
