package relink

import "slices"

const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0B
	opBr           = 0x0C
	opBrIf         = 0x0D
	opBrTable      = 0x0E
	opReturn       = 0x0F
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opFirstStore   = 0x36
	opI64Store     = 0x37
	opLastStore    = 0x3E
	opI32Const     = 0x41
	opI64Const     = 0x42
	opI32Sub       = 0x6B
	opI64Add       = 0x7C
	opWrap         = 0xA7
	opExtend       = 0xAD
	opPrefix       = 0xFC
)

// Types.
const (
	noResult = 0x40
	i64      = 0x7E
)

// These stand for branches that leave a basic block. They are no opcodes of WebAssembly's.
const (
	opJump   = 0xFE // to the basic block that is its operand
	opUnwind = 0xFF // out of the function, if the call before it asks to switch goroutines
)

type instruction struct {
	op      byte
	operand int    // the last one
	code    []byte // all of it, as it was written
}

// instruction reads one, and fails on any that Go does not emit.
func (r *reader) instruction() instruction {
	from := r.rest
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op <= opNop, op == 0x05, op == opEnd, op == opReturn, op == 0x1A, op == 0x1B, 0x45 <= op && op <= 0xC4:
	case op <= opIf, op == opBr, op == opBrIf, op == opCall, opLocalGet <= op && op <= opGlobalSet, 0x3F <= op && op <= 0x42:
		in.operand = r.number()
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore:
		_, in.operand = r.number(), r.number()
	case op == 0x43, op == 0x44: // f32.const, f64.const
		r.take(4 * int(op-0x42))
	case op == opBrTable:
		for count := r.number() + 1; count > 0 && !r.failed; count-- {
			r.number()
		}
	case op == opPrefix:
		in.operand = r.number()
		r.take(map[int]int{10: 2, 11: 1}[in.operand]) // memory.copy and memory.fill name their memories
		r.failed = r.failed || in.operand == 8 || in.operand == 9 || in.operand > 11
	default:
		r.failed = true
	}
	in.code = from[:len(from)-len(r.rest)]
	return in
}

// with returns the instruction with another last operand, for one that takes an index or an offset.
func (in instruction) with(operand int) instruction {
	kept := 1
	if in.op >= opFirstLoad {
		kept++ // the alignment
	}
	return instruction{in.op, operand, appendNumber(slices.Clone(in.code[:kept]), operand)}
}

// assemble returns the instructions in some bytes.
func assemble(code ...byte) (list []instruction) {
	for r := (&reader{rest: code}); r.more(); {
		list = append(list, r.instruction())
	}
	return list
}
