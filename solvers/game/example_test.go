package game_test

import (
	"fmt"
	"math/big"

	"saddle/solvers/game"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	p, _ := game.New([][]*big.Rat{{n(7), n(-2)}, {n(-1), n(3)}}, false)
	s := game.Solve(p)
	fmt.Println(s.Value, s.Row, s.Col, game.Verify(p, s))
	// Output: 19/13 [4/13 9/13] [5/13 8/13] <nil>
}
