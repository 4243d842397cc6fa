package relink

import "encoding/binary"

// A reader takes values from the front of some bytes. Once it has failed it gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.rest) > 0 && !r.failed }

func (r *reader) take(n int) []byte {
	r.failed = r.failed || n > len(r.rest)
	if r.failed {
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

// number reads a LEB128 number. It does not extend a sign.
func (r *reader) number() (n int) {
	for shift, b := 0, byte(0x80); b >= 0x80; shift += 7 {
		b = r.byte()
		n |= int(b&0x7F) << shift
	}
	return n
}

func (r *reader) sized() []byte { return r.take(r.number()) }

func appendNumber(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

func appendSized(b, body []byte) []byte { return append(appendNumber(b, len(body)), body...) }

// appendConstant appends an i32.const or an i64.const of n ≥ 0. It is signed, so a top bit that is set needs a further byte.
func appendConstant(b []byte, op byte, n int) []byte {
	b = appendNumber(append(b, op), n)
	if last := len(b) - 1; b[last]&0x40 != 0 {
		b = append(b[:last], b[last]|0x80, 0)
	}
	return b
}
