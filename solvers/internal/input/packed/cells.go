package packed

import (
	"math"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// batch bounds the cells read in one call. A browser optimises a function only between calls.
const batch = 4096

// numbers returns all the cells, exactly.
func (a *array) numbers(progress api.Progress) (*exact.Array, error) {
	cells := exact.NewArray(a.count)
	words, _ := cells.Reserve(a.count)
	cells.Resize(a.count)
	for from := 0; from < a.count; from += batch {
		if err := a.fill(cells, words, from, min(from+batch, a.count)); err != nil {
			return nil, err
		}
		if from%(128*batch) == 0 {
			progress.Report("read", float64(from)/float64(a.count))
		}
	}
	return cells, nil
}

// fill sets a range of the cells, which are 0 so far. A whole number goes straight into their words.
func (a *array) fill(cells *exact.Array, words []int64, from, to int) error {
	for k := from; k < to; k++ {
		switch x := a.cells[k]; {
		case -1<<53 <= x && x <= 1<<53 && x == float64(int64(x)):
			words[k] = int64(x)
		case -math.MaxFloat64 <= x && x <= math.MaxFloat64:
			cells.Set(k, asPrinted(x))
		case math.IsNaN(x):
			var text string
			text, a.texts, _ = strings.Cut(a.texts, "\x00")
			v := number.Read(strings.TrimSpace(text), number.DecimalPoint, cells)
			if v.Kind != number.Number {
				return a.fail(k, a.notANumber(text))
			}
			cells.Set(k, v.Cell)
		case a.allowsForbidden():
			cells.Set(k, exact.Cell{Form: exact.Missing})
		default:
			return a.fail(k, message.New("array.forbidden"))
		}
	}
	return nil
}

func (a *array) allowsForbidden() bool { return a.goal.Forbidden && !a.hasPairs() }

func (a *array) notANumber(text string) message.Message {
	switch {
	case source.HasDigit(text):
		return number.Explain(text, number.DecimalPoint, false)
	case a.allowsForbidden():
		return message.New("array.numberOrNull", "text", message.Clip(text))
	}
	return message.New("array.number", "text", message.Clip(text))
}
