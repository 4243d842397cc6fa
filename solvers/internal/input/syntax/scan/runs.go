package scan

import (
	"math/bits"

	"saddle/solvers/internal/exact"
)

// A wide table has long runs of fields of one kind. Each kind has a loop here with a single test,
// because in Go's WebAssembly a jump costs as much as reading a number.

// run reads fields of the kind that is at a place into words, from index count on.
// It returns how many it read, and their length with their separators.
func (sc *Scanner) run(at, column int, words []int64, forms []exact.Form, count int) (n, length int) {
	text := sc.Text[at:]
	if forms != nil {
		forms = forms[count:len(words)]
		if size := len(sc.Missing) + 1; sc.atMissing(at, column) && text[size-1] == sc.Separator {
			n = missingRun(text, at, size, sc.MissingForm, words[count:], forms)
			sc.Repeats += n
			return n, n * size
		}
	}
	n, length = naturalRun(text, uint64(sc.Separator), words[count:])
	if forms == nil {
		return n, length
	}
	if n == 0 && sc.Point != sc.Separator {
		return decimalRun(text, sc.Separator, sc.Point, words[count:], forms)
	}
	clear(forms[:n])
	return n, length
}

// naturalRun reads natural numbers of up to seven digits, two at a time.
//
//go:noinline
func naturalRun(text string, separator uint64, words []int64) (count, length int) {
	for ; count+1 < len(words) && length+margin < len(text); count += 2 {
		a := load(text, length)
		m := leadingDigits(a)
		b := load(text, length+m+1)
		n := leadingDigits(b)
		// Each must have from one to seven digits, and then the separator.
		if (a>>(uint(8*m)&63)^separator|(b>>(uint(8*n)&63)^separator))&0xFF|uint64((m-1)|(n-1))>>63 != 0 {
			break
		}
		words[count], words[count+1] = int64(digitsValue(a, m)), int64(digitsValue(b, n))
		length += m + n + 2
	}
	return count, length
}

// integerRun reads integers of up to sixteen digits, across the ends of rows of the given width.
//
//go:noinline
func integerRun(text string, separator uint64, width, column int, words []int64) (count, length int) {
	for left := width - column; count < len(words) && length+margin < len(text); count++ {
		field := text[length:][:margin]
		minus := int((uint64(field[0]^'-') - 1) >> 63)
		a := load(field, minus&1)
		i := leadingDigits(a) & 15
		b := load(field, (minus+i)&63)
		j := leadingDigits(b) & 15
		last := (left - 2) >> 63 // all ones at the end of a row
		if (uint64(field[(minus+i+j)&63])^separator^uint64(last)&(separator^'\n'))|uint64(i-1)>>63 != 0 {
			break
		}
		words[count] = (int64(digitsValue(a, i)*powersOfTen[j]+digitsValue(b, j)) ^ -int64(minus)) + int64(minus)
		length, left = length+minus+i+j+1, left-1+width&last
	}
	return count, length
}

// decimalRun reads numbers that fit in a word, with up to seven digits before any point and 23 in all.
// It passes over spaces before them.
//
//go:noinline
func decimalRun(text string, separator, point byte, words []int64, forms []exact.Form) (count, length int) {
	for forms = forms[:len(words)]; count < len(words) && length+margin < len(text); {
		field := text[length:][:margin] // the masks below change nothing, but spare the bounds checks
		if field[0] == ' ' {
			length++
			continue
		}
		minus := int((uint64(field[0]^'-')-1)>>63) & 1
		w := load(field, minus)
		whole := leadingDigits(w) & 7
		pointed := (int(byte(w>>(8*whole))^point) - 1) >> 63 // all ones if a point follows
		// The bytes after the point move up to close its gap.
		moved := uint64(pointed) << (8 * whole)
		w = w&^moved | load(field, minus+1)&moved
		digits := leadingDigits(w) & 15
		decimals, end := (digits-whole)&pointed, minus+digits-pointed
		var cell exact.Cell
		if digits < 8 {
			zeros := min(decimals, bits.LeadingZeros64((w^0x3030303030303030)<<(uint(64-8*digits)&63))>>3)
			cell = exact.Cell{Word: int64(digitsValue(w, digits-zeros)), Form: exact.Form(zeros - decimals)}
		} else {
			b, c := load(field, minus+9), load(field, minus+17)
			j := leadingDigits(b) & 15
			k := leadingDigits(c) & 15 & -(j >> 3)
			body := digitsValue(w, 8)*powersOfTen[j] + digitsValue(b, j)
			if body >= headroom[k] || pointed == 0 {
				break
			}
			decimals, end = decimals+j+k, minus+9+j+k
			cell = exact.Cell{Word: int64(body*powersOfTen[k] + digitsValue(c, k)), Form: exact.Form(-decimals)}
			if field[(end-1)&63] == '0' {
				cell = exact.Decimal(cell.Word, -decimals)
			}
		}
		if int(field[end&63]^separator)|(digits-1)>>63|(((whole-1)|(decimals-1))&pointed)>>63 != 0 {
			break
		}
		words[count], forms[count] = (cell.Word^-int64(minus))+int64(minus), cell.Form
		count, length = count+1, length+end+1
	}
	return count, length
}

// missingRun reads repeats of the first field, whose size includes its separator, from a text that starts at offset at.
//
//go:noinline
func missingRun(text string, at, size int, form exact.Form, words []int64, forms []exact.Form) (count int) {
	low, high := load(text, 0), load(text, 8)
	lowMask, highMask := uint64(1)<<(8*size)-1, uint64(1)<<(8*max(0, size-8))-1
	for from := 0; count < len(words) && from+margin < len(text); count, from = count+1, from+size {
		if (load(text, from)^low)&lowMask|(load(text, from+8)^high)&highMask != 0 {
			break
		}
		words[count], forms[count] = int64(at+from)<<32|int64(at+from+size-1), form
	}
	return count
}
