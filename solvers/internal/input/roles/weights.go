package roles

import (
	"slices"
	"strconv"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the rules for the weights of records.

// weightsChosen takes the user's word for the column of weights.
func weightsChosen(t table) ([]finding, error) {
	n, _ := strconv.Atoi(t.weightsOption()) // a failure gives 0, which is no column
	isField := func(names source.Vocabulary) bool { return t.Options.Columns == "" && t.headed(names) == n-1 }
	if !slices.Contains(t.Cols, n-1) || slices.ContainsFunc(t.goal.Fields, isField) || len(t.Cols) <= len(t.goal.Fields) && t.Second == nil {
		return nil, t.noWeights()
	}
	return found(finding{role: leftOut, cols: []int{n - 1}, chosen: true, amend: func(r *Roles) { r.Weights = n }})
}

// weightsOption returns the option "weights", or "" for a goal that takes none.
func (t table) weightsOption() string {
	if !t.goal.Weights {
		return ""
	}
	return t.Options.Weights
}

// noWeights returns the refusal of the option "weights".
func (t table) noWeights() error {
	return message.New("option.weights", "value", message.Clip(t.weightsOption())).Or("weights", "").BadRequest()
}

// orWeights returns a message with a further offer: that the row or column with a number is the weights.
func (t table) orWeights(m message.Message, n int) message.Message {
	if t.goal.Weights && t.Weights == 0 {
		m.More = append(m.More, message.Offer{"weights": strconv.Itoa(n)})
	}
	return m
}

// spareRows asks about a further row where each field is one, since it may be the weights.
func spareRows(t table) ([]finding, error) {
	spare := lists.Where(t.Rows, func(i int) bool { return !slices.Contains(t.FieldRows, i) && t.Row(i).Number != t.Weights })
	if len(spare) == 0 || !t.openSlots()[grid.Rows] {
		return nil, nil
	}
	at := t.vectorAt(grid.Rows, spare[0])
	m := at.mark(message.New("ask.weights", "parts", t.mention(at)))
	return found(finding{note: m.Asking(message.Offer{"weights": strconv.Itoa(at.number)}, at.as("skip"))})
}

// Unweighted returns the offer to leave the weights out.
func (r *Roles) Unweighted() message.Offer {
	switch list := r.Lists[grid.Rows]; {
	case list != nil:
		return message.Offer{"rowList": "", "skipRows": list.Rows.String()}
	case r.Layout == RecordsByColumn:
		return message.Offer{"weights": "", "skipRows": strconv.Itoa(r.Weights)}
	}
	return message.Offer{"weights": "", "skipCols": strconv.Itoa(r.Weights)}
}
