package transport_test

import (
	"fmt"
	"math/big"

	"saddle/solvers/transport"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	supply, demand := []transport.Amount{{Most: n(30)}, {Most: n(25)}}, []transport.Amount{{Most: n(20)}, {Most: n(25)}}
	p, _ := transport.New([][]*big.Rat{{n(4), n(6)}, {n(5), n(9)}}, supply, demand, transport.Options{})
	s := transport.Solve(p)
	for _, f := range s.Flows {
		fmt.Println(f.Row, "→", f.Col, f.Amount.RatString())
	}
	fmt.Println(s.Total.RatString(), transport.Verify(p, s))
	// Output:
	// 0 → 0 5
	// 0 → 1 25
	// 1 → 0 15
	// 245 <nil>
}
