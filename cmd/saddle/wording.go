package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/internal/option"
	"saddle/solvers"
)

// withOffer returns a message's text, with the command or the flags that pick the other reading if there is one.
func withOffer(m solvers.Message) string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(m.Other)) {
		if name != "problem" {
			flags = append(flags, "--"+option.Flag(name), m.Other[name])
		}
	}
	switch problem := m.Other["problem"]; {
	case problem != "":
		return fmt.Sprintf("%s (saddle solve %s)", m.Text, strings.Join(append([]string{problem}, flags...), " "))
	case flags != nil:
		return fmt.Sprintf("%s (Otherwise: %s)", m.Text, strings.Join(flags, " "))
	}
	return m.Text
}

// wordVerdict returns a verdict's reason, and what the answer was judged for.
func wordVerdict(v *solvers.Verdict) string {
	if v.Criterion == nil {
		return withOffer(v.Reason)
	}
	return withOffer(v.Reason) + " " + v.Criterion.Text
}

// printable escapes, as Go would, whatever in a text could drive a terminal or hide in it. Messages quote
// files and programs' output, so they all pass through here.
func printable(text string) string {
	var b strings.Builder
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		piece := text[:size]
		if c != '\n' && c != '\t' && !unicode.IsGraphic(c) || !utf8.ValidString(piece) {
			piece = strings.Trim(strconv.Quote(piece), `"`)
		}
		b.WriteString(piece)
		text = text[size:]
	}
	return b.String()
}
