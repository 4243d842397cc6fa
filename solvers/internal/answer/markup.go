package answer

import (
	"strings"

	"saddle/solvers/internal/input/source"
)

// longestGroup bounds the argument of a command, and longestLine a line with commands, which each copy its rest.
const longestGroup, longestLine = 200, 20_000

// symbols holds what LaTeX's commands stand for. Any other only lays the text out.
var symbols = map[string]string{
	"approx": "≈", "to": "→", "rightarrow": "→", "cdot": "·", "times": "×", "surd": "√",
	"alpha": "α", "beta": "β", "varnothing": "∅", "emptyset": "∅", "textendash": "–", "min": "min", "max": "max",
}

// withoutMarkup takes LaTeX's commands and the rules of Markdown's tables out of a text. Its lines keep their numbers.
func withoutMarkup(text string) string {
	if !strings.Contains(text, `\`) && !strings.Contains(text, "---") && !strings.Contains(text, "--:") {
		return text
	}
	lines := strings.Split(text, "\n")
	for k, line := range lines {
		if strings.Contains(line, "--") && strings.Trim(line, "-:| \r") == "" && strings.Count(line, "-") > strings.Count(line, "|") {
			line = ""
		}
		lines[k] = withoutCommands(strings.ReplaceAll(strings.ReplaceAll(line, "$-$", "-"), "{,}", ","))
	}
	return strings.Join(lines, "\n")
}

func withoutCommands(line string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(line, `\`)
		b.WriteString(before)
		if !found || after == "" || len(line) > longestLine {
			return b.String() + line[len(before):]
		}
		line = strings.TrimLeft(after, "abcdefghijklmnopqrstuvwxyz")
		switch command := after[:len(after)-len(line)]; {
		case command == "begin" || command == "end":
			for line != "" && source.IsOneOf(line[0], "{[") {
				line = line[strings.IndexAny(line+"}", "}]"):]
				line = line[min(1, len(line)):]
			}
		case command == "parbox": // its place and its width
			line = line[strings.IndexByte(line, '}')+1:]
		case command == "parskip":
			line = ""
		case strings.HasSuffix(command, "frac"):
			above, rest := cutGroup(line)
			below, rest := cutGroup(rest)
			line = above + "/" + below + rest
		case command == "sqrt":
			square, rest := cutGroup(line)
			line = "√(" + square + ")" + rest
		case command != "":
			b.WriteString(symbols[command])
			if strings.HasPrefix(line, "{") {
				inner, rest := cutGroup(line)
				line = inner + rest
			}
		case after[0] == '\\': // the end of a table's row
			line = after[1:]
			if rest := strings.TrimSpace(line); rest != "" && rest[0] != '\\' {
				b.WriteByte(';')
			}
		case source.IsOneOf(after[0], ",;! "):
			line = " " + after[1:]
		}
	}
}

// cutGroup returns a command's argument without its braces, and the rest. One that the line does not close stays in the rest.
func cutGroup(line string) (inner, rest string) {
	if line != "" && source.IsDigit(line[0]) {
		return line[:1], line[1:]
	}
	depth := 0
	for k := 0; k < min(len(line), longestGroup) && line[0] == '{'; k++ {
		depth += strings.Count(line[k:k+1], "{") - strings.Count(line[k:k+1], "}")
		if depth == 0 {
			return line[1:k], line[k+1:]
		}
	}
	return "", line
}
