package explain

import (
	"maps"
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/proof"
)

// kept returns the flows of the earlier plan that are still on open routes.
func (p Problem) kept() []proof.Flow {
	amounts := map[int]*big.Rat{}
	for _, placed := range p.earlier {
		if placed.Col < 0 {
			continue
		}
		if route := p.route(placed.Row, placed.Col); p.isOpen(route) {
			addTo(amounts, route, placed.Amount)
		}
	}
	return flowsOf(amounts)
}

// notHeld returns a note on the places of the earlier plan that cannot be held, given the names that are gone.
func (p Problem) notHeld(gone []string) []message.Message {
	for _, placed := range p.earlier {
		if placed.Name != "" && (placed.Col < 0 || !p.isOpen(p.route(placed.Row, placed.Col))) {
			gone = append(gone, p.names(rows)(placed.Row)+" → "+placed.Name)
		}
	}
	if gone == nil {
		return nil
	}
	return []message.Message{message.New("note.notHeld", "names", message.List(lists.Range(len(gone)), func(k int) string { return gone[k] }))}
}

// placements returns some flows as a plan to keep to.
func (p Problem) placements(flows []proof.Flow) []input.Placement {
	return lists.Map(lists.Range(len(flows)), func(k int) input.Placement {
		ends := p.whole.Place(flows[k].Route)
		return input.Placement{Row: ends[rows], Col: ends[cols], Amount: flows[k].Amount, Name: p.names(cols)(ends[cols])}
	})
}

// moves returns how the rows of the earlier plan differ in some flows, or nil if there is no such plan.
func (p Problem) moves(flows []proof.Flow) []api.Move {
	if p.earlier == nil {
		return nil
	}
	var byRow [2][][]input.Placement // before and after
	for k, placements := range [][]input.Placement{p.earlier, p.placements(flows)} {
		byRow[k] = make([][]input.Placement, p.count(rows))
		for _, placed := range placements {
			byRow[k][placed.Row] = append(byRow[k][placed.Row], placed)
		}
	}
	// beyond names what one list has more of than another.
	beyond := func(list, other []input.Placement) []string {
		amounts, names := map[int]*big.Rat{}, []string{}
		for _, placed := range other {
			addTo(amounts, placed.Col, placed.Amount)
		}
		for _, placed := range list {
			if had := amounts[placed.Col]; placed.Name != "" && (had == nil || exact.Cmp(placed.Amount, had) > 0) {
				names = append(names, placed.Name)
			}
		}
		return names
	}
	moves := []api.Move{}
	for i, before := range byRow[0] {
		if before == nil {
			continue
		}
		if m := (api.Move{Row: i, From: beyond(before, byRow[1][i]), To: beyond(byRow[1][i], before)}); len(m.From)+len(m.To) > 0 {
			moves = append(moves, m)
		}
	}
	return moves
}

func addTo(amounts map[int]*big.Rat, route int, x *big.Rat) {
	if amounts[route] != nil {
		x = exact.Add(x, amounts[route])
	}
	amounts[route] = x
}

// flowsOf returns the amounts that are not 0, in the order of their routes.
func flowsOf(amounts map[int]*big.Rat) (flows []proof.Flow) {
	for _, route := range slices.Sorted(maps.Keys(amounts)) {
		if amounts[route].Sign() != 0 {
			flows = append(flows, proof.Flow{Route: route, Amount: amounts[route]})
		}
	}
	return flows
}
