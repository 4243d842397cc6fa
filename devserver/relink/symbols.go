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
	unitTable     = 5
	valueTable    = 7
	functionTable = 8
)

// The offsets of the fields of a function's record.
const (
	nameField      = 4
	stackField     = 16
	fileField      = 20
	lineField      = 24
	pcdataCount    = 28
	unitField      = 32
	startLineField = 36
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

// stripSymbols clears the names, files and lines of functions, which only a traceback prints. What the collector
// and recover need stays: the sizes of frames, their pointer maps, and their deferred calls.
func stripSymbols(memory []byte) {
	start := bytes.Index(memory, []byte(symbolsMagic))
	if start < 0 {
		return
	}
	table := memory[start:]
	word := func(k int) int { return int(order.Uint64(table[8*k:])) }
	names, functions := table[word(nameTable):word(unitTable)], table[word(functionTable):]
	values := table[word(valueTable):word(functionTable)]

	module := findModule(memory, start)
	funcdata, needed := module.funcdata(), map[int]bool{}
	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := order.Uint32(field)
		if _, known := moved[from]; !known {
			run, _ := valueRun(values[from:])
			moved[from], kept = uint32(len(kept)), append(kept, run...)
		}
		order.PutUint32(field, moved[from])
	}
	for k := range word(functionCount) {
		record := functions[order.Uint32(functions[8*k+4:]):]
		inRuntime := bytes.HasPrefix(names[order.Uint32(record[nameField:]):], []byte(runtimePrefix))
		for _, field := range []int{nameField, fileField, lineField, unitField, startLineField} {
			order.PutUint32(record[field:], 0)
		}
		if inRuntime {
			order.PutUint32(record[nameField:], 1)
		}
		_, size := valueRun(values[order.Uint32(record[stackField:]):])
		module.clearBuckets(k, size)
		keep(record[stackField:])
		pcdata := int(order.Uint32(record[pcdataCount:]))
		for i := range pcdata {
			if field := record[pcdataFields+4*i:]; slices.Contains(printedPcdata, i) {
				order.PutUint32(field, 0)
			} else {
				keep(field)
			}
		}
		for i := range int(record[funcdataCount]) {
			field := record[pcdataFields+4*(pcdata+i):]
			if at := order.Uint32(field); at != absent {
				needed[int(at)] = needed[int(at)] || !slices.Contains(printedFuncdata, i)
			}
			if slices.Contains(printedFuncdata, i) {
				order.PutUint32(field, absent)
			}
		}
	}
	starts := slices.Sorted(maps.Keys(needed))
	for k := 1; funcdata != nil && k < len(starts); k++ {
		if !needed[starts[k-1]] {
			clear(funcdata[starts[k-1]:starts[k]])
		}
	}
	clear(table[word(nameTable):word(functionTable)])
	copy(names[1:], runtimePrefix)
	copy(values, kept)
}

// valueRun returns the pc-value table at the front of some bytes: pairs of numbers, and then a zero.
// It also returns how many program counters that covers.
func valueRun(b []byte) (run []byte, size int) {
	r := &reader{rest: b}
	for first := true; r.number() != 0 || first; first = false {
		size += r.number()
	}
	return b[:len(b)-len(r.rest)], size
}
