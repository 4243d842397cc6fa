package explain

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/plain"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Shape: goal.Pairs, Most: limit.GameCells, Offers: map[goal.Shape]string{goal.Matrix: "game", goal.Records: "center"}}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	asked, err := strconv.Atoi(cmp.Or(req.Equilibrium, "1"))
	if err != nil || asked < 1 {
		return Problem{}, nil, message.New("bimatrix.option.equilibrium", "value", message.Clip(req.Equilibrium)).Or("equilibrium", "").Err()
	}
	in, err := input.Read(req.Input, wanted, req.Reading, progress)
	if err != nil {
		return Problem{}, nil, err
	}
	p, err := problemOf([2]exact.Matrix{in.Freeze(), in.Pairs.Second.Freeze()}, req.Minimize())
	p.source, p.asked = *in, asked-1
	return p, in.Notes, err
}

// NewProblem copies two tables of payoffs, and refuses what a text of them would be refused for.
func NewProblem(payoffs [2][][]*big.Rat, minimize bool) (Problem, error) {
	var tables [2]exact.Matrix
	for side, rows := range payoffs {
		table, err := exact.NewMatrix(rows)
		if err != nil {
			return Problem{}, err
		}
		if slices.Contains(slices.Concat(rows...), nil) {
			return Problem{}, errors.New("a payoff is missing")
		}
		tables[side] = table
	}
	if tables[0].Rows != tables[1].Rows || tables[0].Cols != tables[1].Cols {
		return Problem{}, errors.New("the tables differ in size")
	}
	return problemOf(tables, minimize)
}

func problemOf(tables [2]exact.Matrix, minimize bool) (Problem, error) {
	rows, cols := tables[0].Rows, tables[0].Cols
	if max(rows, cols) > limit.BimatrixSide {
		return Problem{}, message.New("bimatrix.limit.side", "rows", rows, "cols", cols, "most", limit.BimatrixSide).Err()
	}
	g := solver.NewGame(tables, minimize)
	if side, bits := min(rows, cols), max(g.Gains[0].Bits(), g.Gains[1].Bits()); side*bits > limit.BimatrixBits {
		return Problem{}, message.New("limit.gameBits", "side", side, "bits", bits, "most", limit.BimatrixBits).Err()
	}
	return Problem{Game: g, Statement: proof.Problem{Payoffs: [2]plain.Table{tables[0].Table, tables[1].Table}, Minimize: minimize}}, nil
}
