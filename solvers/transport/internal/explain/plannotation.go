package explain

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// longestShipment bounds the text of one shipment, which is cut in every possible place.
const longestShipment = 512

// readNotation reads shipments such as "A1-B3: 50", "Ann → Dock" and "x13 = 50, x14 = 110".
// If one is unreadable, it returns those before it and the reason.
func readNotation(p Problem, answer string) (shipments []shipment, unreadable *message.Message) {
	index := [2]lineIndex{p.lineIndex(rows), p.lineIndex(cols)}
	read := func(route, amount string) bool {
		x := parseNumber(strings.TrimSpace(amount))
		if x == nil || len(route) > longestShipment {
			return false
		}
		ends, ok := namedRoute(index, route)
		if !ok {
			ends, ok = p.variable(route)
		}
		if ok {
			shipments = append(shipments, shipment{ends, x})
		}
		return ok
	}
	for line := range strings.FieldsFuncSeq(answer, func(r rune) bool { return r == '\n' || r == ';' }) {
		for line = strings.Trim(line, " \t\r,."); line != ""; line = strings.TrimLeft(line, " \t,") {
			last := strings.LastIndexAny(line, "=: \t")
			if read(line, "1") || last > 0 && read(strings.TrimRight(line[:last], "=:-–— \t"), line[last+1:]) {
				break
			}
			route, amount, rest := cutShipment(line)
			if !read(route, amount) {
				return shipments, notFlow(line)
			}
			line = rest
		}
	}
	return shipments, nil
}

// cutShipment cuts the first of several shipments off a line.
func cutShipment(line string) (route, amount, rest string) {
	at := strings.IndexAny(line, "=:")
	if at < 0 {
		return line, "", ""
	}
	after := strings.TrimLeft(line[at+1:], " \t")
	amount = strings.TrimRight(after[:len(after)-len(strings.TrimLeft(after, "0123456789.,/"))], ",")
	return line[:at], amount, after[len(amount):]
}

// namedRoute finds a dash or an arrow that has a row's name on one side of it and a column's on the other.
func namedRoute(index [2]lineIndex, text string) (ends [2]int, ok bool) {
	for at := range text {
		for _, joint := range []string{"->", "=>", "→", "-", "–", "—", " to "} {
			after, joined := strings.CutPrefix(text[at:], joint)
			if !joined {
				continue
			}
			a, b := strings.TrimSpace(text[:at]), strings.TrimSpace(after)
			if !index[rows].has(a) {
				a, b = b, a
			}
			if index[rows].has(a) && index[cols].has(b) {
				return [2]int{index[rows].find(a), index[cols].find(b)}, true
			}
		}
	}
	return ends, false
}

// variable reads x13, x₁₃, x_{1,3}, x(1, 3) or x[1][3]. Digits that run together must name a cell in just one way.
func (p Problem) variable(text string) (ends [2]int, ok bool) {
	subscript, isVariable := strings.CutPrefix(source.Skeleton(text), "x")
	parts := strings.FieldsFunc(subscript, func(r rune) bool { return strings.ContainsRune("_,(){}[]", r) })
	var readings [][]string
	if len(parts) == 2 {
		readings = append(readings, parts)
	}
	for at := 1; len(parts) == 1 && at < len(parts[0]); at++ {
		readings = append(readings, []string{parts[0][:at], parts[0][at:]})
	}
	found := 0
	for _, reading := range readings {
		i, _ := strconv.Atoi(reading[rows])
		j, _ := strconv.Atoi(reading[cols])
		if 0 < i && i <= p.lines(rows) && 0 < j && j <= p.lines(cols) && reading[cols][0] != '0' {
			ends, found = [2]int{i - 1, j - 1}, found+1
		}
	}
	return ends, isVariable && found == 1
}
