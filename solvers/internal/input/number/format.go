package number

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/input/source"
)

// A Format is a set of the ways in which spreadsheets show a number.
type Format uint8

// The number formats.
const (
	Grouped Format = 1 << iota // thousands separators
	Currency
	Percent
	Accounting // a negative number in parentheses
	Time       // minutes and seconds
)

// CutSign takes a leading plus or any kind of minus off a text.
func CutSign(text string) (rest string, negative bool) {
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case '-', '−', '–', '—', '‐', '‑', '‒', '－':
		return text[size:], true
	case '+':
		return text[size:], false
	}
	return text, false
}

// currencyWords are the names of currencies that may stand beside a number, longest first where one starts another.
var currencyWords = []string{
	"US$", "R$", "C$", "A$", "USD", "EUR", "GBP", "RUB", "CHF", "JPY", "CNY", "INR", "руб.", "руб", "р.", "zł", "Kč", "kr.", "kr",
}

// cutCurrency takes a currency off either end of a text.
func cutCurrency(text string) (rest string, found bool) {
	for _, name := range currencyWords {
		if text == "" || text[0] != name[0] && text[len(text)-1] != name[len(name)-1] {
			continue
		}
		if rest, ok := strings.CutPrefix(text, name); ok {
			return strings.TrimFunc(rest, source.IsSpace), true
		}
		if rest, ok := strings.CutSuffix(text, name); ok {
			return strings.TrimFunc(rest, source.IsSpace), true
		}
	}
	rest = strings.TrimFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	return strings.TrimFunc(rest, source.IsSpace), len(rest) < len(text)
}

// cutFormat takes the sign and the number format off a number.
func cutFormat(field string) (core string, negative bool, d Format) {
	core, negative = CutSign(field)
	if core == "" || source.IsDigit(core[0]) && source.IsDigit(core[len(core)-1]) && !strings.ContainsAny(core, `\{`) {
		return core, negative, 0
	}
	signed := len(core) < len(field)
	if strings.Contains(core, `\`) || strings.Contains(core, "{,}") {
		core = plainTeX(core)
	}
	core, found := cutCurrency(strings.TrimFunc(core, source.IsSpace))
	if inner, ok := strings.CutPrefix(core, "("); ok && strings.HasSuffix(inner, ")") && !signed {
		core, negative, signed, d = inner[:len(inner)-1], true, true, Accounting
		if !found {
			core, found = cutCurrency(core)
		}
	}
	if rest, ok := strings.CutSuffix(core, "%"); ok && !found {
		core, d = strings.TrimFunc(rest, source.IsSpace), d|Percent
	}
	if found {
		d |= Currency
	}
	if !signed {
		core, negative = CutSign(core)
	}
	if last, size := utf8.DecodeLastRuneInString(core); vulgarFractions[last] != "" {
		core = strings.TrimSpace(strings.TrimSpace(core[:len(core)-size]) + " " + vulgarFractions[last])
	}
	if found && (core == "" && negative && d&Accounting == 0 || IsDash(core)) { // an accountant's zero
		core = "0"
	}
	return core, negative, d
}

var vulgarFractions = map[rune]string{'½': "1/2", '⅓': "1/3", '⅔': "2/3", '¼': "1/4", '¾': "3/4", '⅛': "1/8", '⅜': "3/8", '⅝': "5/8", '⅞': "7/8"}

// plainTeX rewrites a number in LaTeX, such as \frac{1}{2} or 1{,}5, as plain text.
func plainTeX(text string) string {
	for _, command := range []string{`\frac`, `\dfrac`, `\tfrac`} {
		if parts, ok := strings.CutPrefix(text, command); ok {
			if top, bottom, ok := strings.Cut(parts, "}{"); ok {
				return strings.TrimPrefix(top, "{") + "/" + strings.TrimSuffix(bottom, "}")
			}
			if len(parts) == 2 {
				return parts[:1] + "/" + parts[1:]
			}
		}
	}
	for _, pair := range [][2]string{{"{,}", ","}, {`\,`, " "}, {`\$`, "$"}, {`\%`, "%"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
