package syntax

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

var separators = map[string]byte{"space": ' ', "tab": '\t', "comma": ',', "semicolon": ';', "pipe": '|'}

// sniffSeparator picks the separator of delimited text.
func (r *sniffer) sniffSeparator(within source.Span) delimited {
	d := delimited{within: within, separator: separators[r.options.Separator]}
	head := sample(within.Of(r.text))
	if rest, ok := strings.CutPrefix(head, "sep="); ok && len(rest) > 1 && source.IsLineEnd(rest[1]) && source.IsOneOf(rest[0], ",;\t|") {
		d.within.From = source.NextLine(r.text, within.From) // Excel's way to name it
		if d.separator == 0 {
			d.separator = rest[0]
		}
	}
	if d.separator != 0 {
		return d
	}
	all := sampleLines(r.text, within)
	lines := all.numeric()
	tabbed := lines.tabbed(all) || len(lines) < 2 && all.tabbed(all)
	switch {
	case lines.mostHave("|") && lines.cleanly("|") && lines.bestCutBy("|", ";", "\t", ","):
		d.separator = '|'
	case lines.mostHave(";") && lines.bestCutBy(";", "\t", ",") && (!r.goal.KnowsAllocations() || !all.listsInCells(r.goal.Amounts)):
		d.separator = ';'
	case tabbed:
		d.separator = '\t'
	case lines.mostHave(",") || r.options.Comma == "separator":
		r.sniffComma(&d, all, lines)
	default:
		d.separator, d.wide = ' ', all.aligned()
	}
	return d
}

// sniffComma decides whether commas separate fields or belong to the numbers.
func (r *sniffer) sniffComma(d *delimited, all, lines lines) {
	d.separator, d.labelled = ',', all.labelled()
	spaced := slices.ContainsFunc(lines, digitsApart) // as in "1,5 2,5"
	listed := lines.mostHave(", ")                    // as in "1,500, 2,500"
	example, inNumbers := all.commasInNumbers(number.Undecided)
	_, inThousands := all.commasInNumbers(number.DecimalPoint)
	other := "decimal"
	if inThousands {
		other = "thousands"
	}
	// One line of "1,2 3,4 5,6" is three points.
	pairs := r.records() && len(lines) == 1 && len(strings.Fields(lines[0])) > 2

	switch chosen := strings.TrimSuffix(r.options.Comma, "pair"); {
	case chosen == "separator" || chosen == "" && pairs:
	case inNumbers && listed && (chosen != "" || inThousands):
		d.spaced = true
		if chosen == "" {
			r.note(message.New("note.commaInNumber", "text", example).Or("comma", "separator"))
		}
		return
	case inNumbers && !listed && (chosen != "" || spaced):
		d.separator, d.wide = ' ', all.aligned()
		if chosen == "" && (lines.cleanly(",") || r.records()) {
			r.note(message.New("note.commaInNumber", "text", example).Or("comma", "separator"))
		}
		return
	case inNumbers && (listed || inThousands && !r.records() && !strings.Contains(strings.Join(all, "\n")+"\n", ",\n")):
		r.note(message.New("note.commaSeparates", "text", example).Or("comma", other))
	}
	if spaced && !lines.cleanly(",") && !slices.ContainsFunc(all, source.HasLetter) {
		d.separator, d.loose = ' ', r.records() || r.options.Comma == "separator" || !lines.paired()
		d.flowing = d.loose && r.options.Comma != ""
	}
}

// lines is a sample of a text's lines, without comments, and with each quotation reduced to one letter.
type lines []string

func sampleLines(text string, within source.Span) (sample lines) {
	const most, longest = 40, 2 << 10
	for at := within.From; at < within.To && len(sample) < most && at < within.From+(256<<10); at = source.NextLine(text, at) {
		start := at
		at = recordEnd(text[:min(within.To, at+(64<<10))], at)
		line := text[start:min(at, start+longest)]
		if len(line) == longest { // drop the field that was cut
			line = line[:max(0, strings.LastIndexAny(line, " \t,;|"))]
		}
		parts := strings.Split(line, `"`)
		for k := 1; k < len(parts); k += 2 {
			parts[k] = "q"
			if source.HasDigit(line) {
				parts[k] = "q0"
			}
		}
		line, _, _ = strings.Cut(strings.Join(parts, ""), " # ")
		if trimmed := strings.TrimSpace(line); trimmed != "" && !(delimited{separator: ' '}).isComment(trimmed) && !isRule(trimmed, false) {
			sample = append(sample, line)
		}
	}
	return sample
}

// recordEnd returns the end of the line that starts at a place, or of a later one if a quoted field runs on.
func recordEnd(text string, at int) int {
	if end := source.LineEnd(text, at); !strings.Contains(text[at:end], `"`) {
		return end
	}
	for start := at; at < len(text) && !source.IsLineEnd(text[at]); at++ {
		if text[at] == '"' && (at == start || source.IsOneOf(text[at-1], " \t,;|\"")) {
			at += 1 + strings.IndexByte(text[at+1:], '"') // one that is never closed is passed over
		}
	}
	return at
}

// numeric returns the lines that look like the body of a table, which leaves out most titles and a size line.
func (l lines) numeric() (body lines) {
	for k, line := range l {
		size := k == 0 && len(l) > 1 && strings.Trim(line, " 0123456789") == "" && len(strings.Fields(line)) <= 2
		if source.HasDigit(line) && !size {
			body = append(body, line)
		}
	}
	if body == nil {
		return l
	}
	// A table of words may have its only digits in a title.
	for _, separator := range []string{"\t", ";", ",", "|"} {
		middle := strings.Count(l[len(l)/2], separator)
		alike := slices.DeleteFunc(slices.Clone(l), func(line string) bool { return strings.Count(line, separator) != middle || source.HasDigit(line) })
		if middle > 0 && len(alike) > max(2, len(body)) {
			return alike
		}
	}
	return body
}

func (l lines) mostHave(separator string) bool {
	count := 0
	for _, line := range l {
		if strings.Contains(strings.TrimSpace(line), separator) {
			count++
		}
	}
	return 2*count > len(l) || 2*count == len(l) && count > 0 && strings.Contains(l[len(l)-1], separator)
}

// bestCutBy reports whether a separator sets apart at least as many numbers as each of the others,
// which may then be part of the names.
func (l lines) bestCutBy(separator string, others ...string) bool {
	numbers := func(separator string) (count int) {
		for _, line := range l {
			for field := range strings.SplitSeq(line, separator) {
				if number.Is(strings.TrimSpace(field), number.Undecided) {
					count++
				}
			}
		}
		return count
	}
	own := numbers(separator)
	return !slices.ContainsFunc(others, func(other string) bool { return l.mostHave(other) && l.haveAsMany(other) && numbers(other) > own })
}

// listsInCells reports whether semicolons only part the names in a cell: every line has as many tabs or commas,
// and the header has no semicolon, or else the first field ends before one. With numbered set, the names may be numbers.
func (l lines) listsInCells(numbered bool) bool {
	headed := !strings.Contains(l[0], ";")
	// In "Ines,3;1;4" the first field would be a name and a number together.
	_, listed, _ := strings.Cut(l[0][:strings.IndexByte(l[0]+";", ';')], ",")
	startsList := number.Is(listed, number.DecimalPoint) && number.IsName(l[0][:strings.IndexByte(l[0]+",", ',')])
	if (!headed && !startsList || !numbered) && slices.ContainsFunc(l, func(line string) bool { return hasNumber(strings.Split(line, ";")) }) {
		return false
	}
	return slices.ContainsFunc([]string{"\t", ","}, func(other string) bool {
		first, _, _ := strings.Cut(l[0], ";")
		return strings.Contains(first, other) && (headed || !strings.Contains(first, ", ")) && l.haveAsMany(other)
	})
}

// cleanly reports whether a separator leaves no field with several numbers in it.
func (l lines) cleanly(separator string) bool {
	for _, line := range l {
		for field := range strings.SplitSeq(line, separator) {
			field = strings.TrimSpace(field)
			if digitsApart(field) && !source.HasLetter(field) && !number.Is(field, number.Undecided) && !isDateAndTime(field) {
				return false
			}
		}
	}
	return true
}

// isDateAndTime recognises a field such as "9/1/2026 10:10:05".
func isDateAndTime(field string) bool {
	date, clock, _ := strings.Cut(field, " ")
	marks := strings.Count(date, "/") + strings.Count(date, ".") + strings.Count(date, "-")
	return number.IsTime(clock) && marks == 2 && !number.Is(date, number.Undecided)
}

// digitsApart reports whether a text has two numbers with only spaces between them.
func digitsApart(text string) bool {
	afterDigit := false
	for token := range strings.FieldsSeq(text) {
		if unsigned, _ := number.CutSign(token); afterDigit && unsigned != "" && source.IsDigit(unsigned[0]) {
			return true
		}
		afterDigit = source.IsDigit(token[len(token)-1])
	}
	return false
}

// tabbed reports whether each tab ends a field, and is not just white space.
func (l lines) tabbed(all lines) bool {
	if !l.mostHave("\t") || l.mostHave(",\t") {
		return false
	}
	even := l.haveAsMany("\t")
	if !l.cleanly("\t") { // among names and several tabs, a cell such as "555 1234" is one more name
		return even && strings.Count(l[0], "\t") > 1 && slices.ContainsFunc(all, source.HasLetter)
	}
	return even || !l.even(func(line string) int { return len(strings.Fields(line)) })
}

// even reports whether all the lines have the same width, by some measure.
func (l lines) even(width func(string) int) bool {
	return !slices.ContainsFunc(l, func(line string) bool { return width(line) != width(l[0]) })
}

// haveAsMany reports whether a separator comes equally often in all the lines.
func (l lines) haveAsMany(separator string) bool {
	return l.even(func(line string) int { return strings.Count(line, separator) })
}

// aligned reports whether the columns are set apart by two or more spaces, and names hold single ones.
func (l lines) aligned() bool {
	if len(l) < 2 || !slices.ContainsFunc(l, source.HasLetter) {
		return false
	}
	fields := func(line string) []string {
		return slices.DeleteFunc(strings.Split(line, "  "), func(f string) bool { return strings.TrimSpace(f) == "" })
	}
	body := l[1:].numeric()
	for _, line := range body {
		for k, field := range fields(line) {
			if words := strings.Fields(field); len(words) > 1 && (k > 0 || !source.HasLetter(words[0]) || digitsApart(field)) {
				return false
			}
		}
	}
	width, heads := len(fields(body[0])), len(fields(l[0]))
	// If every row ends its name with a number, that may be a narrow first column.
	endInNumbers := !slices.ContainsFunc(body, func(line string) bool {
		words := strings.Fields(fields(line)[0])
		return len(words) < 2 || !number.Is(words[len(words)-1], number.Undecided)
	})
	// A header such as "Job 1  Job 2" shows that it is not.
	hasTwoWordsEach := len(strings.Fields(l[0])) >= 2*(width-1) && 2 <= heads && heads <= width
	isNumberedHeader := hasTwoWordsEach && source.HasDigit(l[0]) && !hasNumber(fields(l[0]))
	if endInNumbers && !isNumberedHeader || strings.Contains(strings.Join(l, ""), "\t") {
		return false
	}
	topFits := (heads >= width-1 || !source.HasDigit(l[0])) && l[:1].cleanly("  ")
	return width > 2 && topFits && body.even(func(line string) int { return len(fields(line)) })
}

func hasNumber(fields []string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return number.Is(strings.TrimSpace(field), number.Undecided) })
}

// paired reports whether every stretch between spaces is two things around a comma, as two players' payoffs are.
func (l lines) paired() bool {
	return !slices.ContainsFunc(strings.Fields(strings.Join(l, " ")), func(token string) bool {
		return strings.Count(strings.Trim(token, ","), ",") != 1
	})
}

// commasInNumbers reports whether every comma between two characters lies inside a number of the
// given style, and there is one. It returns the first such number.
func (l lines) commasInNumbers(in number.Style) (example string, ok bool) {
	for _, line := range l {
		for token := range strings.FieldsSeq(line) {
			if token == "," {
				return "", false
			}
			token = strings.TrimSuffix(token, ",")
			if !strings.Contains(token, ",") {
				continue
			}
			if number.IsPadded(token) || token[0] == ',' || !number.Is(token, in) {
				return "", false
			}
			if example == "" {
				example = token
			}
		}
	}
	return example, example != ""
}

// labelled reports whether every line is like "Ann: Bees, Moss".
func (l lines) labelled() bool {
	return len(l) > 1 && !slices.ContainsFunc(l, func(line string) bool {
		name, rest, ok := strings.Cut(line, ": ")
		return !ok || strings.Contains(name, ",") || hasNumber(strings.Split(rest, ","))
	})
}
