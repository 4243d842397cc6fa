// Package relink rewrites the WebAssembly of Go's linker into a smaller and faster module that does the same.
//
// General optimisers such as Binaryen do not see through Go's calling convention, and their output compresses worse
// than their input. Each pass here knows one habit of Go's, and leaves alone whatever it does not recognise.
package relink

import (
	"bytes"
	"errors"
)

const headerSize = 8

// The sections of a module, in their order.
const (
	customSection = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	_
	elementSection
	codeSection
	dataSection
)

// firstFunction is the number that Go gives the first function in a program counter, above its low 16 bits.
const firstFunction = 0x1000

// Rewrite returns a module with direct jumps (flow.go) and shorter addresses (peephole.go), without the source's files
// and lines (symbols.go), and with its data in few segments (data.go).
//
// Every function keeps its name and its program counters, and every type its string, because the runtime acts on
// those. A program can tell the difference only by asking for a place in the source: runtime.Caller gives the file "?"
// and the line 0, and so does a traceback, which also lists no arguments.
func Rewrite(module []byte) (*Module, error) {
	m, r := &Module{sections: map[byte][]byte{}}, &reader{rest: module}
	m.header = r.take(headerSize)
	for r.more() {
		if id, body := r.byte(), r.sized(); id != customSection {
			m.sections[id] = body
		}
	}
	code, data := &reader{rest: m.sections[codeSection]}, &reader{rest: m.sections[dataSection]}
	m.bodies = rewriteCode(code)
	memory := readData(data)
	if r.failed || code.failed || data.failed || m.bodies == nil {
		return nil, errors.New("the WebAssembly is not laid out as Go's linker does it")
	}
	symbols := findSymbols(memory)
	m.sources = symbols.sources()
	symbols.strip()
	m.memory = memory
	m.sections[dataSection] = writeData(memory)
	return m, nil
}

// A Module is one that has been rewritten.
type Module struct {
	header   []byte
	sections map[byte][]byte
	memory   []byte
	// bodies holds each function's code, and sources what it was compiled from.
	bodies  [][]byte
	sources []source
}

// Whole returns the module as one file.
func (m *Module) Whole() []byte { return m.file(m.sections, m.bodies) }

func (m *Module) file(sections map[byte][]byte, bodies [][]byte) []byte {
	out, code := bytes.Clone(m.header), appendNumber(nil, len(bodies))
	for _, body := range bodies {
		code = appendSized(code, body)
	}
	for id := range byte(dataSection + 1) {
		if id == codeSection {
			out = appendSized(append(out, id), code)
		} else if sections[id] != nil {
			out = appendSized(append(out, id), sections[id])
		}
	}
	return out
}

func rewriteCode(section *reader) (bodies [][]byte) {
	for k, count := 0, section.number(); k < count && !section.failed; k++ {
		body := section.sized()
		if f, ok := parseFunction(body); ok {
			f.shortenAddresses((firstFunction + k) << 16)
			body = f.emit(f.layout())
		}
		bodies = append(bodies, body)
	}
	return bodies
}
