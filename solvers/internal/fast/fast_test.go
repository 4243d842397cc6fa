package fast

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

// drawMatrix returns a matrix with cells of every form, and the same numbers as fractions.
func drawMatrix(t *rapid.T, missing bool) (exact.Matrix, []*big.Rat) {
	a, numbers, decimals := exact.NewArray(0), testkit.Numbers(t), rapid.Bool().Draw(t, "decimals")
	var want []*big.Rat
	for range rapid.IntRange(1, 140).Draw(t, "length") {
		var x *big.Rat
		switch {
		case missing && rapid.IntRange(0, 9).Draw(t, "missing") == 9:
			a.Append(a.Encode(nil))
		case decimals:
			word, exponent := rapid.Int64Range(-9e18, 9e18).Draw(t, "word"), rapid.SampledFrom([]int{0, -2, -2, -17, -18, 3, -300}).Draw(t, "exponent")
			x = exact.Mul(exact.Int(word), exact.Power(exponent))
			a.Append(exact.Decimal(word, exponent))
		default:
			x = numbers.Draw(t, "number")
			a.Append(a.Encode(x))
		}
		want = append(want, x)
	}
	if a.Finalize() >= 0 {
		t.Fatal("the denominator was refused")
	}
	return exact.Table{Rows: 1, Cols: a.Len(), Cells: a}.Freeze(), want
}

func TestFixedPointReadsFloors(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		a, want := drawMatrix(t, true)
		scale := testkit.Rat(rapid.SampledFrom([]string{"1", "-1", "100", "-60", "1e13", "-1e17", "1e-3", "1e-290", "-1e300", "7/3"}).Draw(t, "scale"))
		fixed := NewFixedPoint(a, scale)
		for range 2 { // the second time, it knows its factors
			floors := make([]int64, a.Len())
			allExact := fixed.Floors(floors, 0)
			for k, x := range want {
				wantFloor, isExact := Saturated, true
				if x != nil {
					floor := exact.Floor(exact.Mul(x, scale))
					wantFloor, isExact = int64(floor.Sign())*Saturated, false
					if floor.CmpAbs(big.NewInt(Saturated)) < 0 {
						wantFloor, isExact = floor.Int64(), exact.Mul(x, scale).IsInt()
					}
					if !exact.Mul(x, new(big.Rat).SetInt(a.Denominator())).IsInt() || a.Number(k).Cmp(x) != 0 {
						t.Fatalf("cell %d is %v over %v, want %v", k, a.Number(k), a.Denominator(), x)
					}
				}
				if floors[k] != wantFloor || allExact && !isExact {
					t.Fatalf("%v × %v reads %d (all exact: %v), want %d (exact: %v)", x, scale, floors[k], allExact, wantFloor, isExact)
				}
			}
		}
	})
}

func TestDotIsTheWeightedSum(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		a, cells := drawMatrix(t, false)
		weights, want := make([]*big.Int, len(cells)), new(big.Rat)
		for k, x := range cells {
			weights[k] = new(big.Int).Exp(big.NewInt(rapid.Int64().Draw(t, "base")), big.NewInt(rapid.Int64Range(1, 5).Draw(t, "power")), nil)
			want.Add(want, exact.Mul(x, new(big.Rat).SetInt(weights[k])))
		}
		if got := new(big.Rat).SetFrac(NewWeights(a, weights).Dot(0, 1)); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestDotCarriesBeforeItOverflows(t *testing.T) {
	const n, cell = 1000, maxLoad / 16
	a, weights := exact.NewArray(n), make([]*big.Int, n)
	for k := range weights {
		a.Append(exact.Cell{Word: cell})
		weights[k] = big.NewInt(1<<62 - 1)
	}
	a.Finalize()
	if got, _ := NewWeights(exact.Table{Rows: 1, Cols: n, Cells: a}.Freeze(), weights).Dot(0, 1); got.Cmp(new(big.Int).Mul(weights[0], big.NewInt(n*cell))) != 0 {
		t.Fatalf("got %v", got)
	}
}
