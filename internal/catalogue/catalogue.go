// Package catalogue holds all of Saddle's wording. Each JSON file in this folder maps a code to its
// English and its Russian template. The page loads them all; Go needs only messages.json, which is
// about inputs and options, and answers.json.
//
// In a template, {name} stands for a value, and {name|one|many} for the word form that suits it
// (Russian has three forms: one, few, many).
package catalogue

import (
	_ "embed"
	"strconv"
	"strings"
)

var (
	//go:embed messages.json
	messages string
	//go:embed answers.json
	answers string
)

// English words the message with the given code. An unknown code is returned as it is.
func English(code string, args map[string]string) string {
	template := Template(code, "en")
	var b strings.Builder
	for template != "" {
		before, rest, _ := strings.Cut(template, "{")
		slot, after, _ := strings.Cut(rest, "}")
		b.WriteString(before)
		b.WriteString(fill(slot, args))
		template = after
	}
	return b.String()
}

// Template returns a code's template in Russian for the language "ru", and else in English.
// An unknown code is returned as it is.
func Template(code, language string) string {
	// A response needs a few templates, and finding them costs far less than decoding them all.
	key := "\n  \"" + code + "\": ["
	_, entry, found := strings.Cut(answers, key)
	if !found {
		_, entry, _ = strings.Cut(messages, key)
	}
	entry = strings.TrimSpace(entry)
	quoted, err := strconv.QuotedPrefix(entry)
	if language == "ru" {
		quoted, err = strconv.QuotedPrefix(strings.TrimLeft(entry[len(quoted):], ", \r\n"))
	}
	if err != nil {
		return code
	}
	template, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	return template
}

func fill(slot string, args map[string]string) string {
	name, forms, plural := strings.Cut(slot, "|")
	if !plural {
		return args[name]
	}
	one, many, _ := strings.Cut(forms, "|")
	if args[name] == "1" {
		return one
	}
	return many
}
