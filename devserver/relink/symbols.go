package relink

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// The layout of Go's symbol table is that of pcHeader and _func in package runtime. Its first word changes with it.
const symbolsMagic = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

// The words of the header that say how many functions there are, and where each table starts.
const (
	functionCount = 1
	nameTable     = 4
	valueTable    = 7
	functionTable = 8
)

// The offsets of the fields of a function's record.
const (
	nameField      = 4
	deferField     = 12
	frameField     = 16
	fileField      = 20
	lineField      = 24
	pcdataCount    = 28
	unitField      = 32
	startLineField = 36
	flagsField     = 41
	funcdataCount  = 43
	pcdataFields   = 44
)

// The pcdata and the funcdata that say how to print a function's inlined calls and its arguments,
// and where a signal may stop it.
var (
	printedPcdata   = []int{0, 2, 3}
	printedFuncdata = []int{3, 5, 6, 7}
)

var order = binary.LittleEndian

// absent stands for funcdata that a function does not have.
const absent = 1<<32 - 1

// runtimePrefix is all of a name that the runtime looks at, to tell its own goroutines and panics from the program's.
const runtimePrefix = "runtime."

// symbols is the symbol table, inside the memory.
type symbols struct {
	module  moduledata
	names   []byte // and the files, up to the values
	values  []byte
	records [][]byte // by function
}

// findSymbols returns a table of no functions if it does not know the layout.
func findSymbols(memory []byte) (s symbols) {
	start := bytes.Index(memory, []byte(symbolsMagic))
	if start < 0 {
		return s
	}
	table := memory[start:]
	word := func(k int) uint64 { return order.Uint64(table[8*k:]) }
	s.module = findModule(memory, start)
	s.names, s.values = table[word(nameTable):word(valueTable)], table[word(valueTable):word(functionTable)]
	for k, functions := uint64(0), table[word(functionTable):]; k < word(functionCount); k++ {
		s.records = append(s.records, functions[order.Uint32(functions[8*k+4:]):])
	}
	return s
}

// mayRenumber reports whether the runtime knows no program counters of function k but its start and its return
// addresses. It does know where one runs its deferred calls, and places in those that are written in assembly.
func (s symbols) mayRenumber(k int) bool {
	const inAssembly = 4
	return k < len(s.records) && order.Uint32(s.records[k][deferField:]) == 0 && s.records[k][flagsField]&inAssembly == 0
}

// strip clears the names, files and lines of functions, which only a traceback prints. What the collector and
// recover need stays: the sizes of frames, their pointer maps, and their deferred calls.
func (s symbols) strip(renumbered map[int]numbering) {
	if s.records == nil {
		return
	}
	s.rewriteValues(renumbered)
	s.stripFuncdata()
	for _, record := range s.records {
		inRuntime := bytes.HasPrefix(s.names[order.Uint32(record[nameField:]):], []byte(runtimePrefix))
		for _, field := range []int{nameField, fileField, lineField, unitField, startLineField} {
			order.PutUint32(record[field:], 0)
		}
		if inRuntime {
			order.PutUint32(record[nameField:], 1)
		}
	}
	clear(s.names)
	copy(s.names[1:], runtimePrefix)
}

// rewriteValues writes the pc-value tables that are needed afresh.
func (s symbols) rewriteValues(renumbered map[int]numbering) {
	kept, places := []byte{0}, map[string]uint32{}
	for k, record := range s.records {
		// The runtime looks a frame's size up at a return address, and the rest just before it, at the call.
		rewrite := func(field []byte, before int) {
			if order.Uint32(field) == 0 {
				return
			}
			values := readValues(s.values[order.Uint32(field):])
			if before == 0 {
				s.module.clearBuckets(k, len(values))
			}
			table := string(writeValues(renumbered[k].apply(values, before)))
			if places[table] == 0 {
				places[table], kept = uint32(len(kept)), append(kept, table...)
			}
			order.PutUint32(field, places[table])
		}
		rewrite(record[frameField:], 0)
		for i := range int(order.Uint32(record[pcdataCount:])) {
			field := record[pcdataFields+4*i:]
			if slices.Contains(printedPcdata, i) {
				order.PutUint32(field, 0)
			}
			rewrite(field, 1)
		}
	}
	clear(s.values)
	copy(s.values[:len(kept):len(s.values)], kept)
}

func (s symbols) stripFuncdata() {
	needed := map[int]bool{} // by where each starts
	for _, record := range s.records {
		for i := range int(record[funcdataCount]) {
			field, printed := record[pcdataFields+4*(int(order.Uint32(record[pcdataCount:]))+i):], slices.Contains(printedFuncdata, i)
			if at := order.Uint32(field); at != absent {
				needed[int(at)] = needed[int(at)] || !printed
			}
			if printed {
				order.PutUint32(field, absent)
			}
		}
	}
	funcdata, starts := s.module.funcdata(), slices.Sorted(maps.Keys(needed))
	for k := 1; funcdata != nil && k < len(starts); k++ {
		if !needed[starts[k-1]] {
			clear(funcdata[starts[k-1]:starts[k]])
		}
	}
}

// readValues returns the value at each program counter, from the pc-value table at the front of some bytes.
// That holds pairs of a change in the value, which starts at −1, and a count; and then a zero.
func readValues(table []byte) (values []int) {
	r := &reader{rest: table}
	for value, first := -1, true; ; first = false {
		zigzag := r.number()
		if zigzag == 0 && !first {
			return values
		}
		value += zigzag>>1 ^ -(zigzag & 1)
		values = append(values, slices.Repeat([]int{value}, r.number())...)
	}
}

func writeValues(values []int) (table []byte) {
	for from, last := 0, -1; from < len(values); {
		to := from
		for to < len(values) && values[to] == values[from] {
			to++
		}
		table = appendNumber(binary.AppendVarint(table, int64(values[from]-last)), to-from)
		from, last = to, values[from]
	}
	return append(table, 0)
}
