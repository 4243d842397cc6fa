package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// candidates are the places that the centre must be one of.
type candidates struct {
	// places is in the problem's plane, and written holds them as the text has them.
	places  exact.Matrix
	written []Point
	names   []string
	// inText counts the first, which stand in the text and not in the option.
	inText int
	// notes tell what their lists leave out.
	notes []message.Message
}

func (c *candidates) name(k int) string { return api.Names{Rows: c.names}.Row(k) }

// A ranking is the quote of each candidate, and the best place anywhere.
type ranking struct {
	quotes   []proof.Solution
	anywhere proof.Solution
}

// order returns the candidates from the best to the worst.
func (r *ranking) order() []int {
	order := lists.Range(len(r.quotes))
	slices.SortStableFunc(order, func(a, b int) int { return r.quotes[a].Cost.Cmp(r.quotes[b].Cost) })
	return order
}

func (p Problem) rank(anywhere proof.Solution) Solution {
	quotes, best := solver.Rank(p.pricer(), p.Points.Rows, p.candidates.places, true)
	return Solution{quotes[best], &ranking{lists.Map(lists.Range(len(quotes)), func(k int) proof.Solution { return quotes[k] }), anywhere}}
}

// readCandidates joins those that the text lists, if any, and those of the option. It returns nil if there are none.
func readCandidates(points, listed *input.Input, option string, onGround *projection) (*candidates, error) {
	c, places := &candidates{}, [][]*big.Rat{}
	refuse := func(why message.Message) error {
		refusal := message.New("candidates.in", "parts", []message.Message{why}).Or("candidates", "")
		refusal.Field = "candidates"
		return refusal.Err()
	}
	given, why := input.ReadPlaces(option, wanted)
	if why != nil {
		return nil, refuse(*why)
	}
	for _, list := range []*input.Input{listed, given} {
		if list == nil {
			continue
		}
		if most := solver.MostPriced(points.Rows); len(places)+list.Rows > most {
			return nil, refuse(message.New("limit.candidates", "most", most))
		}
		if own, theirs := unitOf(list.Axes[0]), unitOf(points.Axes[0]); onGround == nil && own != "" && theirs != "" && own != theirs {
			return nil, refuse(message.New("candidates.units", "own", message.Clip(list.Axes[0]), "other", message.Clip(points.Axes[0])))
		}
		c.notes = append(c.notes, list.Notes...)
		for k := range list.Rows {
			at := Point{X: list.At(k, 0), Y: list.At(k, 1)}
			// A list without headings has its columns in the order of the points', unless only the other is near them on the map.
			if !list.Headed && points.IsReversed {
				at = Point{X: at.Y, Y: at.X}
			}
			if !list.Headed && onGround != nil && onGround.isFarButSwapped(floats(at)) {
				at = Point{X: at.Y, Y: at.X}
			}
			c.written, c.names = append(c.written, at), append(c.names, "")
			if list.Names.Rows != nil {
				c.names[len(places)] = list.Names.Rows[k]
			}
			if onGround != nil {
				place, isNear := onGround.place(floats(at))
				if !isNear {
					return nil, refuse(message.New("candidates.far", "name", message.Clip(c.name(len(places))), "place", compass(floats(at))))
				}
				at = place
			}
			places = append(places, []*big.Rat{at.X, at.Y})
		}
		if list == listed {
			c.inText = len(places)
		}
	}
	if len(places) == 0 {
		return nil, nil
	}
	var err error
	c.places, err = exact.NewMatrix(places)
	if err != nil {
		return nil, refuse(message.New("limit.denominator", "most", limit.DenominatorBits))
	}
	return c, nil
}

// unitOf returns what a heading such as "x (km)" has in brackets, or "".
func unitOf(heading string) string {
	_, unit, _ := strings.Cut(heading, "(")
	return strings.ToLower(strings.Trim(unit, ") "))
}

// whyCandidate says which is the best, and how it stands to the next and to the best place anywhere.
func whyCandidate(p Problem, s Solution) []message.Message {
	order := s.ranking.order()
	why := []message.Message{message.New("center.why.candidate", "n", len(order), "name", p.candidates.name(order[0]), "cost", p.amount(s.Cost))}
	if p.isBounded {
		why = append(why, message.New("center.why.digits"))
	}
	return append(why, bestAnywhere(p, s))
}

// bestAnywhere says where the best place would be if it need not be a candidate, and what it would cost.
func bestAnywhere(p Problem, s Solution) message.Message {
	return message.New("center.why.anywhere", "center", p.where(s.ranking.anywhere.Center), "cost", p.amount(s.ranking.anywhere.Cost))
}

// ranked lists the candidates for people, from the best on.
func (d *drawing) ranked() []Candidate {
	r := d.s.ranking
	return lists.Map(r.order(), func(k int) Candidate {
		return Candidate{
			Index: k, Name: d.p.candidates.name(k), At: d.place(r.quotes[k].Center), X: exact.String(d.p.candidates.written[k].X), Y: exact.String(d.p.candidates.written[k].Y),
			InText: k < d.p.candidates.inText, Price: compared(d.p, r.anywhere.Cost, r.quotes[k].Cost),
		}
	})
}
