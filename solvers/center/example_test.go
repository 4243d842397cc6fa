package center_test

import (
	"fmt"
	"math/big"

	"saddle/solvers/center"
)

func Example() {
	at := func(x, y int64) center.Point { return center.Point{X: big.NewRat(x, 1), Y: big.NewRat(y, 1)} }
	square := []center.Point{at(0, 0), at(1, 0), at(0, 1), at(1, 1)}
	for _, grid := range []bool{true, false} {
		p, _ := center.New(square, grid)
		s := center.Solve(p)
		fmt.Println(s.Center.Label(), s.Radius.RatString(), s.Witnesses, center.Verify(p, s))
	}
	// Output:
	// (1, 1) 2 [0 1 2 3] <nil>
	// (0.5, 0.5) 1 [0 3] <nil>
}
