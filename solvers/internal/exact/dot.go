package exact

import "math/big"

// Dot returns the sum of weights[k] times cell from + k·stride, as a fraction that need not be in lowest terms.
// Cells whose weight is zero are not looked at; no other may be a hole.
func (a *Array) Dot(from, stride int, weights []*big.Int) (num, den *big.Int) {
	num, den = new(big.Int), Pow10(0)
	cell, term, factor, rest := new(big.Int), new(big.Int), new(big.Int), new(big.Int)
	for k, weight := range weights {
		if weight.Sign() == 0 {
			continue
		}
		if d := a.Ratio(cell, from+k*stride); d != den {
			if factor.QuoRem(den, d, rest); rest.Sign() != 0 {
				common := LCM(den, d)
				num.Mul(num, factor.Quo(common, den))
				den = common
				factor.Quo(den, d)
			}
			cell.Mul(cell, factor)
		}
		num.Add(num, term.Mul(weight, cell))
	}
	return num, den
}
