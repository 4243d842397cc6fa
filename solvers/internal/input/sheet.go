package input

import (
	"errors"
	"sort"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// A kind is what a field holds.
type kind int

const (
	number kind = iota
	blank
	mark  // says that a cell is forbidden
	word  // may be a name
	fault // a failed number, such as "nan", "3/0" or "5o", which is never a name
	kinds
)

// The reasons, apart from bad input, for which splitting stops.
var (
	errStyle = errors.New("the style of the numbers must be decided first")
	errFull  = errors.New("no more fields are wanted")
)

const rehearsalRoom = 1 << 15

// A sheet holds the fields of a text in rows of any width. A field that is not a number keeps its place in the text.
type sheet struct {
	text  string
	style style
	cells *exact.Array
	runs  []run
	rows  int

	holes    [kinds]int
	dress    dress
	comments int

	// What some syntaxes know beyond the fields.
	header     []string // the keys of records
	labels     []span   // the names written before rows
	ruled      bool     // a rule is drawn under the first row
	declared   *size    // a size given outside the fields
	transposed bool     // the rows are the table's columns

	open int  // the index of the first field of the unfinished row
	gap  bool // an empty line precedes the unfinished row
	most int
	stop error

	lastHole exact.Cell // for the fast lane

	watch     func(index int, at span)
	spans     []span
	rehearsal bool // fields are counted, not kept
	dropped   int
	progress  api.Progress
}

// A row is a stretch of fields.
type row struct {
	first, width int
	gap          bool // an empty line precedes it
}

// A run is a row and the rows of the same width that follow it. A regular table is a single run.
type run struct {
	row
	index, count int
}

func newSheet(text string, style style, room int) *sheet {
	return &sheet{text: text, style: style, cells: exact.NewArray(room)}
}

// count returns the number of fields so far, and width that of the unfinished row.
func (s *sheet) count() int { return s.dropped + s.cells.Len() }
func (s *sheet) width() int { return s.count() - s.open }

// field returns the text of a field without its quotes and markup.
func (s *sheet) field(at span) string { return bare(at.of(s.text)) }

// add appends a field to the unfinished row, and returns its kind.
func (s *sheet) add(at span) kind {
	cell, k := s.classify(s.field(at))
	if k != number {
		cell = exact.Cell{Word: at.pack(), Form: exact.Missing + exact.Form(k)}
	}
	s.put(cell, at)
	return k
}

// put appends a cell that stands for the text at a place.
func (s *sheet) put(cell exact.Cell, at span) {
	if s.stop != nil {
		return
	}
	if s.watch != nil {
		s.watch(s.count(), at)
	}
	s.holes[kindOf(cell)]++
	s.cells.Append(cell)
	s.tidy()
}

// tidy enforces the limit, and empties a rehearsal's array before it fills.
func (s *sheet) tidy() {
	if s.count() > s.most {
		s.stop = errFull
	}
	if s.rehearsal && s.cells.Len() >= rehearsalRoom/2 {
		s.dropped += s.cells.Len()
		s.cells.Clear()
	}
}

// endRow finishes a row. A row without fields only leaves a gap.
func (s *sheet) endRow() {
	if s.width() == 0 {
		s.gap = true
		return
	}
	s.endRows(1, s.width())
}

// endRows finishes several rows of one width.
func (s *sheet) endRows(count, width int) {
	if last := len(s.runs) - 1; last >= 0 && s.runs[last].width == width && !s.gap {
		s.runs[last].count += count
	} else {
		s.runs = append(s.runs, run{row{s.open, width, s.gap}, s.rows, count})
	}
	s.rows += count
	s.open += count * width
	s.gap = false
}

// fail stops the splitting with an error.
func (s *sheet) fail(at span, m message.Message) {
	if s.stop == nil {
		s.stop = place(s.text, at, m).Err()
	}
}

// row returns row i.
func (s *sheet) row(i int) row {
	r := s.runs[sort.Search(len(s.runs), func(k int) bool { return s.runs[k].index > i })-1]
	return row{r.first + (i-r.index)*r.width, r.width, r.gap && i == r.index}
}

// commonWidth returns the width that most rows from row top on have; of several, the first.
// Rows without a number count for little.
func (s *sheet) commonWidth(top int) (width int) {
	votes := map[int]int{}
	for _, r := range s.runs {
		weight := 4
		if !s.rehearsal && r.count == 1 && s.census(r.row)[number] <= s.census(r.row)[word]/2 {
			weight = 1
		}
		votes[r.width] += weight * max(0, min(r.count, r.index+r.count-top))
		if votes[r.width] > votes[width] {
			width = r.width
		}
	}
	return width
}

func kindOf(c exact.Cell) kind {
	if c.IsNumber() {
		return number
	}
	return kind(c.Form - exact.Missing)
}

// kind returns the kind of field i.
func (s *sheet) kind(i int) kind { return kindOf(s.cells.Cell(i)) }

// census counts a row's fields by kind.
func (s *sheet) census(r row) (counts [kinds]int) {
	for i := range r.width {
		counts[s.kind(r.first+i)]++
	}
	return counts
}

// lead returns the index of a row's first field that is not blank.
func (s *sheet) lead(r row) int {
	i := r.first
	for i < r.first+r.width-1 && s.kind(i) == blank {
		i++
	}
	return i
}

// used returns a row's width without its trailing blanks.
func (s *sheet) used(r row) int {
	for r.width > 0 && s.kind(r.first+r.width-1) == blank {
		r.width--
	}
	return r.width
}

// name returns field i as text.
func (s *sheet) name(i int) string {
	switch c := s.cells.Cell(i); {
	case s.spans != nil:
		return unescape(s.field(s.spans[i]))
	case c.IsNumber():
		return exact.String(s.cells.At(i))
	default:
		return unescape(s.field(unpack(c.Word)))
	}
}

// natural returns field i if it is a whole number that could be a size or an index.
func (s *sheet) natural(i int) (int, bool) {
	c := s.cells.Cell(i)
	return int(c.Word), c.Form == 0 && 0 <= c.Word && c.Word < 1<<31
}
