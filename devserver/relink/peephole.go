package relink

import "slices"

// shortenAddresses writes the addresses in the function that starts at base in ways that compress better.
//
// Each call stores a return address, which is a constant that occurs nowhere else. As the function's own address,
// in a new local number 1, plus a small number, it is mostly like that of other calls.
func (f *function) shortenAddresses(base int) {
	const own = 1
	rewrite := func(code []instruction) (out []instruction) {
		for _, in := range code {
			switch {
			case opLocalGet <= in.op && in.op <= opLocalTee && in.operand >= own:
				out = append(out, in.with(in.operand+1))
			case in.op == opI64Const && isNatural(in) && in.operand>>16 == base>>16:
				out = append(out, assemble(append(appendConstant([]byte{opLocalGet, own}, opI64Const, in.operand-base), opI64Add)...)...)
			default:
				out = foldOffset(append(out, in))
			}
		}
		return out
	}
	f.locals = slices.Insert(f.locals, 0, []byte{1, i64})
	f.prelude = rewrite(f.prelude)
	needed := false
	for k, b := range f.blocks {
		f.blocks[k].code = rewrite(b.code)
		needed = needed || slices.ContainsFunc(f.blocks[k].code, func(in instruction) bool { return in.op == opLocalGet && in.operand == own })
	}
	if needed {
		f.prelude = append(f.prelude, assemble(append(appendConstant(nil, opI64Const, base), opLocalSet, own)...)...)
	}
}

// isNatural reports whether a constant is at least 0 and below 2^34.
func isNatural(constant instruction) bool {
	return len(constant.code) <= 6 && constant.code[len(constant.code)-1]&0x40 == 0
}

// foldOffset shortens code that ends in a load or a store at the stack pointer plus a constant. Go adds those in
// 64 bits, and the stack pointer is the only local that it extends to do so.
func foldOffset(code []instruction) []instruction {
	last := len(code) - 1
	access, value := code[last], 0 // how many instructions lie between the address and the access
	switch {
	case last < 7 || access.op < opFirstLoad || access.op > opLastStore || access.operand != 0:
		return code
	case access.op < opFirstStore:
	case code[last-1].op == opLocalGet || code[last-1].op == opI64Const:
		value = 1
	case code[last-2].op == opLocalGet && opFirstLoad <= code[last-1].op && code[last-1].op < opFirstStore:
		value = 2
	default:
		return code
	}
	sum := code[last-value-5 : last-value]
	if sum[0].op != opLocalGet || sum[1].op != opExtend || sum[2].op != opI64Const || !isNatural(sum[2]) || sum[3].op != opI64Add || sum[4].op != opWrap {
		return code
	}
	code[last] = access.with(sum[2].operand)
	return slices.Delete(code, last-value-4, last-value)
}
