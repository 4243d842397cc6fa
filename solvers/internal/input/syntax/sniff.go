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
	caption string // the name that a program gives its table
}

// records reports whether the text should hold short records, in which a pair of numbers is a row and not a cell.
func (r *sniffer) records() bool { return r.goal.Shape == goal.Records }

func (r *sniffer) note(m message.Message) { r.Remarks = append(r.Remarks, m) }

func (r *sniffer) sniff() (d dialect, err error) {
	d = dialect{text: r.text, goal: r.goal}
	all := source.Between(len(r.text)-len(strings.TrimPrefix(r.text, source.ByteOrderMark)), len(r.text))
	head, free := sample(r.text[all.Trim(r.text).From:]), r.options.Separator == ""
	var geometry source.Span
	if r.records() {
		geometry = shapeIn(sample(r.text))
	}
	switch {
	case strings.HasPrefix(head, "NFG 1"):
		d.syntax, r.Facts = nfg{all.From, r.goal}, append(r.Facts, message.New("read.nfg"))
	case strings.Contains(head, "NODE_COORD_SECTION") || strings.Contains(head, "EDGE_WEIGHT_SECTION"):
		r.Facts = append(r.Facts, message.New("read.tsplib"))
		d.syntax, err = r.sniffTSPLIB(all)
	case free && isLaTeX(head):
		d.syntax, r.Facts = latex{all}, append(r.Facts, message.New("read.latex"))
	case free && (strings.Contains(head, " [,1]") || strings.Contains(head, "[1,] ")): // a matrix as R prints it
		d.syntax, d.rowPerLine = delimited{within: all, separator: ' '}, true
	case !geometry.IsZero():
		err = source.Place(r.text, geometry, message.New("shape.geometry", "text", geometry.Of(r.text))).Err()
	case free && isGeoJSON(head):
		d.syntax, r.Facts = geoJSON{all.From, r.goal}, append(r.Facts, message.New("read.geojson"))
	case free && ((isBracketed(head) || hasNestedLiteral(head)) && !r.linesAccountForMore(head) || r.hasSemicolonRows(head)):
		b := &brackets{from: all.From, records: r.records(), commas: r.records() && hasDecimalCommas(head)}
		d.syntax = b
		b.passed, err = r.codeAround(all.From)
	default:
		lines := r.sniffSeparator(all)
		d.syntax, d.rowPerLine, d.dotInDoubt = lines, true, lines.separator == ';' && strings.Contains(r.text, ".")
	}
	return d, err
}

func isLaTeX(head string) bool {
	return strings.Contains(head, `\begin{`) || strings.Contains(head, "&") && strings.Contains(head, `\\`) && !strings.Contains(head, `"`)
}

// shapeIn returns the place of the first shape in well-known text that is no point.
func shapeIn(head string) source.Span {
	for at, r := range head {
		if r != '(' {
			continue
		}
		before := strings.TrimRight(head[:at], " ZMzm")
		word := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
		if shapes.Has(word) {
			return source.Between(len(before)-len(word), len(before))
		}
	}
	return source.Span{}
}

const shapes source.Vocabulary = " polygon multipolygon linestring multilinestring linearring triangle geometrycollection "

// linesAccountForMore weighs two syntaxes that both fit a text. Brackets account for the words and numbers that stand
// in them or label them. Lines account for the cells of their usual width, unless those cut a bracket in two.
func (r *sniffer) linesAccountForMore(head string) bool {
	var inside, all, depth, label int
	spaced := strings.NewReplacer("[", " ( ", "{", " ( ", "(", " ( ", "]", " ) ", "}", " ) ", ")", " ) ").Replace(head)
	for word := range strings.FieldsFuncSeq(spaced, isBetweenWords) {
		switch {
		case word == "(":
			depth, inside, label = depth+1, inside+label, 0
		case word == ")":
			depth = max(0, depth-1)
		case depth > 0:
			inside, all = inside+1, all+1
		default:
			all, label = all+1, 1
		}
	}
	if len(head) == sampleSize { // drop the line that was cut
		head = head[:strings.LastIndexByte(head, '\n')+1]
	}
	g, err := Lines(head)
	if err != nil || g.Rows < 2 || g.Spaced {
		return false
	}
	width, cells := g.CommonWidth(), 0
	for _, run := range g.Runs {
		for field := run.First; run.Width == width && width > 1 && field < run.First+run.Count*width; field++ {
			if text := g.Span(field).Of(g.Text); countAny(text, "[{(") == countAny(text, "]})") && !strings.Contains(text, "=") {
				cells++
			}
		}
	}
	// Lines must account for three quarters of the fields, and for a share that is a ninth larger than the brackets'.
	return 4*cells >= 3*g.Len() && 9*cells*all > 10*inside*g.Len()
}

func isBetweenWords(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;:=|", r) }

func countAny(text, characters string) (n int) {
	for _, c := range characters {
		n += strings.Count(text, string(c))
	}
	return n
}

// hasNestedLiteral finds the start of a table among code that has more numbers than it does.
func hasNestedLiteral(head string) bool {
	if !strings.Contains(head, "[") && !strings.Contains(head, "{") {
		return false
	}
	squeezed := strings.Join(strings.Fields(head), "")
	isAssigned := func(start string) bool { return strings.Contains(squeezed, "="+start) }
	return slices.ContainsFunc(literalStarts, isAssigned) || strings.Contains(squeezed, "([[") || strings.Contains(squeezed, "]{{")
}

// literalStarts holds the ways in which a program's table begins.
var literalStarts = []string{"[[", "[{", `{"`, "{'", "{{", "[("}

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
	for _, start := range literalStarts {
		if strings.HasPrefix(squeezed, start) {
			return true
		}
	}
	if !strings.ContainsAny(head, "[{(") {
		return false
	}
	var inside, outside, depth, inGroup, fullest int
	for _, line := range source.Lines(head) {
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%") {
			continue
		}
		quoted, before := false, ' '
		for at, r := range line {
			startsNumber := unicode.IsDigit(r) && !unicode.IsDigit(before) && !unicode.IsLetter(before) && before != '.'
			switch {
			case r == '"':
				quoted = !quoted
			case quoted:
			case r == '[' || r == '{' || r == '(':
				depth, inGroup = depth+1, 0
			case r == ']' || r == '}' || r == ')':
				depth = max(depth-1, 0)
			case !startsNumber, before == ',' && depth == 1 && isInAccounting(line, at):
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

// isInAccounting reports whether a place in a spreadsheet's line lies in a single number such as "(1,234.50)".
func isInAccounting(line string, at int) bool {
	if !strings.ContainsAny(line, "\t;") || strings.Contains(line[:at], "[") {
		return false
	}
	from, to := strings.LastIndexAny(line[:at], "(\t;")+1, at+strings.IndexByte(line[at:]+")", ')')
	return number.Is(line[from:to], number.DecimalPoint)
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
	lines := source.Lines(head)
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
		return false
	case r.records() && len(parts) > 2:
		r.note(message.New("note.commaSeparates", "text", first).Or("comma", "decimal"))
		return true
	default:
		r.note(message.New("note.commaInNumber", "text", first).Or("comma", "separator"))
	}
	return false
}
