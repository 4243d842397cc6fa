package solvers

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// The longest texts that are read again to find their problem. One that was solved should not wait for that.
const (
	longestRefused = 1 << 20
	longestSolved  = 1 << 12
)

// offerOtherProblem adds to a response an offer of the problem that its text seems to be meant for.
// A text with options for its reading is left alone, since the user has said what it is.
func offerOtherProblem(req Request, res *Response) {
	if req.Reading != (api.Reading{}) || len(req.Input) > longestRefused {
		return
	}
	if res.Error != nil && res.Error.Cause == message.ByRequest {
		return
	}
	found := asContest(req)
	if found.Code == "" {
		found = asPlaces(req.Input)
	}
	if found.Code == "" && (res.Error != nil || len(req.Input) <= longestSolved) {
		found = asTable(req.Input)
	}
	other := found.Other["problem"]
	offers := func(m Message) bool {
		return slices.ContainsFunc(m.Offers(), func(fields map[string]string) bool { return fields["problem"] == other })
	}
	switch {
	case other == "" || other == req.Problem:
	case res.Error == nil && found.Certain && other == "center":
		*res = Response{Error: found.Asking(found.Other, message.Offer{"layout": "table"}).Err()}
	case res.Error == nil:
		if found.Code != "" {
			res.Notes = slices.Insert(slices.DeleteFunc(res.Notes, offers), 1, found.InEnglish())
		}
	case res.Error.Other["problem"] == other:
	case found.Certain && !res.Error.Question:
		res.Error = found.Err()
	case res.Error.Question && !found.Certain:
	case res.Error.Other == nil:
		res.Error.Other = found.Other
	case !offers(res.Error.Message):
		res.Error.More = append(res.Error.More, found.Other)
	}
}

// asContest offers the contest whose input a text is. A game's input is an assignment's too, so it is tried first.
func asContest(req Request) Message {
	text := strings.TrimSpace(req.Input) + "\n"
	for _, name := range []string{"game", req.Problem, "assignment"} {
		c, err := ContestOf(name)
		if err == nil && c.Validate(text) == nil {
			return message.New("note.contest").Or("problem", name)
		}
	}
	return Message{}
}

// asPlaces offers the centre for a text that starts with the headings of coordinates. A few rows under X and Y prove little.
func asPlaces(text string) Message {
	if len(text) > longestSolved {
		text = text[:1+strings.LastIndexByte(text[:longestSolved], '\n')]
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return Message{}
	}
	center, _ := find("center")
	want := center.Goal
	want.Weights = false // those may be asked about later
	in, err := input.Read(text, want, api.Reading{}, nil)
	switch {
	case err != nil || !in.Headed:
		return Message{}
	case in.Degrees || in.Rows > 4:
		return message.New("ask.places").Certainly().Or("problem", "center")
	}
	return message.New("note.points").Or("problem", "center")
}

// asTable reads a text as an assignment, whose reader knows the most shapes, and offers the problem that it finds.
// The message has a code only if there is evidence for that problem, beyond the text being readable as one.
func asTable(text string) Message {
	assignment, _ := find("assignment")
	in, err := input.Read(text, assignment.Goal, api.Reading{}, nil)
	if refusal, refused := errors.AsType[*Error](err); refused && refusal.Question && refusal.Other["problem"] == "" {
		return Message{}.Or("problem", "assignment")
	} else if refused {
		return offerOf(refusal.Message)
	}
	if min(in.Rows, in.Cols) > 1 && constantsum.Reduce(in) != nil {
		return message.New("note.payoffs").Or("problem", "bimatrix")
	}
	for _, note := range in.Notes {
		if note.Other != nil {
			return offerOf(note)
		}
	}
	return Message{}.Or("problem", "assignment")
}

// offerOf keeps of a message the problem that it offers, and its wording if that is certain.
func offerOf(m Message) Message {
	if !m.Certain {
		return Message{}.Or("problem", m.Other["problem"])
	}
	m.More = nil
	return m
}
