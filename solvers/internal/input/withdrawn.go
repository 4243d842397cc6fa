package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// ReadWithdrawn returns the rows that the option "withdrawn" names. A name that no row has or nearly has
// gets a note, since a withdrawal may well have reached the table too.
func (in *Input) ReadWithdrawn(text string) (rows []int, err error) {
	names := source.Lines(strings.TrimPrefix(text, source.ByteOrderMark))
	if len(names) == 0 {
		return nil, nil
	}
	index := in.indexOf(grid.Rows)
	for k, line := range names {
		name := strings.TrimFunc(line, source.IsSpace)
		if name == "" {
			continue
		}
		found := index.find(name)
		if len(found) == 1 {
			rows = append(rows, found[0])
			continue
		}
		others := strings.Join(slices.Delete(slices.Clone(names), k, k+1), "\n")
		if found != nil {
			return nil, message.New("limits.namesakes", "name", message.Clip(name)).Or("withdrawn", others).Err()
		}
		if k := slices.IndexFunc(index.names, func(full string) bool { return strings.HasPrefix(full, name+" (") }); k >= 0 {
			return nil, message.New("withdrawn.unclear", "name", message.Clip(name), "guess", message.Clip(index.names[k])).Or("withdrawn", others).Err()
		}
		if listed := index.findEach(fieldsOf(name)); listed != nil {
			rows = append(rows, listed...)
			continue
		}
		guess := index.nearest(name)
		if shape.Spell(name).IsNear(shape.Spell(guess)) {
			return nil, message.New("amount.typo", "name", message.Clip(name), "guess", message.Clip(guess)).Or("withdrawn", others).Err()
		}
		in.Notes = append(in.Notes, message.New("note.notWithdrawn", "name", message.Clip(name), "guess", message.Clip(guess)).Or("withdrawn", others))
		if len(in.Notes) > mostUnknown {
			return nil, message.New("withdrawn.unknown", "name", message.Clip(name)).Or("withdrawn", "").Err()
		}
	}
	return rows, nil
}

// findEach returns the one row or column of each name, or nil if any has none or several.
func (index *nameIndex) findEach(names []string) (all []int) {
	for _, name := range names {
		found := index.find(name)
		if len(found) != 1 {
			return nil
		}
		all = append(all, found[0])
	}
	return all
}

// mostUnknown bounds the notes on such names. With more, the list is about another table.
const mostUnknown = 20
