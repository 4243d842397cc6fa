package relink

import "slices"

// A function is a list of basic blocks. So that a goroutine can be resumed after any call, Go writes one as
//
//	block $unwind
//	  loop $dispatch
//	    block … block block  local.get $pc  br_table …  end  B₀  end  B₁ … end  Bₙ
//	  end  unreachable
//	end  i32.const 1
//
// and every jump, even to the next block but one, as i32.const PC; local.set $pc; br $dispatch.
// The outer block and the loop are left out where nothing branches to them.
type function struct {
	locals  [][]byte // each is a count and a type
	prelude []instruction
	blockAt []int // by the value of $pc
	blocks  []basicBlock
}

type basicBlock struct {
	code []instruction
	// next lists where control may go, the following block included unless fallsThrough is false.
	next         []int
	fallsThrough bool
	// calls is set if the block ends in a call after which the goroutine can be resumed.
	calls bool
}

// parseFunction reports whether a body has the form above.
func parseFunction(body []byte) (f function, ok bool) {
	r := &reader{rest: body}
	for count := r.number(); count > 0; count-- {
		f.locals = append(f.locals, append(appendNumber(nil, r.number()), r.byte()))
	}
	var open []byte
	in := r.instruction()
	for ; in.op == opGlobalGet || in.op == opLocalSet; in = r.instruction() { // the stack pointer is copied to a local
		f.prelude = append(f.prelude, in)
	}
	for ; in.op == opBlock || in.op == opLoop; in = r.instruction() {
		open = append(open, in.op)
	}
	if in.op != opLocalGet || in.operand != 0 || r.byte() != opBrTable {
		return f, false
	}
	for count := r.number() + 1; count > 0 && !r.failed; count-- {
		f.blockAt = append(f.blockAt, r.number())
	}
	if r.byte() != opEnd {
		return f, false
	}
	f.blocks = make([]basicBlock, slices.Max(f.blockAt)+1)
	if len(f.blocks) > len(open) {
		return f, false
	}
	outer := open[:len(open)-len(f.blocks)]
	for k := range f.blocks {
		f.parseBlock(r, k, slices.Concat(outer, open[len(outer):len(open)-k-1]))
	}
	// The last block has taken one end. Nothing but the rest of the form above may follow.
	tail := map[string]string{"\x02": "\x41\x01\x0B", "\x03": "\x00\x0B", "\x02\x03": "\x00\x0B\x41\x01\x0B"}[string(outer)]
	return f, !r.failed && tail != "" && string(r.rest) == tail
}

// parseBlock reads a basic block up to the end that follows it. The constructs that are open around it are given.
func (f *function) parseBlock(r *reader, k int, open []byte) {
	b := &f.blocks[k]
	for depth := 0; !r.failed; {
		in := r.instruction()
		switch in.op {
		case opNop:
			continue
		case opBrTable: // only the dispatch has one
			r.failed = true
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			depth--
		case opBr, opBrIf:
			if in.operand >= depth {
				in, b.code = f.exit(r, in, b.code, open, len(open)-1-(in.operand-depth))
			}
		}
		if depth < 0 {
			break
		}
		if in.op == opJump {
			b.next = append(b.next, in.operand)
		}
		b.code = append(b.code, in)
	}
	last := instruction{op: opNop}
	if len(b.code) > 0 {
		last = b.code[len(b.code)-1]
	}
	b.calls = last.op == opUnwind
	b.fallsThrough = last.op != opJump && last.op != opReturn && last.op != opUnreachable
	if b.fallsThrough && k == len(f.blocks)-1 {
		b.code, b.fallsThrough = append(b.code, assemble(opUnreachable)...), false
	}
	if b.fallsThrough {
		b.next = append(b.next, k+1)
	}
}

// exit returns what a branch to one of the open constructs means, and the code before it that is not part of that.
func (f *function) exit(r *reader, branch instruction, code []instruction, open []byte, target int) (instruction, []instruction) {
	n := len(code)
	switch {
	case branch.op == opBrIf && target == 0 && open[0] == opBlock:
		return instruction{op: opUnwind}, code
	case branch.op == opBr && target >= 0 && open[target] == opLoop &&
		n >= 2 && code[n-2].op == opI32Const && code[n-1].op == opLocalSet && code[n-1].operand == 0:
		return instruction{op: opJump, operand: f.blockAt[min(code[n-2].operand, len(f.blockAt)-1)]}, code[:n-2]
	}
	r.failed = true
	return branch, code
}
