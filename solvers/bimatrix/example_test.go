package bimatrix_test

import (
	"fmt"
	"math/big"

	"saddle/solvers/bimatrix"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	p, _ := bimatrix.New([][]*big.Rat{{n(3), n(0)}, {n(0), n(2)}}, [][]*big.Rat{{n(2), n(0)}, {n(0), n(3)}}, false)
	s := bimatrix.Solve(p)
	fmt.Println(len(s.Equilibria), s.Complete, bimatrix.Verify(p, s))
	fmt.Println(s.Equilibria[2])
	// Output:
	// 3 true <nil>
	// {[3/5 2/5] [2/5 3/5] 6/5 6/5}
}
