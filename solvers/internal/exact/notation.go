package exact

import (
	"math/big"
	"strconv"
	"strings"
)

// A Notation writes the numbers of one table for people.
type Notation struct {
	// Times has them written as times, of which they are the seconds.
	Times bool
}

// Brief is the function Brief, or Time.
func (n Notation) Brief(x *big.Rat) string {
	if n.Times {
		return Time(x)
	}
	return Brief(x)
}

// Approx is the function Approx, or Time.
func (n Notation) Approx(x *big.Rat) string {
	if n.Times {
		return Time(x)
	}
	return Approx(x)
}

// Time writes seconds as m:ss or h:mm:ss, with their decimals. It rounds them to a millisecond, with "≈", if they never end.
func Time(seconds *big.Rat) string {
	x, mark := Abs(seconds), ""
	if strings.Contains(String(x), "/") {
		x, mark = Parse(x.FloatString(3)), "≈"
	}
	minutes := Floor(Quo(x, Int(60)))
	// A leading 1 keeps the zeros that pad a part, and is then cut off.
	text := String(Add(Sub(x, Mul(new(big.Rat).SetInt(minutes), Int(60))), Int(100)))[1:]
	hours, rest := new(big.Int).QuoRem(minutes, big.NewInt(60), new(big.Int))
	if hours.Sign() > 0 {
		return mark + signed(seconds, hours.String()+":"+strconv.Itoa(100 + int(rest.Int64()))[1:]+":"+text)
	}
	return mark + signed(seconds, minutes.String()+":"+text)
}
