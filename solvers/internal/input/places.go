package input

import (
	"errors"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/packed"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// This file reads a second list of points, which are candidates for a place among the first.

// longestSecondList bounds the end of a text in which such a list is sought.
const longestSecondList = 1 << 18

// ReadPlaces reads a list of points without weights. Its notes are just what it leaves out. It returns nil for a blank text.
func ReadPlaces(text string, want goal.Goal) (*Input, *message.Message) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	want.Weights, want.Offers = false, nil
	in, err := Read(text, want, api.Reading{}, nil)
	if refusal, ok := errors.AsType[*message.Error](err); ok && refusal.Question { // its choices would be the first list's
		return nil, new(message.New("candidates.unclear", "parts", []message.Message{refusal.Message}))
	} else if ok {
		return nil, &refusal.Message
	}
	// No option can bring a row of this list back, so one that may be a candidate is refused. Of the rest the user is told.
	in.Notes = nil
	for _, omitted := range in.omissions {
		omitted.Note.Other, omitted.Note.More = nil, nil
		if mayBePlace(omitted.Text) {
			return nil, new(message.New("candidates.unclear", "parts", []message.Message{omitted.Note}))
		}
		in.Notes = append(in.Notes, message.New("candidates.in", "parts", []message.Message{omitted.Note}))
	}
	return in, nil
}

// mayBePlace reports whether a line has two numbers, whatever parts them.
func mayBePlace(line string) bool {
	fields := fieldsOf(strings.ReplaceAll(line, " ", "\t"))
	return len(slices.DeleteFunc(fields, func(field string) bool { return !number.Resembles(field) })) > 1
}

// secondList returns where a text's last list starts, or 0; and whether its title or its first heading calls it candidates.
// Without such a word it must follow an empty line, have headings of its own, or start with a point that is so called.
func secondList(text string) (start int, isNamed bool) {
	from := max(0, len(text)-longestSecondList)
	hasData, hasOthers, followsGap := from > 0, false, false
	for at := source.NextLine(text, from) * min(1, from); at < len(text); at = source.NextLine(text, at) {
		line := strings.Trim(text[at:source.LineEnd(text, at)], " \t,;")
		switch isData := source.HasDigit(line); {
		case hasData && !isData && words.Candidates.Within(line):
			// Amid the points a longer phrase may be the name of one that has no coordinates.
			return at, followsGap || !strings.Contains(line, " ") || isOtherHeading(text, line)
		case hasData && start == 0 && (followsGap && line != "" || !isData && isOtherHeading(text, line)):
			start = at
		case isData && isCandidate(line):
			hasData = true
			if hasOthers && start == 0 {
				start = at
			}
		default:
			hasData, hasOthers = hasData || isData, hasOthers || isData
		}
		followsGap = line == ""
	}
	return start, false
}

// isCandidate reports whether a line of a point calls it one, as "Candidate 1" does.
func isCandidate(line string) bool { return source.HasLetter(line) && words.Candidates.Within(line) }

func fieldsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' || r == '\t' })
}

// isOtherHeading reports whether a line heads both coordinates, and is not the text's first line again.
func isOtherHeading(text, line string) bool {
	heads := func(axis source.Vocabulary) bool { return slices.ContainsFunc(fieldsOf(line), axis.Has) }
	return heads(goal.Coordinates[0]) && heads(goal.Coordinates[1]) && !strings.HasPrefix(strings.TrimLeft(text, "\ufeff \t,;\r\n"), line)
}

// ReadTwoLists is Read for points that a list of candidates may follow. The role of such a list is "candidates", "points"
// or "skip". If none is given, a list that is not called candidates, but is written unlike the first, is asked about.
func ReadTwoLists(text string, want goal.Goal, options api.Reading, role string, progress api.Progress) (points, second *Input, err error) {
	start, isNamed := 0, false
	if role != "points" && !packed.Is(text) {
		start, isNamed = secondList(text)
	}
	var why *message.Message
	if start > 0 {
		// The empty lines keep the places of its errors right.
		second, why = ReadPlaces(strings.Repeat("\n", strings.Count(text[:start], "\n"))+text[start:], want)
	}
	if why != nil && (isNamed || role == "candidates") {
		return nil, nil, why.Offering(message.Offer{"secondList": "skip"}).Err()
	}
	if second == nil && (role != "skip" || start == 0) {
		points, err = Read(text, want, options, progress)
		return points, nil, err
	}
	points, err = Read(text[:start], want, options, progress)
	line := 1 + strings.Count(text[:start], "\n")
	switch {
	case role == "" && !isNamed:
		return askSecondList(text, start, want, options, points, second)
	case err != nil:
		return nil, nil, err
	case role == "skip":
		points.Notes = append(points.Notes, message.New("note.secondSkipped", "line", line).Or("secondList", "candidates"))
		return points, nil, nil
	}
	points.Notes[0].Parts = append(points.Notes[0].Parts, message.New("read.candidates", "n", second.Rows, "line", line))
	return points, second, nil
}

// askSecondList reads the whole text, unless the points after an empty line have a heading or a form of their own.
func askSecondList(text string, start int, want goal.Goal, options api.Reading, first, second *Input) (points, _ *Input, err error) {
	points, err = Read(text, want, options, nil)
	before, next := strings.TrimRight(text[:start], " \t,;\r\n"), text[start:source.LineEnd(text, start)]
	isUnlike := !source.HasDigit(next) || isCandidate(next) || len(fieldsOf(next)) != len(fieldsOf(before[strings.LastIndexByte(before, '\n')+1:]))
	isList := second.Headed || second.Names.Rows != nil
	if isWeights := err == nil && first != nil && points.Weights.Rows > first.Weights.Rows; !isUnlike || !isList || isWeights {
		return points, nil, err
	}
	question := source.Place(text, source.Between(start, start+len(next)), message.New("ask.secondList"))
	return nil, nil, question.Asking(message.Offer{"secondList": "candidates"}, message.Offer{"secondList": "points"}, message.Offer{"secondList": "skip"}).Err()
}
