// Package scan is the reader's fast lane. It reads numbers that are plain or follow a known pattern, in rows of the
// usual width, eight digits at a step. It stops before anything else, which the slow lane then takes.
package scan

import (
	"math"
	"math/bits"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
)

// margin is how far the lane may look ahead of the start of a field.
const margin = 80

// Endless is the width of a row that only the slow lane may end.
const Endless = 1 << 30

// A Scanner is the state of the lane.
type Scanner struct {
	Text      string
	Separator byte      // a space stands for any run of spaces and tabs
	Point     byte      // the decimal mark, or the separator if plain numbers have none
	Width     int       // of a row; a line that ends elsewhere is left to the slow lane
	Wraps     bool      // the end of a line is white space
	Patterns  *Patterns // may be nil
	// Missing is the last field that held no number, and MissingForm its form. The lane takes it again where it recurs.
	Missing     string
	MissingForm exact.Form
	Repeats     int // how often it did

	At     int // the start of the next field
	Column int // the fields before it in its row
	Rows   int // the rows that were finished

	// patience is how many more runs (runs.go) may fail in this row, and integers how many across rows.
	patience, integers int
}

var (
	powersOfTen = [16]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}
	// headroom[n] is a value below which n more digits fit in an int64.
	headroom = [16]uint64{
		math.MaxInt64, math.MaxInt64 / 10, math.MaxInt64 / 100, math.MaxInt64 / 1_000, math.MaxInt64 / 10_000,
		math.MaxInt64 / 100_000, math.MaxInt64 / 1_000_000, math.MaxInt64 / 10_000_000, math.MaxInt64 / 100_000_000,
	}
)

// load returns eight bytes of text, the first in the lowest place.
func load(text string, at int) uint64 {
	b := text[at:][:8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// leadingDigits returns how many of eight bytes are digits before the first that is not.
func leadingDigits(w uint64) int {
	x := w ^ 0x3030303030303030
	return bits.TrailingZeros64((x+0x7676767676767676|x)&0x8080808080808080) >> 3
}

// digitsValue returns the number that the first n of eight bytes spell. It adds up neighbouring
// digits, then pairs, then fours, each in one multiplication.
func digitsValue(w uint64, n int) uint64 {
	half := uint(32-4*n) & 63
	w = w << half << half & 0x0F0F0F0F0F0F0F0F * (10<<8 + 1) >> 8
	w = w & 0x00FF00FF00FF00FF * (100<<16 + 1) >> 16
	return w & 0x0000FFFF0000FFFF * (10000<<32 + 1) >> 32
}

// Fields fills words, and forms if that is not nil, and returns how many fields it read.
func (sc *Scanner) Fields(words []int64, forms []exact.Form) (count int) {
	for {
		plain := sc.plain(words, forms, count)
		if sc.Patterns == nil {
			return plain
		}
		count = sc.patterned(words, forms, plain)
		if count == plain {
			return count
		}
	}
}

// plain reads plain numbers and the missing field into words, from index count on, and returns the new count.
//
//go:noinline
func (sc *Scanner) plain(words []int64, forms []exact.Form, count int) int {
	text, at, column, separator := sc.Text, sc.At, sc.Column, sc.Separator
	sc.patience, sc.integers = min(sc.Width/8, 4), 0
	if forms == nil {
		sc.integers = 4
	}
	for count < len(words) && at < len(text)-margin {
		if sc.patience > 0 {
			// A run stops short of the row's last field. A row in which runs often get nowhere goes without.
			room := max(0, min(sc.Width-1-column, len(words)-count))
			n, length := sc.run(at, column, words[:count+room], forms, count)
			count, column, at, sc.patience = count+n, column+n, at+length, sc.patience+min(n, 4)-2
			if count == len(words) || at >= len(text)-margin {
				break
			}
		}
		if sc.integers > 0 && sc.patience <= 0 && column < sc.Width {
			n, length := integerRun(text[at:], uint64(separator), sc.Width, column, words[count:])
			sc.Rows, sc.integers = sc.Rows+(column+n)/sc.Width, sc.integers+min(n, 4)-2
			count, column, at = count+n, (column+n)%sc.Width, at+length
			if count == len(words) || at >= len(text)-margin {
				break
			}
		}
		var minus int
		if text[at] == '-' {
			minus = 1
		}
		end := at + minus
		w := load(text, end)
		n := leadingDigits(w)
		if n == 0 {
			if c := text[at]; c == ' ' || separator == ' ' && c == '\t' || sc.Wraps && (c == '\t' || source.IsLineEnd(c)) {
				at++
				continue
			}
			end = at + len(sc.Missing)
			if !sc.atMissing(at, column) {
				break
			}
			words[count], forms[count] = int64(at)<<32|int64(end), sc.MissingForm
			count, column, at, sc.Repeats = count+1, column+1, end+1, sc.Repeats+1
			if text[end] == '\n' {
				column, sc.Rows, sc.patience = 0, sc.Rows+1, min(sc.Width/8, 4)
			}
			continue
		}
		value, form := digitsValue(w, n), 0
		end += n
		if n == 8 {
			w = load(text, end)
			n = leadingDigits(w)
			value, end = value*powersOfTen[n&15]+digitsValue(w, n), end+n
		}
		c := text[end]
		if c != separator && c != '\n' {
			value, form, end = sc.tail(value, end)
			if end < 0 || form != 0 && forms == nil {
				break
			}
			c = text[end]
		}
		if c != separator {
			if c != '\n' || column+1 != sc.Width {
				break
			}
			column, sc.patience = -1, min(sc.Width/8, 4)
			sc.Rows++
		}
		words[count] = (int64(value) ^ -int64(minus)) + int64(minus)
		if forms != nil {
			forms[count] = exact.Form(form)
		}
		count, column, at = count+1, column+1, end+1
	}
	sc.At, sc.Column = at, column
	return count
}

// atMissing reports whether the last field without a number is at a place. A line that starts with a blank or a dash
// may be empty or a rule, which is for the slow lane to say.
func (sc *Scanner) atMissing(at, column int) bool {
	end := at + len(sc.Missing)
	closed := sc.Text[end] == sc.Separator || sc.Text[end] == '\n' && column+1 == sc.Width && sc.Separator != '|'
	return sc.MissingForm != 0 && closed && sc.Text[at:end] == sc.Missing && (column > 0 || sc.Missing != "" && sc.Missing[len(sc.Missing)-1]|0x20-'a' < 26)
}

// tail reads the rest of a number that is not a short integer: more digits, decimals, an exponent, and
// the first half of a CRLF. It returns an end of -1 for a number that needs the slow lane.
//
//go:noinline
func (sc *Scanner) tail(value uint64, at int) (_ uint64, exponent, end int) {
	text, last, point := sc.Text, at+margin/2, -1
	for at < last {
		if point < 0 && text[at] == sc.Point && sc.Point != sc.Separator {
			at++
			point = at
		}
		w := load(text, at)
		n := leadingDigits(w)
		if value >= headroom[n&15] {
			return 0, 0, -1
		}
		value, at = value*powersOfTen[n&15]+digitsValue(w, n), at+n
		if n < 8 && (point >= 0 || text[at] != sc.Point || sc.Point == sc.Separator) {
			break
		}
	}
	if point == at && sc.Point == ',' { // "4," is a slip, where "4." is a number
		return 0, 0, -1
	}
	if point >= 0 {
		exponent = point - at
	}
	if text[at]|0x20 == 'e' {
		power, end := exponentAt(text, at)
		exponent, at = exponent+power, end
	}
	if text[at] == '\r' && text[at+1] == '\n' {
		at++
	}
	c := exact.Scientific(int64(value), exponent)
	return uint64(c.Word), int(c.Form), at
}

// safePower bounds an exponent with which any digits that the lane takes are within limit.Exponent.
const safePower = 250

// exponentAt reads the exponent whose letter is at a place. If that is no safe one, it ends at that place.
func exponentAt(text string, at int) (power, end int) {
	sign, start := 1, at+1
	if c := text[start]; c == '+' || c == '-' {
		sign, start = ','-int(c), start+1 // ',' lies between '+' and '-'
	}
	w := load(text, start)
	if n := leadingDigits(w); n > 0 && n <= 3 && digitsValue(w, n) <= safePower {
		return sign * int(digitsValue(w, n)), start + n
	}
	return 0, at
}

// plainBytes has 3 for each byte of a list of plain numbers, and 1 for the end of a line.
var plainBytes = [256]byte{
	'0': 3, '1': 3, '2': 3, '3': 3, '4': 3, '5': 3, '6': 3, '7': 3, '8': 3, '9': 3,
	'+': 3, '-': 3, '.': 3, 'e': 3, 'E': 3, ',': 3, ' ': 3, '\t': 3, '\r': 1, '\n': 1,
}

// PlainEnd returns the end of the list of plain numbers at a place. Unless it wraps, the end of its line ends it.
//
//go:noinline
func PlainEnd(text string, at int, wraps bool) int {
	class, p := byte(2), &plainBytes
	if wraps {
		class = 1
	}
	for ; at+8 <= len(text); at += 8 {
		if b := text[at:][:8]; p[b[0]]&p[b[1]]&p[b[2]]&p[b[3]]&p[b[4]]&p[b[5]]&p[b[6]]&p[b[7]]&class == 0 {
			break
		}
	}
	for at < len(text) && p[text[at]]&class != 0 {
		at++
	}
	return at
}
