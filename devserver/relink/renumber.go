package relink

import "slices"

// A numbering holds the old program counter of each new one that is a return address, and −1 for the others.
// It is nil for a function that keeps its old ones.
type numbering []int

// renumber gives each of a function's outermost regions one program counter, in their order, and each return address
// that is never resumed one after those. Every function's dispatch is then the same list, 0 1 2 …, which costs nothing
// to download. Go counts inlined calls and changes of frame too, which made those lists a twentieth of it.
func (f *function) renumber(list []region, base int) numbering {
	var heads []int
	for _, r := range list {
		heads = append(heads, r.head)
	}
	old := numbering(slices.Repeat([]int{-1}, len(heads)))
	old[0] = 0
	for k, b := range f.blocks {
		for i, in := range b.code {
			if !isReturnAddress(b.code, i) || in.operand == base {
				continue
			}
			pc := len(old)
			if b.calls && f.blockAt[in.operand-base] == k+1 {
				pc = slices.Index(heads, k+1)
			} else {
				old = append(old, 0)
			}
			old[pc], b.code[i] = in.operand-base, assemble(appendConstant(nil, opI64Const, base+pc)...)[0]
		}
	}
	f.blockAt = heads
	return old
}

// hasOnlyReturnAddresses reports whether the constants that lie inside the function, past its start,
// are just those that its calls push.
func (f *function) hasOnlyReturnAddresses(base int) bool {
	for _, b := range f.blocks {
		for i, in := range b.code {
			inside := in.op == opI64Const && base < in.operand && in.operand < base+len(f.blockAt)
			if in.operand != base && inside != isReturnAddress(b.code, i) {
				return false
			}
		}
	}
	return true
}

// isReturnAddress reports whether an instruction is the constant that a call pushes on Go's stack.
func isReturnAddress(code []instruction, i int) bool {
	want := []byte{opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opI64Const, opI64Store}
	return i >= 5 && i+1 < len(code) && code[i-5].operand == 8 && code[i+1].operand == 0 &&
		slices.EqualFunc(code[i-5:i+2], want, func(in instruction, op byte) bool { return in.op == op })
}

// apply turns the values at the old program counters into those at the new ones,
// for a table that is read a given distance before a return address.
func (n numbering) apply(values []int, before int) []int {
	if n == nil {
		return values
	}
	moved, value := make([]int, len(n)), -1
	for pc := range moved {
		// Where nothing is read the last value goes on, which is the shortest to write.
		if at := pc + before; at < len(n) && n[at] >= before && n[at]-before < len(values) {
			value = values[n[at]-before]
		}
		moved[pc] = value
	}
	return moved
}
