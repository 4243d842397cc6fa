package explain

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A shipment is an amount between a row and a column, as someone has written it.
type shipment struct {
	ends   [2]int
	amount *big.Rat
}

// parseNumber reads a number whose decimal mark may be a comma. It returns nil for anything else.
func parseNumber(text string) *big.Rat { return exact.Parse(strings.Replace(text, ",", ".", 1)) }

// parseAmount is parseNumber, but takes a blank or a dash for 0.
func parseAmount(text string) *big.Rat {
	if strings.Trim(text, "-–—") == "" {
		return new(big.Rat)
	}
	return parseNumber(text)
}

func notFlow(text string) *message.Message {
	return new(message.New("transport.check.notFlow", "text", message.Clip(strings.TrimSpace(text))))
}

func notNumber(text string) *message.Message {
	return new(message.New("answer.notNumber", "text", message.Clip(text)))
}

func noLine(side int, name string) *message.Message {
	if side == rows {
		return new(message.New("answer.noRow", "name", message.Clip(name)))
	}
	return new(message.New("answer.noColumn", "name", message.Clip(name)))
}

// A lineIndex finds the lines of a side by name, or else by a spelling that looks like just one of the names.
type lineIndex struct {
	names     api.NameIndex
	skeletons api.NameIndex
}

func (p Problem) lineIndex(side int) lineIndex {
	n, name := p.lines(side), p.names(side)
	return lineIndex{api.NewNameIndex(n, name), api.NewNameIndex(n, func(k int) string { return source.Skeleton(name(k)) })}
}

func (index lineIndex) has(name string) bool {
	return index.names.Has(name) || len(index.skeletons[source.Skeleton(name)]) == 1
}

// find returns a line with a name, or -1. Namesakes are handed out in turn.
func (index lineIndex) find(name string) int {
	if !index.names.Has(name) && index.has(name) {
		return index.skeletons[source.Skeleton(name)][0]
	}
	return index.names.Find(name)
}

// readList reads lines of a row, a column and an amount, which is 1 if it is left out. It takes the lists that we write.
func readList(p Problem, answer string) (shipments []shipment, unreadable *message.Message) {
	records, unreadable := input.Records(answer)
	if unreadable != nil {
		return nil, unreadable
	}
	index, isRoster := [2]lineIndex{p.lineIndex(rows), p.lineIndex(cols)}, p.isRoster()
	for k, record := range records {
		if len(record) < 2 || len(record) > 5 {
			return nil, notFlow(strings.Join(record, " "))
		}
		amount := exact.Int(1)
		if len(record) > 2 && !isRoster {
			amount = parseAmount(record[2])
		}
		if !index[rows].has(record[0]) && index[cols].has(record[0]) { // it is listed by columns
			record[0], record[1] = record[1], record[0]
		}
		if record[0] == "" || record[1] == "" {
			continue
		}
		switch i, j := index[rows].find(record[0]), index[cols].find(record[1]); {
		case k == 0 && i < 0 && j < 0 && exact.Parse(record[0]) == nil && exact.Parse(record[len(record)-1]) == nil: // a header
		case i < 0 && j < 0 && strings.ContainsAny(record[0]+record[1], "=:→"):
			return nil, notFlow(strings.Join(record, " "))
		case i < 0:
			return nil, noLine(rows, record[0])
		case j < 0:
			return nil, noLine(cols, record[1])
		case amount == nil:
			return nil, notNumber(record[2])
		default:
			shipments = append(shipments, shipment{[2]int{i, j}, amount})
		}
	}
	return shipments, nil
}
