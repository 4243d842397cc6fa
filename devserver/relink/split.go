package relink

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The kinds of import and export.
const (
	functionKind = iota
	tableKind
	memoryKind
	globalKind
)

const funcref = 0x70

var initializer = regexp.MustCompile(`\.init(\.\d+)?$`)

// Split returns the module in two files, so that a page can start without the functions of some source files.
//
// The first runs by itself, but traps if it comes to one of those, or to one that only they call. The rest imports from
// "first" what that exports, and from "table" each function by its place in the exported table. Instantiating it fills
// the table's gaps, also while the program is running.
func (m *Module) Split(canWait func(file string) bool) (first, rest []byte) {
	imported := (&reader{rest: m.sections[importSection]}).number() // Go imports nothing but functions
	types, code := numbers(m.sections[functionSection]), make([][]instruction, len(m.bodies))
	callees, callers, stays := make([][]int, len(code)), make([][]int, len(code)), make([]bool, len(code))
	for k, body := range m.bodies {
		code[k] = assemble(body[localsSize(body):]...)
		// The runtime calls some of its own functions through the table, and a few have their own signatures.
		stays[k] = k >= len(m.sources) || types[k] != 0 || strings.Contains(m.sources[k].file, "runtime/")
		for _, in := range code[k] {
			if f := in.operand - imported; in.op == opCall && f < 0 {
				stays[k] = true
			} else if in.op == opCall && f != k {
				callees[k], callers[f] = append(callees[k], f), append(callers[f], k)
			}
		}
	}
	// All that sets a package up runs at the start.
	starts := make([]bool, len(code))
	var start func(k int)
	start = func(k int) {
		starts[k], stays[k] = true, true
		for _, f := range callees[k] {
			if !starts[f] {
				start(f)
			}
		}
	}
	for k, s := range m.sources {
		if initializer.MatchString(s.name) {
			start(k)
		}
	}
	waits, isValue := make([]bool, len(code)), m.values(code)
	for moved := true; moved; {
		moved = false
		for k := range waits {
			isOnlyForThem := callers[k] != nil && !isValue[k] && !slices.ContainsFunc(callers[k], func(caller int) bool { return !waits[caller] })
			if !waits[k] && !stays[k] && (canWait(m.sources[k].file) || isOnlyForThem) {
				waits[k], moved = true, true
			}
		}
	}
	return m.first(waits, imported), m.rest(waits, imported, types, code)
}

// values returns the functions whose address stands in the data or in the code, and which anyone may therefore call.
func (m *Module) values(code [][]instruction) map[int]bool {
	found := map[int]bool{}
	note := func(word int) {
		if word&0xFFFF == 0 {
			found[word>>16-firstFunction] = true
		}
	}
	for at := 0; at+8 <= len(m.memory); at += 8 {
		note(int(order.Uint64(m.memory[at:])))
	}
	for k := range code {
		for _, in := range code[k] {
			if in.op == opI64Const && in.operand>>16 != firstFunction+k {
				note(in.operand)
			}
		}
	}
	return found
}

// numbers reads a section that is a list of numbers.
func numbers(section []byte) (list []int) {
	r := &reader{rest: section}
	for count := r.number(); count > 0; count-- {
		list = append(list, r.number())
	}
	return list
}

// localsSize returns how many bytes of a body declare its locals.
func localsSize(body []byte) int {
	r := &reader{rest: body}
	for count := r.number(); count > 0; count-- {
		r.number()
		r.byte()
	}
	return len(body) - len(r.rest)
}

// globalTypes returns the type of each global, with whether it may change.
func (m *Module) globalTypes() (types [][]byte) {
	r := &reader{rest: m.sections[globalSection]}
	for count := r.number(); count > 0; count-- {
		types = append(types, r.take(2))
		r.instruction()
		r.instruction()
	}
	return types
}

func globalName(k int) []byte { return []byte("global" + strconv.Itoa(k)) }

// appendSegment appends an element segment, which puts some functions in the table from that of Go's function k on.
func appendSegment(b []byte, k int, functions ...int) []byte {
	b = appendNumber(append(appendConstant(append(b, 0), opI32Const, firstFunction+k), opEnd), len(functions))
	for _, f := range functions {
		b = appendNumber(b, f)
	}
	return b
}

// first leaves a stub for each function that waits, which calls it through the table.
func (m *Module) first(waits []bool, imported int) []byte {
	sections, bodies, elements := maps.Clone(m.sections), slices.Clone(m.bodies), make([]int, len(waits))
	for k := range waits {
		// An import stands in the table till then. It has another signature, so a call traps.
		if waits[k] {
			bodies[k] = append(appendConstant([]byte{0, opLocalGet, 0}, opI32Const, firstFunction+k), opCallIndirect, 0, 0, opEnd)
		} else {
			elements[k] = imported + k
		}
	}
	sections[elementSection] = appendSegment([]byte{1}, 0, elements...)

	exports, globals := &reader{rest: m.sections[exportSection]}, m.globalTypes()
	out := appendNumber(nil, exports.number()+1+len(globals))
	out = append(appendSized(append(out, exports.rest...), []byte("table")), tableKind, 0)
	for k := range globals {
		out = appendNumber(append(appendSized(out, globalName(k)), globalKind), k)
	}
	sections[exportSection] = out
	return m.file(sections, bodies)
}

// rest holds the functions that wait, after the imports of those that they call.
func (m *Module) rest(waits []bool, imported int, types []int, code [][]instruction) []byte {
	var own, called []int
	for k := range waits {
		if waits[k] {
			own = append(own, k)
		}
		for _, in := range code[k] {
			if waits[k] && in.op == opCall && !waits[in.operand-imported] {
				called = append(called, in.operand-imported)
			}
		}
	}
	slices.Sort(called)
	called = slices.Compact(called)
	indices := map[int]int{}
	for index, k := range slices.Concat(called, own) {
		indices[k] = index
	}

	globals := m.globalTypes()
	imports := appendNumber(nil, len(called)+2+len(globals))
	add := func(module string, name []byte, description ...byte) {
		imports = append(appendSized(appendSized(imports, []byte(module)), name), description...)
	}
	for _, k := range called {
		add("table", []byte(strconv.Itoa(firstFunction+k)), appendNumber([]byte{functionKind}, types[k])...)
	}
	add("first", []byte("table"), tableKind, funcref, 0, 0)
	add("first", []byte("mem"), memoryKind, 0, 0)
	for k, t := range globals {
		add("first", globalName(k), globalKind, t[0], t[1])
	}

	var bodies [][]byte
	elements := appendNumber(nil, len(own))
	for _, k := range own {
		body := slices.Clone(m.bodies[k][:localsSize(m.bodies[k])])
		for _, in := range code[k] {
			if in.op == opCall {
				in = in.with(indices[in.operand-imported])
			}
			body = append(body, in.code...)
		}
		bodies, elements = append(bodies, body), appendSegment(elements, k, indices[k])
	}
	return m.file(map[byte][]byte{
		typeSection: m.sections[typeSection], importSection: imports, elementSection: elements,
		functionSection: append(appendNumber(nil, len(own)), make([]byte, len(own))...),
	}, bodies)
}
