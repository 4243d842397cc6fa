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

// firstFunction is the number that Go gives the first function in a program counter, above its low 16 bits.
const firstFunction = 0x1000

// Rewrite returns a module with direct jumps (flow.go), fewer program counters (renumber.go) and shorter addresses
// (peephole.go), without the tables and the strings that only a crash prints (symbols.go, types.go), and with its data
// in few segments (data.go).
func Rewrite(module []byte) ([]byte, error) {
	type section struct {
		id   byte
		body []byte
	}
	var sections []section
	r := &reader{rest: module}
	out, code, data := bytes.Clone(r.take(headerSize)), &reader{}, &reader{}
	for r.more() {
		s := section{r.byte(), r.sized()}
		sections = append(sections, s)
		switch s.id {
		case codeSection:
			code.rest = s.body
		case dataSection:
			data.rest = s.body
		}
	}
	memory := readData(data)
	table := findSymbols(memory)
	bodies, renumbered := rewriteCode(code, table)
	if r.failed || code.failed || data.failed {
		return nil, errors.New("the WebAssembly is not laid out as Go's linker does it")
	}
	table.strip(renumbered)
	clearLiteralTypes(memory)
	for _, s := range sections {
		switch s.id {
		case codeSection:
			s.body = bodies
		case dataSection:
			s.body = writeData(memory)
		}
		out = appendSized(append(out, s.id), s.body)
	}
	return out, nil
}

func rewriteCode(section *reader, table symbols) (out []byte, renumbered map[int]numbering) {
	count := section.number()
	out, renumbered = appendNumber(nil, count), map[int]numbering{}
	for k := 0; k < count && !section.failed; k++ {
		body, base := section.sized(), (firstFunction+k)<<16
		if f, ok := parseFunction(body); ok {
			list, nested := f.layout()
			if table.mayRenumber(k) && f.hasOnlyReturnAddresses(base) {
				renumbered[k] = f.renumber(list, base)
			}
			f.shortenAddresses(base)
			body = f.emit(list, nested)
		}
		out = appendSized(out, body)
	}
	return out, renumbered
}
