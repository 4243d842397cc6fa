package number

import (
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
)

// IsTime reports whether a field is a time or a duration: m:ss or h:mm:ss, with any decimals.
func IsTime(field string) bool { return strings.Contains(field, ":") && seconds(field) != nil }

// ReadTime reads a field for which IsTime holds, as seconds.
func ReadTime(field string, array *exact.Array) Value {
	v := Read(exact.String(seconds(field)), DecimalPoint, array)
	v.Format = Time
	return v
}

func seconds(field string) *big.Rat {
	unsigned, negative := CutSign(field)
	clock, decimals, pointed := strings.Cut(strings.Replace(unsigned, ",", ".", 1), ".")
	parts := strings.Split(clock, ":")
	if len(parts) > 3 || len(field) > 24 || pointed && (decimals == "" || strings.Trim(decimals, "0123456789") != "") {
		return nil
	}
	var total int64
	for k, part := range parts {
		n, err := strconv.ParseUint(part, 10, 30)
		if err != nil || k > 0 && (len(part) != 2 || n >= 60) {
			return nil
		}
		total = 60*total + int64(n)
	}
	x := exact.Parse(strconv.FormatInt(total, 10) + "." + decimals)
	if negative {
		x.Neg(x)
	}
	return x
}
