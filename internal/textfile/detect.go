package textfile

import (
	"bytes"
	"slices"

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
	detector := newDetector()
	detector.Feed(data[from:min(len(data), from+sampleSize)])
	found, err := Lookup(detector.CharSetName())
	if err != nil {
		return "windows-1252"
	}
	return found
}

// newDetector returns the library's detector for just those encodings, set for a table of a few lines.
func newDetector() probe.CharSetGroupProbe {
	utf16 := probe.NewUTF1632Probe()
	utf16.MinCharsForDetection = 2
	utf16.ExpectedRatio = 0.1 // the share of ASCII, which is low in a table with Russian names
	utf8 := probe.NewUTF8Probe()
	utf8.OneCharProb = 0 // one well-formed character is enough, such as a lone minus sign
	return probe.NewCharSetGroupProbe(consts.AllLangFilter, []probe.Probe{
		utf16,
		utf8,
		probe.NewLatin1Probe(),
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251RussianModel(), false, nil),
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251BulgarianModel(), false, nil),
	})
}
