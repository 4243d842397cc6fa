package roles

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/limit"
)

// Ranges is a set of the numbers of rows, or of columns, counted from 1. The ranges are in order, and neither overlap nor touch.
type Ranges [][2]int

// ParseRanges reads a list such as "1,4-6".
func ParseRanges(text string) (set Ranges, ok bool) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		low, high, isRange := strings.Cut(part, "-")
		if !isRange {
			high = low
		}
		from, errFrom := strconv.ParseInt(low, 10, 31)
		to, errTo := strconv.ParseInt(high, 10, 31)
		if errFrom != nil || errTo != nil || from < 1 || to < from || len(set) == limit.OptionRanges {
			return nil, false
		}
		set = set.With(int(from), int(to))
	}
	return set, true
}

func (s Ranges) String() string {
	parts := make([]string, len(s))
	for k, r := range s {
		parts[k] = strconv.Itoa(r[0])
		if r[1] > r[0] {
			parts[k] += "-" + strconv.Itoa(r[1])
		}
	}
	return strings.Join(parts, ",")
}

// Has reports whether a number is in the set.
func (s Ranges) Has(n int) bool {
	return slices.ContainsFunc(s, func(r [2]int) bool { return r[0] <= n && n <= r[1] })
}

// first lists the numbers in the set, up to as many as a question marks.
func (s Ranges) first() (numbers []int) {
	for _, r := range s {
		for n := r[0]; n <= r[1] && len(numbers) < sampleRows; n++ {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// With returns the set with the numbers from one to another.
func (s Ranges) With(from, to int) (union Ranges) {
	for _, r := range s {
		if r[1]+1 < from || r[0]-1 > to {
			union = append(union, r)
		} else {
			from, to = min(from, r[0]), max(to, r[1])
		}
	}
	at, _ := slices.BinarySearchFunc(union, from, func(r [2]int, from int) int { return r[0] - from })
	return slices.Insert(union, at, [2]int{from, to})
}

// Without returns the set without the numbers from one to another.
func (s Ranges) Without(from, to int) (rest Ranges) {
	for _, r := range s {
		if r[0] < from {
			rest = append(rest, [2]int{r[0], min(r[1], from-1)})
		}
		if r[1] > to {
			rest = append(rest, [2]int{max(r[0], to+1), r[1]})
		}
	}
	return rest
}

// Shifted returns the set after some rows or columns are inserted at a number, or one is removed there (by −1).
func (s Ranges) Shifted(at, by int) Ranges {
	shifted := s.Without(at, math.MaxInt-1)
	for _, r := range s.Without(0, at-1-min(by, 0)) {
		shifted = shifted.With(r[0]+by, r[1]+by)
	}
	return shifted
}

// rangesOf returns some numbers, which are in order, as a set. Past the limit on ranges, the last one runs on to the end.
func rangesOf(numbers []int) (set Ranges) {
	for _, n := range numbers {
		if last := len(set) - 1; last >= 0 && (set[last][1]+1 == n || len(set) == limit.OptionRanges/2) {
			set[last][1] = n
		} else {
			set = append(set, [2]int{n, n})
		}
	}
	return set
}
