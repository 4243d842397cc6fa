package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeader  = 8
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0B
	// longestGap is the longest run of zeros that is written out to join two segments.
	longestGap = 512
)

type segment struct {
	offset uint64
	data   []byte
}

// joinSegments rewrites a module's data as a few long segments. Go's linker cuts it at every few zeros into
// some 70,000, whose headers compress badly (they are a twelfth of the download) and are slow to load.
func joinSegments(wasm []byte) ([]byte, error) {
	out, rest := bytes.Clone(wasm[:wasmHeader]), bytes.NewBuffer(wasm[wasmHeader:])
	for rest.Len() > 0 {
		id := rest.Next(1)[0]
		size, err := binary.ReadUvarint(rest)
		if err != nil {
			return nil, err
		}
		body := rest.Next(int(size))
		if id == dataSection {
			segments, err := readSegments(bytes.NewBuffer(body))
			if err != nil {
				return nil, err
			}
			body = writeSegments(join(segments))
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out, nil
}

// readSegments reads a data section of Go's, in the order of the addresses.
func readSegments(body *bytes.Buffer) (segments []segment, err error) {
	number := func() uint64 {
		n, problem := binary.ReadUvarint(body)
		err = errors.Join(err, problem)
		return n
	}
	for count := number(); count > 0 && err == nil; count-- {
		memory, opcode, offset, closing := number(), number(), number(), number()
		if memory != 0 || opcode != i32Const || closing != endOpcode {
			return nil, errors.New("the WebAssembly's data is not laid out as Go's linker does it")
		}
		segments = append(segments, segment{offset, body.Next(int(number()))})
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.offset, b.offset) })
	return segments, err
}

func join(segments []segment) (joined []segment) {
	end := uint64(0)
	for _, s := range segments {
		if last := len(joined) - 1; last >= 0 && s.offset-end <= longestGap {
			joined[last].data = append(append(joined[last].data, make([]byte, s.offset-end)...), s.data...)
		} else {
			joined = append(joined, segment{s.offset, bytes.Clone(s.data)})
		}
		end = s.offset + uint64(len(s.data))
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	body := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		// The offset is a signed number, so one whose top bit is set needs a further byte.
		body = binary.AppendUvarint(append(body, 0, i32Const), s.offset)
		if last := len(body) - 1; body[last]&0x40 != 0 {
			body = append(body[:last], body[last]|0x80, 0)
		}
		body = append(binary.AppendUvarint(append(body, endOpcode), uint64(len(s.data))), s.data...)
	}
	return body
}
