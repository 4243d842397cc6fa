package present

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/exact"
)

// A Sheet is an answer laid out for a spreadsheet. Each field is a string or a *big.Rat.
type Sheet struct {
	Rows [][]any
	// DecimalComma writes numbers as the input did, and then a CSV takes semicolons.
	DecimalComma bool
	Notation     exact.Notation
}

// CSV writes the sheet as a file.
func (s Sheet) CSV() string {
	if s.DecimalComma {
		return s.write(";")
	}
	return s.write(",")
}

// TSV writes the sheet as spreadsheets take it from the clipboard.
func (s Sheet) TSV() string { return s.write("\t") }

func (s Sheet) write(separator string) string {
	var b strings.Builder
	for _, row := range s.Rows {
		for k, field := range row {
			if k > 0 {
				b.WriteString(separator)
			}
			switch field := field.(type) {
			case *big.Rat:
				b.WriteString(s.number(field))
			case string:
				b.WriteString(inert(field))
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// number avoids p/q, which a spreadsheet takes for a date.
func (s Sheet) number(x *big.Rat) string {
	text := exact.String(x)
	if s.Notation.Times {
		text = strings.TrimPrefix(exact.Time(x), "≈")
	}
	if len(text) > 45 || strings.Contains(text, "/") {
		text, _ = exact.Round(x, 17)
	}
	if s.DecimalComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// inert writes text so that a spreadsheet keeps it in one cell and does not run it as a formula.
func inert(text string) string {
	if start := strings.TrimLeft(text, " \t\r\n"); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		text = "'" + text
	}
	if strings.ContainsAny(text, ",;\t\"\r\n") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
