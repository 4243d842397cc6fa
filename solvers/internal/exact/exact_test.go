package exact

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/testkit"
)

func TestOverUndoesCommonDenominator(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(testkit.Numbers(t), 1, 140).Draw(t, "numbers")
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

func TestADecimalIsWrittenWhereverOneEnds(t *testing.T) {
	for twos := range 70 {
		for fives := range 70 {
			x := new(big.Rat).SetFrac(big.NewInt(-7), new(big.Int).Lsh(new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(fives)), nil), uint(twos)))
			if got, want := String(x), x.FloatString(max(twos, fives)); got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
			third := Quo(x, Int(3))
			if got := String(third); got != third.String() {
				t.Fatalf("got %s, want %v", got, third)
			}
		}
	}
}
