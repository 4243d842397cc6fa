package message

import (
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

// List joins the names of the given lines for a sentence, and cuts a long list short.
func List(lines []int, name func(int) string) string {
	const longest = 12
	names := lists.Map(lines[:min(len(lines), longest)], func(k int) string { return Clip(name(k)) })
	if len(lines) > longest {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
