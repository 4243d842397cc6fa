package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/internal/option"
	"saddle/solvers"
)

// withOffer returns a message's text, with the command or the flags that pick each other reading.
func withOffer(m solvers.Message) string {
	text := m.Text
	for _, other := range m.Offers() {
		var flags []string
		for _, name := range slices.Sorted(maps.Keys(other)) {
			if name != "problem" {
				flags = append(flags, "--"+option.Flag(name), shellWord(other[name]))
			}
		}
		if problem := other["problem"]; problem != "" {
			text += fmt.Sprintf(" (saddle solve %s)", strings.Join(append([]string{problem}, flags...), " "))
		} else if m.Question {
			text += fmt.Sprintf(" (Answer: %s)", strings.Join(flags, " "))
		} else if flags != nil {
			text += fmt.Sprintf(" (Otherwise: %s)", strings.Join(flags, " "))
		}
	}
	return text
}

var plainWord = regexp.MustCompile(`^[\pL\d,.=/_-]+$`)

// shellWord quotes a value, which may come from the user's text, so that a shell takes it as it is.
func shellWord(value string) string {
	if plainWord.MatchString(value) {
		return value
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}

// wordVerdict returns a verdict's reason, and what the answer was judged for.
func wordVerdict(v *solvers.Verdict) string {
	if v.Criterion == nil {
		return withOffer(v.Reason)
	}
	said := []string{withOffer(v.Reason), v.Criterion.Text}
	var right, wrong []string
	for _, claim := range v.Claims {
		if claim.Holds {
			right = append(right, claim.Name.Text)
		} else {
			wrong = append(wrong, claim.Name.Text)
		}
	}
	if len(v.Claims) > 1 && right != nil {
		said = append(said, "Right: "+strings.Join(right, "; ")+".")
	}
	if len(v.Claims) > 1 && wrong != nil {
		said = append(said, "Wrong: "+strings.Join(wrong, "; ")+".")
	}
	if v.Missing != nil {
		said = append(said, v.Missing.Text)
	}
	return strings.Join(said, " ")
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

// withoutControls escapes, as JSON does, each character that could drive a terminal. It escapes less than printable,
// because an output also goes to files, where a name must keep its zero-width joiners and quoted line breaks.
func withoutControls(output string) string {
	isControl := func(c rune) bool {
		return unicode.IsControl(c) && c != '\n' && c != '\t' || c > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, c)
	}
	var b strings.Builder
	for {
		at := strings.IndexFunc(output, isControl)
		if at < 0 {
			return b.String() + output
		}
		c, size := utf8.DecodeRuneInString(output[at:])
		b.WriteString(output[:at])
		if !strings.HasPrefix(output[at:], "\r\n") {
			fmt.Fprintf(&b, `\u%04x`, c)
		}
		output = output[at+size:]
	}
}
