package explain

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
)

// The rules of the casino: the price of a round, the prize for a match, and the largest prize otherwise.
const (
	stake          = 20
	jackpot        = 1000
	maxConsolation = 10
)

// format is the input of Space Poker 2 (Timus 1417).
var format = contest.Format{
	MinSize: 2, MaxSize: 100, Largest: 1000,
	Range: func(i, j int) (lo, hi int64) {
		if i == j {
			return jackpot, jackpot
		}
		return 0, maxConsolation
	},
	Families: families,
}

// fiveDecimals rounds a probability. A float does for that, and spares a long division, unless it is about half way.
func fiveDecimals(x *big.Rat) string {
	units, rest := math.Modf(float64(exact.Float(x) * 1e5))
	if math.Abs(rest-0.5) < 1e-6 {
		return x.FloatString(5)
	}
	digits := strconv.Itoa(1e6 + int(units) + int(2*rest))
	return digits[1:2] + "." + digits[2:]
}

// writeContest writes the column player's probabilities, one to a line.
func writeContest(_ Problem, s Solution) string {
	return strings.Join(exact.Strings(s.Col, fiveDecimals), "\n") + "\n"
}
