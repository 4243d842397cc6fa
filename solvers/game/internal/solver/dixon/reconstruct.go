package dixon

import "math/big"

// reconstruct turns an even number of base-p digits of the first n unknowns into fractions over one denominator,
// a multiple of the given one, with at most size bits above and below. It returns nil if there are none so short.
func reconstruct(digits [][]int32, n int, p int64, start *big.Int, size int) (nums []*big.Int, den *big.Int) {
	modulus := new(big.Int).Exp(big.NewInt(p), big.NewInt(int64(len(digits))), nil)
	nums, den = make([]*big.Int, n), new(big.Int).Set(start)
	square, pair, x, product := big.NewInt(p*p), new(big.Int), new(big.Int), new(big.Int)
	for k := range nums {
		x.SetInt64(0)
		for t := len(digits) - 2; t >= 0; t -= 2 {
			x.Add(product.Mul(x, square), pair.SetInt64(int64(digits[t+1][k])*p+int64(digits[t][k])))
		}
		// The denominator so far usually serves, and then this takes at most one step of Euclid's.
		var more *big.Int
		nums[k], more = fraction(new(big.Int).Mod(product.Mul(x, den), modulus), modulus, size)
		if more.BitLen() > 1 {
			den.Mul(den, more)
			if den.BitLen() > size {
				return nil, nil
			}
			for _, num := range nums[:k] {
				num.Mul(num, more)
				if num.BitLen() > size {
					return nil, nil
				}
			}
		}
	}
	return nums, den
}

// fraction returns the one num/den that equals x modulo m and has at most size bits in num, by stopping
// the extended Euclidean algorithm half way (Wang, 1981). It changes x.
func fraction(x, m *big.Int, size int) (num, den *big.Int) {
	a, b := new(big.Int).Set(m), x
	s, t := new(big.Int), big.NewInt(1)
	for q, rest, product := new(big.Int), new(big.Int), new(big.Int); b.BitLen() > size; {
		q.QuoRem(a, b, rest)
		a, b, rest = b, rest, a
		s, t = t, s.Sub(s, product.Mul(q, t))
	}
	if t.Sign() < 0 {
		return b.Neg(b), t.Neg(t)
	}
	return b, t
}
