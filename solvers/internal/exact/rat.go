package exact

import (
	"math"
	"math/big"
	"slices"
	"sync"
)

// powers holds the powers of ten that an input's numbers can need.
var powers = sync.OnceValue(func() []*big.Int {
	table := []*big.Int{big.NewInt(1)}
	for ten := big.NewInt(10); len(table) < 400; {
		table = append(table, new(big.Int).Mul(table[len(table)-1], ten))
	}
	return table
})

// Pow10 returns 10^n for n ≥ 0. The caller must not change it.
func Pow10(n int) *big.Int {
	if table := powers(); n < len(table) {
		return table[n]
	}
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}

// Power returns 10^n for any n.
func Power(n int) *big.Rat {
	x := new(big.Rat).SetInt(Pow10(max(n, -n)))
	if n < 0 {
		return x.Inv(x)
	}
	return x
}

// PowerBelow returns the largest power of ten that is at most 2^bits.
func PowerBelow(bits int) *big.Rat {
	return Power(int(math.Floor(float64(bits) * math.Ln2 / math.Ln10)))
}

// LCM returns the least common multiple of two positive integers. It may be a itself.
func LCM(a, b *big.Int) *big.Int {
	z := new(big.Int).Rem(a, b)
	if z.Sign() == 0 {
		return a
	}
	return z.Mul(z.Quo(a, z.GCD(nil, nil, z, b)), b)
}

// Int returns n as a rational number.
func Int[T int | int64](n T) *big.Rat {
	x := new(big.Rat)
	x.Num().SetInt64(int64(n))
	return x
}

// Add returns a + b as a new number.
func Add(a, b *big.Rat) *big.Rat { return combine(a, b, (*big.Int).Add, (*big.Rat).Add) }

// Sub returns a − b as a new number.
func Sub(a, b *big.Rat) *big.Rat { return combine(a, b, (*big.Int).Sub, (*big.Rat).Sub) }

// Mul returns a·b as a new number.
func Mul(a, b *big.Rat) *big.Rat { return combine(a, b, (*big.Int).Mul, (*big.Rat).Mul) }

// combine spares two integers the copies that a big.Rat makes to bring them to one denominator.
func combine(a, b *big.Rat, whole func(z, a, b *big.Int) *big.Int, general func(z, a, b *big.Rat) *big.Rat) *big.Rat {
	z := new(big.Rat)
	if a.IsInt() && b.IsInt() {
		whole(z.Num(), a.Num(), b.Num())
		return z
	}
	return general(z, a, b)
}

// Cmp is a.Cmp(b), and likewise makes no copies of integers.
func Cmp(a, b *big.Rat) int {
	if a.IsInt() && b.IsInt() {
		return a.Num().Cmp(b.Num())
	}
	return a.Cmp(b)
}

// Quo returns a/b as a new number.
func Quo(a, b *big.Rat) *big.Rat { return new(big.Rat).Quo(a, b) }

// Neg returns −x as a new number.
func Neg(x *big.Rat) *big.Rat { return new(big.Rat).Neg(x) }

// Abs returns |x| as a new number.
func Abs(x *big.Rat) *big.Rat { return new(big.Rat).Abs(x) }

// Floor returns ⌊x⌋.
func Floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }

// Ceil returns ⌈x⌉.
func Ceil(x *big.Rat) *big.Int {
	z := Floor(Neg(x))
	return z.Neg(z)
}

// Sum returns the sum of the numbers in all the lists.
func Sum(lists ...[]*big.Rat) *big.Rat {
	sum := new(big.Int)
	nums, den := CommonDenominator(slices.DeleteFunc(slices.Concat(lists...), func(x *big.Rat) bool { return x.Sign() == 0 }))
	for _, num := range nums {
		sum.Add(sum, num)
	}
	return new(big.Rat).SetFrac(sum, den)
}

// Zeros returns n zeros. They are one number, so replace them instead of changing them.
func Zeros(n int) []*big.Rat {
	list, zero := make([]*big.Rat, n), new(big.Rat)
	for i := range list {
		list[i] = zero
	}
	return list
}

// CommonDenominator returns the values as integers over their least common denominator. The caller must not change them.
func CommonDenominator(values []*big.Rat) (nums []*big.Int, den *big.Int) {
	den = big.NewInt(1)
	for _, x := range values {
		if !x.IsInt() && x.Denom().Cmp(den) != 0 {
			den = LCM(den, x.Denom())
		}
	}
	nums = make([]*big.Int, len(values))
	for i, x := range values {
		nums[i] = x.Num()
		if x.Sign() != 0 && den.BitLen() > 1 && x.Denom().Cmp(den) != 0 {
			nums[i] = new(big.Int).Quo(den, x.Denom())
			nums[i].Mul(nums[i], x.Num())
		}
	}
	return nums, den
}

// Over is the inverse of CommonDenominator: it returns each num/den in lowest terms.
//
// Every factor that a numerator shares with den also divides the gcd of den and their product,
// which is usually tiny. So one long gcd serves for all.
func Over(nums []*big.Int, den *big.Int) []*big.Rat {
	shared, scratch := den, new(big.Int)
	if den.BitLen() > 256 {
		shared = big.NewInt(1)
		for _, num := range nums {
			if num.Sign() != 0 {
				shared.Mod(scratch.Mul(shared, num), den)
			}
		}
		shared.GCD(nil, nil, shared, den)
	}
	values := Zeros(len(nums))
	for k, num := range nums {
		if num.Sign() == 0 {
			continue
		}
		values[k] = new(big.Rat).SetInt(num)
		if den.BitLen() > 1 {
			common := scratch.GCD(nil, nil, num, shared)
			values[k].Num().Quo(num, common)
			values[k].Denom().Quo(den, common)
		}
	}
	return values
}

// Quotient returns num/den approximately, and finite.
func Quotient(num, den *big.Int) float64 {
	head := func(x *big.Int) (float64, int) {
		shift := max(0, x.BitLen()-62)
		return float64(new(big.Int).Rsh(x, uint(shift)).Int64()), shift
	}
	n, up := head(num)
	d, down := head(den)
	return finite(math.Ldexp(n/d, up-down))
}

// Float returns x approximately, and finite.
func Float(x *big.Rat) float64 { return Quotient(x.Num(), x.Denom()) }

// finite holds x where differences of a few such numbers cannot overflow.
func finite(x float64) float64 { return max(-math.MaxFloat64/16, min(math.MaxFloat64/16, x)) }

// AddTo adds x to a sum, in place.
func AddTo(sum, x *big.Rat) {
	if sum.IsInt() && x.IsInt() {
		sum.Num().Add(sum.Num(), x.Num())
	} else {
		sum.Add(sum, x)
	}
}
