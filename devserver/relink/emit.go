package relink

import "slices"

// A label names an open construct by the basic block that a branch to it reaches.
type label = int

// Labels that reach no basic block.
const (
	dispatch label = -1 - iota
	none
)

// An emitter writes a function out.
type emitter struct {
	function
	out    []byte
	labels []label
	// dispatched marks the blocks that the dispatch can reach.
	dispatched map[int]bool
}

// emit returns the function's body in a layout. Of its jumps only those back to the head of a loop with a call are dispatched.
func (f function) emit(list []region, nested bool) []byte {
	e := &emitter{function: f, out: appendNumber(nil, len(f.locals)), dispatched: map[int]bool{}}
	e.out = append(e.out, slices.Concat(f.locals...)...)
	for _, in := range f.prelude {
		e.out = append(e.out, in.code...)
	}
	if !nested {
		e.open(opLoop, dispatch)
	}
	e.openBlocks(list)
	e.out = appendNumber(append(e.out, opLocalGet, 0, opBrTable), len(f.blockAt)-1)
	depth := 0 // a $pc inside a loop without calls is never dispatched, and a repeated number compresses best
	for _, k := range f.blockAt {
		e.dispatched[k] = e.depth(k) >= 0
		if e.dispatched[k] {
			depth = e.depth(k)
		}
		e.out = appendNumber(e.out, depth)
	}
	e.sequence(list)
	if !nested {
		e.close()
	}
	return append(e.out, opUnreachable, opEnd)
}

func (e *emitter) open(op byte, l label) {
	e.out, e.labels = append(e.out, op, noResult), append(e.labels, l)
}

func (e *emitter) close() {
	e.out, e.labels = append(e.out, opEnd), e.labels[:len(e.labels)-1]
}

// depth returns how many constructs lie inside the one with a label, or -1 if that is not open.
func (e *emitter) depth(l label) int {
	if at := slices.Index(e.labels, l); at >= 0 {
		return len(e.labels) - 1 - at
	}
	return -1
}

// openBlocks opens a construct for each region that will end just before that region.
func (e *emitter) openBlocks(list []region) {
	for _, r := range slices.Backward(list) {
		e.open(opBlock, r.head)
	}
}

// sequence writes regions whose constructs are open.
func (e *emitter) sequence(list []region) {
	for k, r := range list {
		e.close()
		if r.body == nil {
			e.block(r.head, k+1 < len(list) && list[k+1].head == r.head+1)
			continue
		}
		e.open(opLoop, r.head)
		e.openBlocks(append([]region{{head: none}}, r.body[1:]...))
		e.sequence(r.body)
		e.close()
	}
}

func (e *emitter) block(k int, nextFollows bool) {
	code := e.blocks[k].code
	for i := 0; i < len(code); i++ {
		switch in := code[i]; {
		case in.op == opJump:
			e.jump(in.operand)
		case in.op == opUnwind: // longer than a branch, but the same bytes everywhere
			e.out = append(e.out, opIf, noResult, opI32Const, 1, opReturn, opEnd)
		case in.op == opIf && code[i+1].op == opJump && code[i+2].op == opEnd && e.depth(code[i+1].operand) >= 0:
			e.out = appendNumber(append(e.out, opBrIf), e.depth(code[i+1].operand))
			i += 2
		case opBlock <= in.op && in.op <= opIf:
			e.out, e.labels = append(e.out, in.code...), append(e.labels, none)
		case in.op == opEnd:
			e.close()
		default:
			e.out = append(e.out, in.code...)
		}
	}
	if e.blocks[k].fallsThrough && !nextFollows {
		e.jump(k + 1)
	}
}

func (e *emitter) jump(to int) {
	depth := e.depth(to)
	if depth < 0 {
		e.out = append(appendConstant(e.out, opI32Const, slices.Index(e.blockAt, to)), opLocalSet, 0)
		depth = e.depth(dispatch)
		if depth < 0 || !e.dispatched[to] {
			panic("relink: a jump has no way to its block")
		}
	}
	e.out = appendNumber(append(e.out, opBr), depth)
}
