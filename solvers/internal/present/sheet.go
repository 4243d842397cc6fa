package present

import (
	"math/big"
	"strings"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// A Sheet is an answer laid out for a spreadsheet. Each field is a *big.Rat, a string of the user's,
// or a message.Message without values for a word of our own.
type Sheet struct {
	Rows [][]any
	// DecimalComma writes numbers as the input did, and then a CSV takes semicolons.
	DecimalComma bool
	Notation     exact.Notation
}

// A Phrase is one field that is made of such strings and words.
type Phrase []any

// Heading returns the field for a heading: the input's own if it has one, and else ours.
func Heading(own string, ours message.Message) any {
	if own != "" {
		return own
	}
	return ours
}

// CSV writes the sheet as a file, for a spreadsheet in English or, with the locale "ru", in Russian.
func (s Sheet) CSV(locale string) string {
	if s.hasDecimalComma(locale) {
		return s.write(";", locale)
	}
	return s.write(",", locale)
}

// TSV writes the sheet as spreadsheets take it from the clipboard.
func (s Sheet) TSV(locale string) string { return s.write("\t", locale) }

func (s Sheet) hasDecimalComma(locale string) bool { return s.DecimalComma || locale == "ru" }

func (s Sheet) write(separator, locale string) string {
	var b strings.Builder
	worded := map[string]string{} // a word such as "no place" may stand in every row
	for _, row := range s.Rows {
		for k, field := range row {
			if k > 0 {
				b.WriteString(separator)
			}
			switch field := field.(type) {
			case *big.Rat:
				b.WriteString(s.number(field, locale))
			case string:
				b.WriteString(inert(field, locale))
			case Phrase:
				b.WriteString(inert(field.in(locale), locale))
			case message.Message:
				if worded[field.Code] == "" {
					worded[field.Code] = inert(catalogue.Template(field.Code, locale), locale)
				}
				b.WriteString(worded[field.Code])
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func (p Phrase) in(locale string) (text string) {
	for _, part := range p {
		if word, isOurs := part.(message.Message); isOurs {
			part = catalogue.Template(word.Code, locale)
		}
		text += part.(string)
	}
	return text
}

// number avoids p/q, which a spreadsheet takes for a date.
func (s Sheet) number(x *big.Rat, locale string) string {
	text := exact.String(x)
	if s.Notation.Times {
		text = strings.TrimPrefix(exact.Time(x), "≈")
	}
	if len(text) > 45 || strings.Contains(text, "/") {
		text, _ = exact.Round(x, 17)
	}
	if s.hasDecimalComma(locale) {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// inert writes text so that a spreadsheet keeps it in one cell, and takes it for neither a formula nor a date.
func inert(text, locale string) string {
	start := strings.TrimSpace(text)
	if strings.IndexAny(start, "=+-@＝＋－＠") == 0 || looksLikeDate(start, locale) {
		text = "'" + text
	}
	if strings.ContainsAny(text, ",;\t\"\r\n") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// looksLikeDate reports whether text is two short numbers, such as 1/2 or 9-12, that could be a day and a month.
func looksLikeDate(text, locale string) bool {
	const digits = "0123456789"
	mark := strings.Trim(text, digits)
	day, month, _ := strings.Cut(text, mark)
	isShort := func(number string) bool { return len(number) == 1 || len(number) == 2 }
	return (mark == "/" || mark == "-" || mark == "." && locale == "ru") && isShort(day) && isShort(month)
}
