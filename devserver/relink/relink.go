// Package relink rewrites the WebAssembly of Go's linker into a smaller and faster module that does the same.
//
// General optimisers such as Binaryen do not see through Go's calling convention, and their output compresses worse
// than their input. Each pass here knows one habit of Go's, and leaves alone whatever it does not recognise.
package relink

import (
	"bytes"
	"errors"
)

const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

// Rewrite returns a module with direct jumps (flow.go) and shorter addresses (peephole.go), without the tables
// that only tracebacks read (symbols.go), and with its data in few segments (data.go).
func Rewrite(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	out := bytes.Clone(r.take(headerSize))
	for r.more() {
		id, section := r.byte(), &reader{rest: r.sized()}
		body := section.rest
		switch id {
		case codeSection:
			body = rewriteCode(section)
		case dataSection:
			memory := readData(section)
			stripSymbols(memory)
			body = writeData(memory)
		}
		r.failed = r.failed || section.failed
		out = appendSized(append(out, id), body)
	}
	if r.failed {
		return nil, errors.New("the WebAssembly is not laid out as Go's linker does it")
	}
	return out, nil
}

func rewriteCode(section *reader) []byte {
	count := section.number()
	out := appendNumber(nil, count)
	for index := 0; index < count && !section.failed; index++ {
		body := section.sized()
		if f, ok := parseFunction(body); ok {
			f.shortenAddresses(index)
			body = f.emit()
		}
		out = appendSized(out, body)
	}
	return out
}
