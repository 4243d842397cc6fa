package input

import (
	"strings"
	"unicode"

	"saddle/solvers/internal/message"
)

// sample returns the start of a text, which is all that sniffing looks at.
func sample(text string) string { return text[:min(len(text), sampleSize)] }

const sampleSize = 8 << 10

// sniff picks the syntax.
func (r *reader) sniff() (syntax, error) {
	all := span{len(r.text) - len(strings.TrimPrefix(r.text, byteOrderMark)), len(r.text)}
	head := sample(r.text[all.trim(r.text).from:])
	switch {
	case strings.HasPrefix(head, "NFG 1"):
		r.fact("read.nfg")
		return &nfg{from: all.from}, nil
	case strings.Contains(head, "NODE_COORD_SECTION") || strings.Contains(head, "EDGE_WEIGHT_SECTION"):
		r.fact("read.tsplib")
		return r.sniffTSPLIB(all)
	case r.options.Separator != "":
	case strings.Contains(head, `\begin{`) || strings.Contains(head, "&") && strings.Contains(head, `\\`) && !strings.Contains(head, `"`):
		r.fact("read.latex")
		return latex{all}, nil
	case strings.Contains(head, " [,1]") || strings.Contains(head, "[1,] "): // a matrix as R prints it
		return delimited{within: all, separator: ' '}, nil
	case isBracketed(head) || r.hasSemicolonRows(head):
		_, first, _ := strings.Cut(head, "(")
		first, _, _ = strings.Cut(first, ")")
		commas := r.goal.Points && strings.Count(first, ";") == 1 && !strings.ContainsAny(first, "[{") && !strings.Contains(first, ", ")
		return brackets{from: all.from, points: r.goal.Points, commas: commas}, nil
	}
	return r.sniffSeparator(all), nil
}

// isBracketed reports whether most numbers stand in brackets, as in a program, and not just
// a few, as in "Costs (2024)" or an accountant's "(5)".
func isBracketed(head string) bool {
	squeezed := strings.Join(strings.Fields(head[:min(len(head), 64)]), "")
	for _, start := range []string{"[[", "[{", `{"`, "{'", "{{", "[("} {
		if strings.HasPrefix(squeezed, start) {
			return true
		}
	}
	var inside, outside, depth, inGroup, fullest int
	for _, line := range strings.FieldsFunc(head, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%") {
			continue
		}
		quoted, before := false, ' '
		for at, r := range line {
			// In a spreadsheet's "(1,234.50)" the comma does not start a second number.
			grouping := before == ',' && strings.ContainsAny(line, "\t;") && depth == 1 && !strings.Contains(line[:at], "[") &&
				isNumber(line[strings.LastIndexAny(line[:at], "(\t;")+1:at+strings.IndexAny(line[at:]+")", ")")], decimalPoint)
			switch {
			case r == '"':
				quoted = !quoted
			case quoted:
			case r == '[' || r == '{' || r == '(':
				depth, inGroup = depth+1, 0
			case r == ']' || r == '}' || r == ')':
				depth = max(depth-1, 0)
			case !unicode.IsDigit(r) || unicode.IsDigit(before) || unicode.IsLetter(before) || before == '.' || grouping:
			case depth > 0:
				inside, inGroup = inside+1, inGroup+1
				fullest = max(fullest, inGroup)
			default:
				outside++
			}
			before = r
		}
	}
	return inside > outside && (fullest > 1 || strings.ContainsAny(head, "[{"))
}

// hasSemicolonRows recognises MATLAB's rows without their brackets: "1 2; 3 4", on one line or several.
func (r *reader) hasSemicolonRows(head string) bool {
	if head = strings.TrimSpace(head); len(head) >= sampleSize-2 { // drop the row that was cut
		head = head[:strings.LastIndexByte(head, ';')+1]
	}
	if hasLetter(head) || !strings.Contains(head, ";") {
		return false
	}
	lines := strings.FieldsFunc(head, func(r rune) bool { return r == '\n' || r == '\r' })
	var parts []string
	for _, line := range lines {
		parts = append(parts, strings.Split(strings.TrimSuffix(strings.TrimSpace(line), ";"), ";")...)
	}
	if len(parts) > len(lines) && len(lines) > 1 {
		return false
	}
	numbers := 0
	for _, part := range parts {
		part = strings.TrimSpace(part)
		number := isNumber(part, undecided)
		if !strings.ContainsAny(part, " ,\t") || number && !strings.Contains(part, ",") {
			return false
		}
		if number {
			numbers++
		}
	}
	// "1,2;3,4" is two rows or two decimals.
	switch first := message.Clip(strings.TrimSpace(parts[0])); {
	case numbers < len(parts) && (numbers == 0 || r.options.Comma == "") || r.options.Comma == "separator":
		return true
	case r.options.Comma != "":
	case r.goal.Points && len(parts) > 2:
		r.note(message.New("doubt.commaSeparates", "text", first).Or("comma", "decimal"))
		return true
	default:
		r.note(message.New("doubt.commaInNumber", "text", first).Or("comma", "separator"))
	}
	return false
}
