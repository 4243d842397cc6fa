// Package textfile turns a file's bytes into text. web/files/decode.ts does the same for the page.
package textfile

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// An Encoding is the name of an encoding in the WHATWG Encoding Standard, such as "windows-1251".
type Encoding string

// UTF8 is the encoding that needs no remark.
const UTF8 Encoding = "utf-8"

// Lookup returns the encoding that a WHATWG label, such as "cp1251" or "Latin1", stands for.
func Lookup(label string) (Encoding, error) {
	found, _ := htmlindex.Get(label)
	name, err := htmlindex.Name(found)
	// The standard gives the name "replacement" to the encodings that it refuses to decode.
	if err != nil || name == "replacement" {
		return "", fmt.Errorf("%q is not an encoding that Saddle reads; use a WHATWG label, such as utf-8, utf-16le, windows-1251 or koi8-r", label)
	}
	return Encoding(name), nil
}

// Decode returns the text of data, without a byte order mark. Bytes that e does not allow become U+FFFD.
func (e Encoding) Decode(data []byte) (string, error) {
	if e != UTF8 || !utf8.Valid(data) {
		found, err := htmlindex.Get(string(e))
		if err != nil {
			return "", err
		}
		data, err = found.NewDecoder().Bytes(data)
		if err != nil {
			return "", err
		}
	}
	return string(bytes.TrimPrefix(data, []byte("\uFEFF"))), nil
}
