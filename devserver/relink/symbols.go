package relink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The layout of Go's symbol table is that of pcHeader and _func in package runtime. Its first word changes with it.
const symbolsMagic = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

// The words of the header that say how many functions there are, and where each table starts.
const (
	functionCount = 1
	nameTable     = 4
	unitTable     = 5
	fileTable     = 6
	valueTable    = 7
	functionTable = 8
)

// The offsets of the fields of a function's record.
const (
	nameField      = 4
	frameField     = 16
	fileField      = 20
	lineField      = 24
	pcdataCount    = 28
	unitField      = 32
	startLineField = 36
	funcdataCount  = 43
	pcdataFields   = 44
)

// The pcdata and the funcdata that only a traceback, the execution tracer or a signal's handler reads.
// WebAssembly has no signals.
var (
	unneededPcdata   = []int{0, 3}    // PCDATA_UnsafePoint, PCDATA_ArgLiveIndex
	unneededFuncdata = []int{5, 6, 7} // FUNCDATA_ArgInfo, FUNCDATA_ArgLiveInfo, FUNCDATA_WrapInfo
)

var order = binary.LittleEndian

// absent stands for funcdata that a function does not have.
const absent = 1<<32 - 1

// symbols is the symbol table, inside the memory.
type symbols struct {
	module                   moduledata
	files                    []byte // their names, and which of them each compilation unit has
	fileNames, functionNames []byte
	values                   []byte
	records                  [][]byte // by function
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
	s.files, s.values = table[word(unitTable):word(valueTable)], table[word(valueTable):word(functionTable)]
	s.fileNames, s.functionNames = table[word(fileTable):], table[word(nameTable):]
	for k, functions := uint64(0), table[word(functionTable):]; k < word(functionCount); k++ {
		s.records = append(s.records, functions[order.Uint32(functions[8*k+4:]):])
	}
	return s
}

// A source is a function's name, and the file in which it starts, or "" for one that the linker made.
type source struct{ name, file string }

func (s symbols) sources() []source {
	text := func(table []byte, at uint32) string { return string(table[at:][:bytes.IndexByte(table[at:], 0)]) }
	sources := make([]source, len(s.records))
	for k, record := range s.records {
		sources[k].name = text(s.functionNames, order.Uint32(record[nameField:]))
		if table := order.Uint32(record[fileField:]); table != 0 {
			entry := int(order.Uint32(record[unitField:])) + readValues(s.values[table:])[0]
			if at := order.Uint32(s.files[4*entry:]); at != absent {
				sources[k].file = text(s.fileNames, at)
			}
		}
	}
	return sources
}

// strip clears the files and the lines of functions, and the layout of their arguments.
//
// Names and inlined calls must stay. The runtime parses a wrapper's name when a value method is called through a nil
// pointer, knows the frames of reflect's stubs by their names, and counts inlined calls to decide whether recover may.
func (s symbols) strip() {
	if s.records == nil {
		return
	}
	for _, record := range s.records {
		for _, field := range []int{fileField, lineField, unitField, startLineField} {
			order.PutUint32(record[field:], 0)
		}
		pcdata := int(order.Uint32(record[pcdataCount:]))
		for _, i := range unneededPcdata {
			if i < pcdata {
				order.PutUint32(record[pcdataFields+4*i:], 0)
			}
		}
		for _, i := range unneededFuncdata {
			if i < int(record[funcdataCount]) {
				order.PutUint32(record[pcdataFields+4*(pcdata+i):], absent)
			}
		}
	}
	clear(s.files)
	s.packValues()
}

// packValues keeps one copy of each pc-value table that a record still refers to.
func (s symbols) packValues() {
	kept, places := []byte{0}, map[string]uint32{} // the offset 0 stands for no table
	move := func(field []byte) (values []int) {
		if order.Uint32(field) == 0 {
			return nil
		}
		values = readValues(s.values[order.Uint32(field):])
		table := string(writeValues(values))
		if places[table] == 0 {
			places[table], kept = uint32(len(kept)), append(kept, table...)
		}
		order.PutUint32(field, places[table])
		return values
	}
	for k, record := range s.records {
		frameSizes := move(record[frameField:])
		s.module.clearBuckets(k, len(frameSizes))
		for i := range int(order.Uint32(record[pcdataCount:])) {
			move(record[pcdataFields+4*i:])
		}
	}
	clear(s.values)
	copy(s.values[:len(kept):len(s.values)], kept)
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
