// Package testkit draws the numbers and tables that the solvers' tests share.
package testkit

import (
	"flag"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

// Check runs a property on a fixed sequence of cases. The flags -rapid.seed and -rapid.checks give others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1449", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

// Rat reads a number that a test has written.
func Rat(text string) *big.Rat {
	x, ok := new(big.Rat).SetString(text)
	if !ok {
		panic("not a number: " + text)
	}
	return x
}

var awkward = []string{
	"1.7e308", "-1.7e308", "1e-300", "-1e-300", "1/3", "-22/7", "0.1", "0.30000000000000004", "0.3",
	"9000000000000000003", "-9223372036854775808", "9223372036854775807", "1152921504606846976", "4503599627370497",
	"1234567890123456789012345678901234567891/1000000007", "1.000000000000000000000000000001",
}

// Numbers draws one kind of number for a whole table: ties, small or large integers, fractions,
// near ties, or small integers among awkward ones.
func Numbers(t *rapid.T) *rapid.Generator[*big.Rat] {
	between := func(lo, hi, over int64) *rapid.Generator[*big.Rat] {
		return rapid.Map(rapid.Int64Range(lo, hi), func(n int64) *big.Rat { return big.NewRat(n, over) })
	}
	return rapid.SampledFrom([]*rapid.Generator[*big.Rat]{
		between(-1, 1, 1), between(-9, 9, 1), between(-1e18, 1e18, 1), between(-500, 500, 60), between(-1e17, 1e17, 1e17),
		rapid.Custom(func(t *rapid.T) *big.Rat {
			return big.NewRat(rapid.Int64Range(0, 1).Draw(t, "high")*1e18+rapid.Int64Range(0, 5).Draw(t, "low"), 1)
		}),
		rapid.OneOf(between(-9, 9, 1), between(-9, 9, 1), rapid.Map(rapid.SampledFrom(awkward), Rat)),
	}).Draw(t, "kind")
}

// Table draws a table with sides up to a bound. With missing set, some tables have nil cells.
func Table(t *rapid.T, side int, missing bool) [][]*big.Rat {
	numbers, share := Numbers(t), 0
	if missing {
		share = rapid.SampledFrom([]int{0, 0, 2, 6}).Draw(t, "missing in ten")
	}
	rows, cols := make([][]*big.Rat, rapid.IntRange(1, side).Draw(t, "rows")), rapid.IntRange(1, side).Draw(t, "cols")
	for i := range rows {
		rows[i] = make([]*big.Rat, cols)
		for j := range cols {
			if share == 0 || rapid.IntRange(0, 9).Draw(t, "missing") >= share {
				rows[i][j] = numbers.Draw(t, "cell")
			}
		}
	}
	return rows
}

// Rats reads a table that a test has written, in which "x" is a missing cell.
func Rats(rows ...[]string) [][]*big.Rat {
	table := make([][]*big.Rat, len(rows))
	for i, row := range rows {
		table[i] = make([]*big.Rat, len(row))
		for j, text := range row {
			if text != "x" {
				table[i][j] = Rat(text)
			}
		}
	}
	return table
}

// Generated returns a table whose cells are asked for row by row.
func Generated(rows, cols int, cell func(i, j int) *big.Rat) [][]*big.Rat {
	table := make([][]*big.Rat, rows)
	for i := range table {
		for j := range cols {
			table[i] = append(table[i], cell(i, j))
		}
	}
	return table
}

// Points draws from one to most rows of x and y.
func Points(t *rapid.T, numbers *rapid.Generator[*big.Rat], most int) [][]*big.Rat {
	return rapid.SliceOfN(rapid.SliceOfN(numbers, 2, 2), 1, most).Draw(t, "points")
}
