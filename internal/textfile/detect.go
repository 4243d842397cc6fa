package textfile

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
)

// The detector is shown sampleSize bytes, from a little before the first that is not plain ASCII.
const sampleSize, sampleLead = 64 << 10, 1 << 10

// Detect returns the encoding that a byte order mark declares, or else the likeliest of UTF-8, UTF-16,
// Windows-1251 and Windows-1252. If none fits it returns Windows-1252, which takes any bytes.
func Detect(data []byte) Encoding {
	first := slices.IndexFunc(data, func(b byte) bool { return b == 0 || b > 0x7F })
	switch {
	case first < 0, bytes.HasPrefix(data, []byte(consts.UTF8BOM)):
		return UTF8
	case bytes.HasPrefix(data, []byte(consts.UTF16LEBOM)):
		return "utf-16le"
	case bytes.HasPrefix(data, []byte(consts.UTF16BEBOM)):
		return "utf-16be"
	}
	from := max(0, first-sampleLead) &^ 1 // UTF-16 comes in pairs
	sample := data[from:min(len(data), from+sampleSize)]
	wide, ok := utf16Of(sample)
	if ok {
		return wide
	}
	if utf8.Valid(data) { // the library's probe rejects characters of four bytes
		return UTF8
	}
	detector := newDetector()
	detector.Feed(sample)
	found, err := Lookup(detector.CharSetName())
	if err != nil {
		return "windows-1252"
	}
	return found
}

// utf16Of knows unmarked UTF-16 by its digits, which each have a zero byte, on the same side.
// The library's probe rejects little-endian text that has a letter such as Ø.
func utf16Of(sample []byte) (Encoding, bool) {
	var zeros [2]int
	for k, b := range sample {
		if b == 0 {
			zeros[k%2]++
		}
	}
	for side, encoding := range []Encoding{"utf-16be", "utf-16le"} {
		if 16*zeros[side] > len(sample) && zeros[side] > 8*zeros[1-side] {
			return encoding, true
		}
	}
	return "", false
}

// newDetector returns the library's detector for the other encodings, set for a table of a few lines.
func newDetector() probe.CharSetGroupProbe {
	unicode := probe.NewUTF8Probe()
	unicode.OneCharProb = 0 // one well-formed character is enough, such as a lone minus sign
	// By default one "ää" rules Windows-1252 out, while most other runs of accented letters count in its favour,
	// though Cyrillic looks just like them. Here a run that ends in a small letter counts for neither.
	const neutral = 2
	latin := probe.NewLatin1Probe()
	for _, first := range []int{probe.ACO, probe.ASV, probe.ASO} {
		for _, second := range []int{probe.ASV, probe.ASO} {
			latin.ClassModel[first*probe.Latin1ClassNum+second] = neutral
		}
	}
	return probe.NewCharSetGroupProbe(consts.AllLangFilter, []probe.Probe{
		unicode,
		latin,
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251RussianModel(), false, nil),
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251BulgarianModel(), false, nil),
	})
}
