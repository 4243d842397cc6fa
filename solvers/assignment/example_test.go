package assignment_test

import (
	"fmt"
	"math/big"

	"saddle/solvers/assignment"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	p, _ := assignment.New([][]*big.Rat{{n(4), n(1), nil}, {n(2), n(3), n(9)}}, true)
	s := assignment.Solve(p)
	fmt.Println(s.Match, s.Total.RatString(), assignment.Verify(p, s))
	// Output: [1 0] 3 <nil>
}
