// Package packed reads the arrays that a program gives to saddle.js, as web/engine/pack.ts writes them.
// An array is the table: nothing in it is guessed, and nothing is left out.
//
// A packed input is made of:
//
//	the magic  8 bytes, of which the first is in no UTF-8, so that no text is taken for one
//	a header   a float64 for each field of the type of that name
//	the cells  a float64 each, row by row; an infinity is a forbidden cell, and NaN stands for the next text
//	the texts  what JavaScript prints for each cell that is no float64, with a NUL between them
package packed

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

const (
	magic       = "\xffpacked\n"
	wordSize    = 8
	headerWords = 9
	cellsAt     = len(magic) + wordSize*headerWords
)

type header struct {
	// tables is 2 if each player has one. They have one shape.
	tables int
	// rank counts the sizes in the shape, which are rows, cols and the parts of each cell. It is 0 for a malformed shape.
	rank, rows, cols, parts int
	// count is how many cells follow. They stop short before a list at some depth in which found
	// items stand instead of need; found is −1 for what is no list.
	count, depth, found, need int
}

// An array is a packed input, cut into its parts.
type array struct {
	header
	cells []float64
	texts string
	goal  goal.Goal
}

// Is reports whether an input is packed. Only saddle.js packs one, so the bytes that a Go program passes are a text.
func Is(input string) bool { return runtime.GOOS == "js" && strings.HasPrefix(input, magic) }

// Read returns the data of a packed input. Weights is the value of that option.
//
// It takes time and memory in proportion to the input.
func Read(input string, want goal.Goal, weights string, progress api.Progress) (data shape.Data, notes grid.Notes, err error) {
	if len(input) > limit.InputBytes {
		return data, notes, goal.TooManyBytes().Err()
	}
	a := unpack(input, want)
	if err := a.checkShape(weights); err != nil {
		return data, notes, err
	}
	cells, err := a.numbers(progress)
	if err != nil {
		return data, notes, err
	}
	if a.count < a.tables*a.size() {
		return data, notes, a.misfit()
	}
	switch {
	case want.Shape == goal.Records:
		return a.records(cells, weights)
	case a.hasPairs():
		data, notes = a.pairs(cells)
	default:
		data.Table = exact.Table{Rows: a.rows, Cols: a.cols, Cells: cells}
	}
	return data, notes, nil
}

func unpack(input string, want goal.Goal) *array {
	// WebAssembly and typed arrays agree on the order of a word's bytes, so the words are used where they lie.
	words := unsafe.Slice((*float64)(unsafe.Pointer(unsafe.StringData(input))), len(input)/wordSize)[1:]
	field := func(k int) int { return int(words[k]) }
	h := header{field(0), field(1), field(2), field(3), field(4), field(5), field(6), field(7), field(8)}
	return &array{h, words[headerWords:][:h.count], input[cellsAt+wordSize*h.count:], want}
}

// size returns how many numbers each table has.
func (a *array) size() int { return a.rows * a.cols * a.parts }

func (a *array) hasPairs() bool { return a.tables == 2 || a.rank == 3 }

// checkShape refuses a shape that the goal does not take.
func (a *array) checkShape(weights string) error {
	var m message.Message
	isPoints, fields := a.goal.Shape == goal.Records, len(a.goal.Fields)
	switch {
	case a.rank == 0:
		m = message.New("array.shape")
	case a.rows == 0 || a.rank > 1 && a.cols == 0:
		m = message.New("array.empty")
	case a.rank == 1:
		m = message.New("array.row").InCell(0, 0)
	case isPoints && (a.hasPairs() || a.cols < fields || a.cols > fields+1):
		m = message.New("array.points").InCell(0, 0)
	case isPoints && a.cols > fields && weights == "":
		m = message.New("array.points").Or("weights", strconv.Itoa(a.cols)).InCell(0, fields)
	case a.goal.Shape == goal.Pairs && a.tables*a.parts != 2:
		m = message.New("array.pair").InCell(0, 0)
	case a.rank == 3 && (a.parts != 2 || a.tables == 2):
		m = message.New("array.cell").InCell(0, 0)
	case a.rows > a.goal.Most, !isPoints && a.cols > a.goal.Most/a.rows:
		m = a.goal.TooMany()
	case !isPoints && max(a.rows, a.cols) > limit.TableSide:
		m = goal.TooLong()
	case a.tables*a.size() > limit.InputBytes/wordSize:
		m = goal.TooManyBytes()
	default:
		return nil
	}
	return m.Err()
}

// misfit returns the refusal of the list before which the cells stop.
func (a *array) misfit() error {
	switch {
	case a.depth == 0:
		return a.inTable(a.count, message.New("array.length", "found", a.found, "need", a.need))
	case a.depth == 2:
		return a.fail(a.count, message.New("array.pair"))
	case a.found < 0:
		return a.fail(a.count, message.New("array.row"))
	}
	firstOdd := min(a.found, a.need)
	m := message.New("array.ragged", "found", a.found, "need", a.need)
	return a.inTable(a.count, m.InCell(a.count%a.size()/a.parts/a.cols, firstOdd))
}

// fail returns an error about number k.
func (a *array) fail(k int, m message.Message) error {
	cell := k % a.size() / a.parts
	return a.inTable(k, m.InCell(cell/a.cols, cell%a.cols))
}

// inTable returns an error that names the table of number k, if that is the second.
func (a *array) inTable(k int, m message.Message) error {
	if k >= a.size() {
		m = message.New("array.second", "parts", []message.Message{m})
	}
	return m.Err()
}

// pairs parts the players' numbers.
func (a *array) pairs(cells *exact.Array) (data shape.Data, notes grid.Notes) {
	n := a.rows * a.cols
	var players [2]exact.Table
	for k := range players {
		if a.tables == 2 {
			players[k] = exact.Table{Rows: 2, Cols: n, Cells: cells}.Part([]int{k}, lists.Range(n))
		} else {
			players[k] = exact.Table{Rows: n, Cols: 2, Cells: cells}.Part(lists.Range(n), []int{k})
		}
		players[k].Rows, players[k].Cols = a.rows, a.cols
	}
	data.Table, data.Pairs = players[0], &shape.Pairs{Second: players[1], Place: place}
	if a.tables == 2 {
		return data, grid.Notes{Facts: []message.Message{message.New("read.twoTables")}}
	}
	notes.Facts = []message.Message{message.New("read.pairs")}
	if a.rows == 2 { // two tables of two columns have this shape too
		notes.Remarks = []message.Message{message.New("array.notTables")}
	}
	return data, notes
}

// records parts the fields from any weights.
func (a *array) records(cells *exact.Array, weights string) (data shape.Data, notes grid.Notes, err error) {
	data.Table, data.Place = exact.Table{Rows: a.rows, Cols: a.cols, Cells: cells}, place
	if weights == "" {
		return data, notes, nil
	}
	n, _ := strconv.Atoi(weights) // a failure gives 0, which is no column
	if n < 1 || n > a.cols || a.cols == len(a.goal.Fields) {
		return data, notes, message.New("option.weights", "value", message.Clip(weights)).Or("weights", "").BadRequest()
	}
	rows, fields := lists.Range(a.rows), slices.Delete(lists.Range(a.cols), n-1, n)
	data.Table, data.Weights = data.Part(rows, fields), data.Part(rows, []int{n - 1})
	data.Place = func(i, field int, m message.Message) message.Message { return m.InCell(i, fields[field]) }
	for i := range a.rows {
		if c := data.Weights.Cells.Cell(i); c.Word < 0 || c.Form > 0 && data.Weights.At(i, 0).Sign() < 0 {
			return data, notes, message.New("weight.negative", "text", data.Weights.At(i, 0)).InCell(i, n-1).Err()
		}
	}
	notes.Facts = []message.Message{message.New("read.weights", "name", n)}
	return data, notes, nil
}

func place(i, j int, m message.Message) message.Message { return m.InCell(i, j) }
