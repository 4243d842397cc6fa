package syntax

import (
	"slices"
	"strings"
	"unicode"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// sample returns the start of a text, which is all that sniffing looks at.
func sample(text string) string { return text[:min(len(text), sampleSize)] }

const sampleSize = 8 << 10

// A sniffer picks the syntax of a text, and keeps what it has to say of its choice.
type sniffer struct {
	text    string
	goal    goal.Goal
	options api.Reading
	grid.Notes
}

// records reports whether the text should hold short records, in which a pair of numbers is a row and not a cell.
func (r *sniffer) records() bool { return r.goal.Shape == goal.Records }

func (r *sniffer) note(m message.Message) { r.Remarks = append(r.Remarks, m) }

func (r *sniffer) sniff() (d dialect, err error) {
	d = dialect{text: r.text, goal: r.goal}
	all := source.Between(len(r.text)-len(strings.TrimPrefix(r.text, source.ByteOrderMark)), len(r.text))
	head, free := sample(r.text[all.Trim(r.text).From:]), r.options.Separator == ""
	switch {
	case strings.HasPrefix(head, "NFG 1"):
		d.syntax, r.Facts = nfg{all.From, r.goal}, append(r.Facts, message.New("read.nfg"))
	case strings.Contains(head, "NODE_COORD_SECTION") || strings.Contains(head, "EDGE_WEIGHT_SECTION"):
		r.Facts = append(r.Facts, message.New("read.tsplib"))
		d.syntax, err = r.sniffTSPLIB(all)
	case free && isLaTeX(head):
		d.syntax, r.Facts = latex{all}, append(r.Facts, message.New("read.latex"))
	case free && (strings.Contains(head, " [,1]") || strings.Contains(head, "[1,] ")): // a matrix as R prints it
		d.syntax, d.lines = delimited{within: all, separator: ' '}, true
	case free && isGeoJSON(head):
		d.syntax, r.Facts = geoJSON{all.From, r.goal}, append(r.Facts, message.New("read.geojson"))
	case free && !hasWKTColumn(head) && (!r.goal.KnowsAllocations() || !hasQuestions(head)) &&
		(isBracketed(head) || hasNestedLiteral(head) || r.hasSemicolonRows(head)):
		b := &brackets{from: all.From, records: r.records(), commas: r.records() && hasDecimalCommas(head)}
		d.syntax = b
		b.passed, err = r.codeAround(all.From)
	default:
		lines := r.sniffSeparator(all)
		d.syntax, d.lines, d.dotInDoubt = lines, true, lines.separator == ';' && strings.Contains(r.text, ".")
	}
	return d, err
}

func isLaTeX(head string) bool {
	return strings.Contains(head, `\begin{`) || strings.Contains(head, "&") && strings.Contains(head, `\\`) && !strings.Contains(head, `"`)
}

// hasWKTColumn reports whether points in well-known text stand under a header of several columns.
func hasWKTColumn(head string) bool {
	header := head[:source.LineEnd(head, 0)]
	return strings.Contains(strings.ToUpper(head), "POINT") && strings.ContainsAny(header, "\t,;|") && !strings.ContainsAny(header, "([{")
}

// hasQuestions recognises a form's headings, such as "Rank the topics [Topic 1]", by the question that they repeat.
func hasQuestions(head string) bool {
	header := head[:source.LineEnd(head, 0)]
	before, _, _ := strings.Cut(header, " [")
	asked := before[1+strings.LastIndexAny(before, ",;\t\""):]
	return source.HasLetter(asked) && !strings.ContainsAny(before, "=[{") && strings.Count(header, asked+" [") > 1
}

// hasNestedLiteral finds the start of a table among code that has more numbers than it does.
func hasNestedLiteral(head string) bool {
	if !strings.Contains(head, "[") && !strings.Contains(head, "{") {
		return false
	}
	squeezed := strings.Join(strings.Fields(head), "")
	return slices.ContainsFunc([]string{"=[[", "={{", "([[", "]{{"}, func(start string) bool { return strings.Contains(squeezed, start) })
}

// hasDecimalCommas reports whether the first parentheses hold a pair such as (1,5; 2,5).
func hasDecimalCommas(head string) bool {
	_, first, _ := strings.Cut(head, "(")
	first, _, _ = strings.Cut(first, ")")
	return strings.Count(first, ";") == 1 && !strings.ContainsAny(first, "[{") && !strings.Contains(first, ", ")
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
	if !strings.ContainsAny(head, "[{(") {
		return false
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
				number.Is(line[strings.LastIndexAny(line[:at], "(\t;")+1:at+strings.IndexAny(line[at:]+")", ")")], number.DecimalPoint)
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
func (r *sniffer) hasSemicolonRows(head string) bool {
	head = strings.TrimSpace(head)
	if len(head) >= sampleSize-2 { // drop the row that was cut
		head = head[:strings.LastIndexByte(head, ';')+1]
	}
	if source.HasLetter(head) || !strings.Contains(head, ";") {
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
		isNumber := number.Is(part, number.Undecided) && (!strings.Contains(part, "/") || !strings.Contains(part, " "))
		if !strings.ContainsAny(part, " ,\t") || isNumber && !strings.Contains(part, ",") {
			return false
		}
		if isNumber {
			numbers++
		}
	}
	// "1,2;3,4" is two rows or two decimals.
	switch first := message.Clip(strings.TrimSpace(parts[0])); {
	case numbers < len(parts) && (numbers == 0 || r.options.Comma == "") || r.options.Comma == "separator":
		return true
	case r.options.Comma != "":
	case r.records() && len(parts) > 2:
		r.note(message.New("doubt.commaSeparates", "text", first).Or("comma", "decimal"))
		return true
	default:
		r.note(message.New("doubt.commaInNumber", "text", first).Or("comma", "separator"))
	}
	return false
}
