// Package textfile turns a file's bytes into text. web/files/decode.ts makes the same choices for the page.
package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns the text of UTF-8, UTF-16, Windows-1251 or Windows-1252 bytes, without a byte order mark.
func Decode(data []byte) (string, error) {
	if e := guess(data); e != nil {
		var err error
		if data, err = e.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	return string(bytes.TrimPrefix(data, []byte("\uFEFF"))), nil
}

// guess returns the encoding, or nil for UTF-8.
func guess(data []byte) encoding.Encoding {
	head := data[:min(len(data), 4096)]
	// Digits and separators are half zeros in UTF-16, all on one side.
	var zeros [2]int
	for k, b := range head {
		if b == 0 {
			zeros[k%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}) || zeros[1] > len(head)/8 && zeros[0] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}) || zeros[0] > len(head)/8 && zeros[1] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	}
	// Cyrillic letters come in whole words, and accented Latin ones one at a time.
	letters, following := 0, 0
	for k, b := range data {
		if b >= 0xC0 {
			if letters++; k > 0 && data[k-1] >= 0xC0 {
				following++
			}
		}
	}
	if 2*following >= letters && letters > 0 {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}
