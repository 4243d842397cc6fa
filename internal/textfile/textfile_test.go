package textfile

import "testing"

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"empty":                   {"", ""},
		"UTF-8":                   {"Аня;−1\r\n", "Аня;−1\r\n"},
		"UTF-8 with a mark":       {"\xEF\xBB\xBF1 2", "1 2"},
		"UTF-16LE with a mark":    {"\xFF\xFE\x2F\x04\t\x001\x00", "Я\t1"},
		"UTF-16BE with a mark":    {"\xFE\xFF\x04\x2F\x00\t\x001", "Я\t1"},
		"UTF-16LE without a mark": {"1\x00 \x002\x00", "1 2"},
		"UTF-16BE without a mark": {"\x001\x00 \x002", "1 2"},
		"Windows-1251":            {"\xC0\xED\xFF;1\xA0200", "Аня;1\u00A0200"},
		"Windows-1252":            {"Ren\xE9e;M\xFCller;\x805", "Renée;Müller;€5"},
		"Windows-1252 signs only": {"\xA35;\x963", "£5;–3"},
		"not text":                {"PK\x03\x04\x00\x00\x00\x00", "PK\x03\x04\x00\x00\x00\x00"},
	} {
		if got, err := Decode([]byte(c.data)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}
