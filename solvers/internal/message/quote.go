package message

import (
	"slices"
	"strings"

	"saddle/solvers/internal/lists"
)

// Clip shortens a user's text to a length that suits a message.
func Clip(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count == longest {
			return text[:at] + "…"
		}
		count++
	}
	return text
}

// List joins the names of the given items for a sentence, and cuts a long list short.
func List(items []int, name func(int) string) string {
	return Join(lists.Map(items[:min(len(items), longestList+1)], func(k int) string { return Clip(name(k)) }))
}

const longestList = 12

// Join is List for phrases that are short enough already. If one has a comma, semicolons part them.
func Join(phrases []string) string {
	if len(phrases) > longestList {
		phrases = append(phrases[:longestList:longestList], "…")
	}
	if slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(phrase, ", ") }) {
		return strings.Join(phrases, "; ")
	}
	return strings.Join(phrases, ", ")
}
