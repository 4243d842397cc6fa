package relink

// longestGap is the longest run of zeros that is written out to join two segments.
const longestGap = 256

// readData returns the memory that a data section sets up.
func readData(section *reader) (memory []byte) {
	for count := section.number(); count > 0 && !section.failed; count-- {
		kind, opcode, offset, closing := section.byte(), section.byte(), section.number(), section.byte()
		section.failed = section.failed || kind != 0 || opcode != opI32Const || closing != opEnd
		data := section.sized()
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory
}

// writeData returns a data section of long segments. Go's linker cuts the data at every few zeros into
// some 70,000, whose headers compress badly and are slow to load.
func writeData(memory []byte) []byte {
	var segments []byte
	count := 0
	for start := 0; start < len(memory); start++ {
		if memory[start] == 0 {
			continue
		}
		end := start
		for k := start; k < len(memory) && k-end <= longestGap; k++ {
			if memory[k] != 0 {
				end = k + 1
			}
		}
		segments = appendSized(append(appendConstant(append(segments, 0), opI32Const, start), opEnd), memory[start:end])
		start, count = end, count+1
	}
	return append(appendNumber(nil, count), segments...)
}
