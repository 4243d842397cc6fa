package plain_test

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/testkit"
)

func TestEveryFormIsReadAsItsNumber(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		want := testkit.Table(t, 5, true)
		want[0][0] = testkit.Near(t, new(big.Rat))
		table := testkit.Stored(t, want)
		for i, row := range want {
			for j, x := range row {
				if got := table.At(i, j); fmt.Sprint(got) != fmt.Sprint(x) {
					t.Fatalf("cell (%d, %d) is %v, want %v", i, j, got, x)
				}
			}
		}
	})
}

func TestEveryPowerOfTenIsExact(t *testing.T) {
	for e := -400; e <= 400; e++ {
		table := plain.NewTable(1, 1, []int64{-7}, []plain.Form{plain.Form(e)}, nil, nil)
		if got := table.At(0, 0); got.Cmp(testkit.Rat(fmt.Sprint("-7e", e))) != 0 {
			t.Errorf("-7e%d is read as %v", e, got)
		}
	}
}

func TestWhatIsReadIsACopy(t *testing.T) {
	wide := []plain.Ratio{{Num: big.NewInt(5), Den: big.NewInt(3)}}
	table := plain.NewTable(1, 2, []int64{0, 25}, []plain.Form{plain.Wide, -1}, wide, nil)
	for k, want := range []string{"5/3", "5/2"} {
		var num, den big.Int
		table.Read(&num, &den, k)
		num.SetInt64(9)
		den.SetInt64(9)
		table.At(0, k).SetInt64(9)
		if got := table.At(0, k).String(); got != want {
			t.Errorf("cell %d has become %s", k, got)
		}
	}
}
