package proof

import (
	"math/big"
	"strings"
	"testing"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/testkit"
)

// equilibrium reads "row mix; column mix; payoffs".
func equilibrium(text string) Equilibrium {
	var parts [][]*big.Rat
	for part := range strings.SplitSeq(text, ";") {
		parts = append(parts, testkit.Rats(strings.Fields(part))[0])
	}
	return Equilibrium{[2][]*big.Rat(parts), [2]*big.Rat(parts[2])}
}

func TestVerifyAcceptsJustTheExtremeEquilibria(t *testing.T) {
	// The first row is an equilibrium against any mix that gives the first column at least 1/3.
	row, _ := exact.NewMatrix(testkit.Rats([]string{"0", "0"}, []string{"-1", "1/2"}))
	col, _ := exact.NewMatrix(testkit.Rats([]string{"4", "4"}, []string{"-1", "2"}))
	for _, c := range []struct {
		list     string
		minimize bool
		want     string
	}{
		{"1 0; 1 0; 0 4 | 0 1; 0 1; 1/2 2 | 1 0; 1/3 2/3; 0 4", false, ""},
		{"0 1; 1 0; -1 -1 | 1 0; 0 1; 0 4 | 1 0; 1/3 2/3; 0 4", true, ""},
		{"", false, "every game has"},
		{"1 0; 1 0; 0 4 | 1 0; 1 0; 0 4", false, "equilibrium 2: it is listed twice"},
		{"1 0; 1/2 1/2; 0 4", false, "not extreme"},
		{"1 0; 1/4 3/4; 0 4", false, "for player 1, strategy 2 does better"},
		{"1 0; 1 0; 0 4", true, "for player 1, strategy 2 does better"},
		{"1 0; 1 0; 0 5", false, "for player 2, strategy 1 is in use but does worse"},
		{"1 0; 1 0; 0 3", false, "for player 2, strategy 1 does better"},
		{"1/2 1/2; 1/3 2/3; 0 3", false, "for player 2, strategy 1 is in use but does worse"},
		{"1 0; 2/3 4/3; 0 4", false, "does not add up"},
		{"0 0; 1 0; 0 0", false, "does not add up"},
		{"1 0; 2 -1; 0 4", false, "player 2 has no probability"},
		{"1; 1 0; 0 4", false, "player 1 has no probability"},
	} {
		s := Solution{Complete: true}
		for text := range strings.FieldsFuncSeq(c.list, func(r rune) bool { return r == '|' }) {
			s.Equilibria = append(s.Equilibria, equilibrium(text))
		}
		err := Verify(Problem{[2]plain.Table{row.Table, col.Table}, c.minimize}, s)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.list, err, c.want)
		}
	}
}
