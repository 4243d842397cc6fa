package exact

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/testkit"
)

// drawArray returns a finalized array with cells of every form, and the same numbers as fractions.
func drawArray(t *rapid.T, holes bool) (*Array, []*big.Rat) {
	a, numbers, decimals := NewArray(0), testkit.Numbers(t), rapid.Bool().Draw(t, "decimals")
	var want []*big.Rat
	for range rapid.IntRange(1, 140).Draw(t, "length") {
		var x *big.Rat
		switch {
		case holes && rapid.IntRange(0, 9).Draw(t, "hole") == 9:
			a.Append(a.Encode(nil))
		case decimals:
			word, exponent := rapid.Int64Range(-9e18, 9e18).Draw(t, "word"), rapid.SampledFrom([]int{0, -2, -2, -17, -18, 3, -300}).Draw(t, "exponent")
			x = Mul(Int(word), Power(exponent))
			a.Append(Decimal(word, exponent))
		default:
			x = numbers.Draw(t, "number")
			a.Append(a.Encode(x))
		}
		want = append(want, x)
	}
	if a.Finalize() >= 0 {
		t.Fatal("the denominator was refused")
	}
	return a, want
}

func TestRulerReadsFloors(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		a, want := drawArray(t, true)
		scale := testkit.Rat(rapid.SampledFrom([]string{"1", "-1", "100", "-60", "1e13", "-1e17", "1e-3", "1e-290", "-1e300", "7/3"}).Draw(t, "scale"))
		ruler := a.FixedPoint(scale)
		for range 2 { // the second time, the ruler knows its factors
			floors, allExact := ruler.Floors(make([]int64, a.Len()), 0)
			for k, x := range want {
				reading, exact := Saturated, true
				if x != nil {
					floor := Floor(Mul(x, scale))
					reading, exact = int64(floor.Sign())*Saturated, false
					if floor.CmpAbs(big.NewInt(Saturated)) < 0 {
						reading, exact = floor.Int64(), Mul(x, scale).IsInt()
					}
					if !Mul(x, new(big.Rat).SetInt(a.Denominator())).IsInt() || a.At(k).Cmp(x) != 0 {
						t.Fatalf("cell %d is %v over %v, want %v", k, a.At(k), a.Denominator(), x)
					}
				}
				if floors[k] != reading || allExact && !exact {
					t.Fatalf("%v × %v reads %d (all exact: %v), want %d (exact: %v)", x, scale, floors[k], allExact, reading, exact)
				}
			}
		}
	})
}

func TestDotIsTheWeightedSum(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		a, cells := drawArray(t, false)
		weights, want := make([]*big.Int, len(cells)), new(big.Rat)
		for k, x := range cells {
			weights[k] = new(big.Int).Exp(big.NewInt(rapid.Int64().Draw(t, "base")), big.NewInt(rapid.Int64Range(1, 5).Draw(t, "power")), nil)
			want.Add(want, Mul(x, new(big.Rat).SetInt(weights[k])))
		}
		if got := new(big.Rat).SetFrac(a.Weights(weights).Dot(0, 1)); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestDotCarriesBeforeItOverflows(t *testing.T) {
	const n, cell = 1000, maxLoad / 16
	a, weights := NewArray(n), make([]*big.Int, n)
	for k := range weights {
		a.Append(Cell{Word: cell})
		weights[k] = big.NewInt(1<<62 - 1)
	}
	a.Finalize()
	if got, _ := a.Weights(weights).Dot(0, 1); got.Cmp(new(big.Int).Mul(weights[0], big.NewInt(n*cell))) != 0 {
		t.Fatalf("got %v", got)
	}
}

func TestOverUndoesTogether(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		_, want := drawArray(t, false)
		for k, got := range Over(CommonDenominator(want)) {
			if got.RatString() != want[k].RatString() || Parse(String(got)).Cmp(got) != 0 {
				t.Fatalf("got %v, written %s; want %v", got, String(got), want[k])
			}
		}
	})
}

func TestWriting(t *testing.T) {
	for _, c := range [][4]string{
		{"-8/5", "-1.6", "-1.6", "-1.6"},
		{"1/3", "1/3", "1/3", "≈0.3333333333"},
		{"-1/1024", "-0.0009765625", "-0.0009765625", "-0.0009765625"},
		{"0.99999999999999999", "0.99999999999999999", "≈1", "≈1"},
		{"1e-20", "0.00000000000000000001", "1e-20", "1e-20"},
		{"1.7e25", "17000000000000000000000000", "1.7e25", "1.7e25"},
		{"123456789012.25", "123456789012.25", "≈123456789000", "≈123456789000"},
	} {
		x := testkit.Rat(c[0])
		if got := [4]string{c[0], String(x), Brief(x), Approx(x)}; got != c {
			t.Errorf("got %q, want %q", got, c)
		}
	}
}

func TestParseRefusesWhatIsNoFiniteNumber(t *testing.T) {
	for _, text := range []string{"", "-", ".", "nan", "inf", "1/0", "1/-2", "0x10", "1_0", "1,5", "1e", "1e999999999", "1.-5", "1.2.3"} {
		if x := Parse(text); x != nil {
			t.Errorf("%q was read as %v", text, x)
		}
	}
}
