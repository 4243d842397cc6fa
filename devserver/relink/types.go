package relink

import (
	"bytes"
	"slices"
)

// literalTypes are how the strings of the types that have no name of their own begin.
var literalTypes = []string{"*func(", "*struct {", "*map[", "*map.group[", "*go.shape.", "*["}

// clearLiteralTypes blanks the strings that spell such types out, which only a panic prints.
//
// Each is an abi.Name: a byte of flags, which is 0 or 1 for a type, a length as a varint, and the text.
func clearLiteralTypes(memory []byte) {
	for at := 0; at < len(memory); at++ {
		if memory[at] > 1 || !bytes.Contains(memory[at:min(at+4, len(memory))], []byte("*")) {
			continue
		}
		text := (&reader{rest: memory[at+1:]}).sized()
		begins := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }
		if slices.ContainsFunc(literalTypes, begins) && !bytes.ContainsFunc(text, func(c rune) bool { return c < ' ' }) {
			clear(text[1:])
		}
	}
}
