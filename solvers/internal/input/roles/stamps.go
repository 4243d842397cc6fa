package roles

import (
	"strconv"
	"strings"
)

func isStamp(text string) bool { return stampOf(text, false) > 0 || stampOf(text, true) > 0 }

// stampOf returns a number that orders dates such as "2026-09-01 10:10" and "9/1/2026 1:10:05 PM", or 0 for any other text.
// Unless the year comes first, dayFirst says whether the day or the month does.
func stampOf(text string, dayFirst bool) (order int64) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	if len(groups) < 3 || !strings.HasPrefix(text, groups[0]) || strings.IndexAny(text, "/.-") != len(groups[0]) {
		return 0
	}
	var parts [6]int // from the year down to the second
	for k := range min(len(groups), len(parts)) {
		parts[k], _ = strconv.Atoi(groups[k])
	}
	switch {
	case len(groups[0]) == 4:
	case dayFirst:
		parts[0], parts[2] = parts[2], parts[0]
	case text[len(groups[0])] == '.':
		return 0
	default:
		parts[0], parts[1], parts[2] = parts[2], parts[0], parts[1]
	}
	if upper := strings.ToUpper(text); strings.Contains(upper, "PM") {
		parts[3] = parts[3]%12 + 12
	} else if strings.Contains(upper, "AM") {
		parts[3] %= 12
	}
	if parts[0] > 9999 || parts[1] > 12 || parts[2] > 31 {
		return 0
	}
	for _, part := range parts {
		order = order*100 + int64(part%10000)
	}
	return order
}

// chronology returns a test of whether one row's timestamp is before another's, however the column's dates can be read.
func (t table) chronology() (isBefore func(i, j int) bool) {
	var unread [2]int
	stamp := func(i, reading int) int64 { return stampOf(t.TextAt(i, t.stamp-1), reading == 1) }
	for k := 0; t.stamp > 0 && k < 2*t.Rows; k++ {
		if stamp(k/2, k%2) == 0 {
			unread[k%2]++
		}
	}
	return func(i, j int) bool {
		for reading, n := range unread {
			if t.stamp == 0 || n <= unread[1-reading] && (stamp(i, reading) == 0 || stamp(i, reading) >= stamp(j, reading)) {
				return false
			}
		}
		return true
	}
}
