package input

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// dress is the set of decorations that numbers were written with.
type dress uint8

const (
	grouped dress = 1 << iota
	currency
	percent
	accounting // a negative number in parentheses
)

func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || '\u200B' <= r && r <= '\u200F' || r == '\u2060'
}

// wrappers are the pairs of quotes and markup that may enclose a field.
var wrappers = [][2]string{
	{`"`, `"`}, {`="`, `"`}, {"'", "'"}, {"“", "”"}, {"«", "»"}, {"**", "**"}, {"`", "`"}, {"$", "$"}, {"{", "}"},
	{`\(`, `\)`}, {`\textbf{`, "}"}, {`\mathbf{`, "}"}, {`\text{`, "}"}, {`\textit{`, "}"}, {`\num{`, "}"},
}

// bare returns a field without the quotes and markup around it.
func bare(field string) string {
	for k := 0; k < len(wrappers) && len(field) > 1 && !isDigit(field[len(field)-1]); k++ {
		opening, closing := wrappers[k][0], wrappers[k][1]
		if inner, ok := strings.CutPrefix(field, opening); ok && strings.HasSuffix(inner, closing) {
			field, k = strings.TrimFunc(strings.TrimSuffix(inner, closing), isSpace), -1
		}
	}
	return field
}

// unescape undoes the escapes of CSV, JSON and LaTeX in a name.
func unescape(name string) string {
	if !strings.ContainsAny(name, "\"\\\r\n") {
		return name
	}
	var units []uint16
	for name != "" {
		r, size := utf8.DecodeRuneInString(name)
		switch {
		case strings.HasPrefix(name, `""`):
			size = 2
		case r == '\r' || r == '\n':
			r = ' '
		case r == '\\' && len(name) > 1 && isOneOf(name[1], `"\/&%_#$'`):
			r, size = rune(name[1]), 2
		case strings.HasPrefix(name, `\u`) && len(name) >= 6:
			if unit, err := strconv.ParseUint(name[2:6], 16, 16); err == nil {
				units, name = append(units, uint16(unit)), name[6:]
				continue
			}
		}
		units, name = utf16.AppendRune(units, r), name[size:]
	}
	return string(utf16.Decode(units))
}

// cutSign takes a leading plus or any kind of minus off a text.
func cutSign(text string) (rest string, negative bool) {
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
		if rest, ok := strings.CutPrefix(text, name); ok {
			return strings.TrimFunc(rest, isSpace), true
		}
		if rest, ok := strings.CutSuffix(text, name); ok {
			return strings.TrimFunc(rest, isSpace), true
		}
	}
	rest = strings.TrimFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	return strings.TrimFunc(rest, isSpace), len(rest) < len(text)
}

// undress takes the sign and the decorations off a number.
func undress(field string) (core string, negative bool, d dress) {
	core, negative = cutSign(field)
	if core == "" || isDigit(core[0]) && isDigit(core[len(core)-1]) && !strings.ContainsAny(core, `\{`) {
		return core, negative, 0
	}
	signed := len(core) < len(field)
	if strings.Contains(core, `\`) || strings.Contains(core, "{,}") {
		core = plainTeX(core)
	}
	core, found := cutCurrency(strings.TrimFunc(core, isSpace))
	if inner, ok := strings.CutPrefix(core, "("); ok && strings.HasSuffix(inner, ")") && !signed {
		core, negative, signed, d = inner[:len(inner)-1], true, true, accounting
		if !found {
			core, found = cutCurrency(core)
		}
	}
	if rest, ok := strings.CutSuffix(core, "%"); ok && !found {
		core, d = strings.TrimFunc(rest, isSpace), d|percent
	}
	if found {
		d |= currency
	}
	if !signed {
		core, negative = cutSign(core)
	}
	if fraction, ok := vulgarFractions[core]; ok {
		core = fraction
	}
	return core, negative, d
}

var vulgarFractions = map[string]string{"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}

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
