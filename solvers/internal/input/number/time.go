package number

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
)

// IsTime reports whether a field is a time or a duration: m:ss or h:mm:ss, with any decimals.
func IsTime(field string) bool {
	_, _, ok := seconds(field)
	return ok
}

// ReadTime reads a field for which IsTime holds, as seconds.
func ReadTime(field string, array *exact.Array) Value {
	whole, decimals, _ := seconds(field)
	var n numeral
	n.parseDecimal(strconv.FormatUint(whole, 10)+"."+decimals, DecimalPoint)
	_, n.negative = CutSign(field)
	return Value{Cell: n.cell(array), Format: Time}
}

// seconds returns the whole seconds and the decimals of a time, whatever its sign.
func seconds(field string) (whole uint64, decimals string, ok bool) {
	if len(field) > 24 || !strings.Contains(field, ":") {
		return 0, "", false
	}
	unsigned, _ := CutSign(field)
	clock, decimals, pointed := strings.Cut(strings.Replace(unsigned, ",", ".", 1), ".")
	parts := 0
	for part := range strings.SplitSeq(clock, ":") {
		n, err := strconv.ParseUint(part, 10, 30)
		if err != nil || parts > 0 && (len(part) != 2 || n >= 60) {
			return 0, "", false
		}
		whole, parts = 60*whole+n, parts+1
	}
	return whole, decimals, parts <= 3 && (!pointed || decimals != "" && strings.Trim(decimals, "0123456789") == "")
}
