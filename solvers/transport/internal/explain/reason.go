package explain

import (
	"cmp"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
)

// mostWishes bounds the better places that a reason goes through, each of which takes a solve; mostMovers those it names for one.
const mostWishes, mostMovers = 5, 6

// reason says why a person on a roster did no better: for each better place, what stood in the way and who would pay.
func reason(p Problem, s Solution, req api.Request, progress api.Progress) (any, error) {
	i := req.Cell[0]
	if i < 0 || i >= p.count(rows) || !p.isRoster() {
		return present.Refuse(message.New("answer.noCell")), nil
	}
	amounts := amountsOf(s.Flows)
	name, r := p.names(rows)(i), Reason{Options: lists.Where(p.count(cols), func(j int) bool { return p.isOpen(p.route(i, j)) })}
	var got, wishes []int
	for _, j := range r.Options {
		if route := p.route(i, j); amounts[route] != nil {
			got = append(got, route)
		} else if !p.isUnranked(route) {
			wishes = append(wishes, route)
		}
	}
	if got == nil {
		r.add(message.New("reason.nothing", "name", name))
	} else {
		r.add(message.New("reason.got", "name", name, "parts", lists.Map(got, p.wish)))
	}
	if exact.Int(len(got)).Cmp(p.most(rows, i)) == 0 && got != nil {
		wishes = slices.DeleteFunc(wishes, func(route int) bool { return p.byCost(route, slices.MaxFunc(got, p.byCost)) >= 0 })
	}
	if len(wishes) == 0 {
		r.add(message.New("reason.noWish"))
	}
	slices.SortStableFunc(wishes, p.byCost)
	for k, route := range wishes[:min(len(wishes), mostWishes)] {
		progress.Report("explain", float64(k)/mostWishes)
		if ban := p.ban(route, got); ban != nil {
			r.add(*ban)
			continue
		}
		price, err := p.priceOf(s, route)
		if err != nil {
			return nil, err
		}
		r.add(append([]message.Message{p.obstacle(s, route, got)}, price...)...)
	}
	return r, nil
}

func (r *Reason) add(sentences ...message.Message) {
	r.Paragraphs = append(r.Paragraphs, lists.Map(lists.Range(len(sentences)), func(k int) message.Message { return sentences[k].InEnglish() }))
}

// wish names the column of a route, with what its row said of it.
func (p Problem) wish(route int) message.Message {
	name := p.names(cols)(p.whole.Place(route)[cols])
	switch word := p.word(route); {
	case p.isUnranked(route):
		return message.New("reason.unranked", "name", name)
	case word != "":
		return message.New("rules.share", "name", name, "amount", word)
	case p.source.Ranked:
		return message.New("reason.choice", "name", name, "k", p.whole.Number(route))
	}
	return message.New("rules.share", "name", name, "amount", p.brief(p.whole.Number(route)))
}

// ban names the rule about a person that keeps them from a route, given those that they have; or it returns nil.
func (p Problem) ban(route int, got []int) *message.Message {
	ends, place := p.whole.Place(route), []message.Message{p.wish(route)}
	for k, block := range p.Blocks {
		if block[rows] != (proof.Scope{Kind: proof.Single, Index: ends[rows]}) {
			continue
		}
		name, isAbout := p.names(rows)(ends[rows]), p.covers(block, cols, ends[cols])
		switch {
		case isAbout && p.Bounds.At(k, proof.Most).Sign() == 0:
			return new(message.New("reason.barred", "parts", place, "name", name))
		case isAbout || got == nil || p.Bounds.At(k, proof.Least).Cmp(p.most(rows, ends[rows])) < 0:
		case p.origins[k] == held:
			return new(message.New("reason.held", "parts", place, "name", name))
		default:
			return new(message.New("reason.pinned", "parts", place, "name", name, "where", p.blockName(proof.Block{cols: block[cols]})))
		}
	}
	return nil
}

// obstacle says what a person would run into on a route, if they gave up the worst of those that they have.
func (p Problem) obstacle(s Solution, route int, got []int) message.Message {
	ends, place, loads := p.whole.Place(route), []message.Message{p.wish(route)}, p.Loads(s.Flows)[cols]
	switch load := loads[ends[cols]]; {
	case p.isClosed(cols, ends[cols], load):
		return message.New("reason.closed", "parts", place, "least", p.least(cols, ends[cols]))
	case load.Cmp(p.most(cols, ends[cols])) == 0:
		return message.New("reason.full", "parts", place, "n", load)
	}
	left := -1
	if got != nil && exact.Int(len(got)).Cmp(p.most(rows, ends[rows])) == 0 {
		left = slices.MaxFunc(got, p.byCost)
	}
	others := slices.DeleteFunc(slices.Clone(s.Flows), func(f proof.Flow) bool { return f.Route == left })
	for k, load := range p.BlockLoads(others) {
		block := p.Blocks[k]
		if p.covers(block, rows, ends[rows]) && p.covers(block, cols, ends[cols]) && load.Cmp(p.Bounds.At(k, proof.Most)) >= 0 {
			return message.New("reason.limit", "parts", place, "name", cmp.Or(p.blockName(block), "Σ"), "most", p.Bounds.At(k, proof.Most))
		}
	}
	if left >= 0 {
		if j := p.whole.Place(left)[cols]; loads[j].Cmp(p.least(cols, j)) <= 0 {
			return message.New("reason.needed", "parts", place, "name", p.names(cols)(j), "least", p.least(cols, j))
		}
	}
	return message.New("reason.room", "parts", place)
}

// priceOf solves with a route in use and as little else changed as can be, and says who would move.
func (p Problem) priceOf(s Solution, route int) ([]message.Message, error) {
	ends := p.whole.Place(route)
	pinned := p
	pinned.rules = append(slices.Clip(p.rules), input.Rule{
		Sides: [2]input.Selection{{IsSingle: true, Index: ends[rows]}, {IsSingle: true, Index: ends[cols]}}, Least: exact.Int(1),
	})
	if err := pinned.setRules(); err != nil {
		return nil, err
	}
	// Any limit on the worst cell stays as it is, or others would gain by its fall.
	pinned.whole, pinned.earlier, pinned.terms.Objective = p.Costs, p.placements(s.Flows), ""
	after, err := solveVerified(pinned)
	if err != nil {
		return nil, err
	}
	var left, taken []int
	for _, change := range difference(s.Flows, after.Flows) {
		if change.Amount.Sign() > 0 {
			taken = append(taken, change.Route)
		} else {
			left = append(left, change.Route)
		}
	}
	losesPlaces := moved(after.Flows).Cmp(moved(s.Flows)) < 0
	if !slices.Contains(taken, route) || after.IsInfeasible() && !s.IsInfeasible() && !losesPlaces {
		return []message.Message{message.New("reason.impossible")}, nil
	}
	movers := p.chain(route, left, taken)
	if len(movers) > mostMovers {
		movers = append(movers[:mostMovers], message.New("reason.more", "n", len(movers)-mostMovers))
	}
	price := []message.Message{message.New("reason.nobody")}
	if movers != nil {
		price = append([]message.Message{message.New("reason.price", "name", p.names(rows)(ends[rows]))}, movers...)
	}
	if after.Total.Cmp(s.Total) == 0 && !losesPlaces {
		return append(price, message.New("reason.tie")), nil
	}
	return append(price, message.New("reason.worse")), nil
}

// chain says who leaves which routes and takes which, apart from the row of a first one. Each is named after the one
// who takes their place.
func (p Problem) chain(first int, left, taken []int) (movers []message.Message) {
	in := func(side, of int) func(int) bool {
		return func(route int) bool { return p.whole.Place(route)[side] == p.whole.Place(of)[side] }
	}
	left = slices.DeleteFunc(left, in(rows, first))
	for last := first; len(left) > 0; {
		at := max(0, slices.IndexFunc(left, in(cols, last)))
		route := left[at]
		left = slices.Delete(left, at, at+1)
		name, from := p.names(rows)(p.whole.Place(route)[rows]), []message.Message{p.wish(route)}
		at = slices.IndexFunc(taken, in(rows, route))
		if at < 0 {
			movers = append(movers, message.New("reason.loses", "name", name, "parts", from))
			continue
		}
		last = taken[at]
		taken = slices.Delete(taken, at, at+1)
		movers = append(movers, message.New("reason.moves", "name", name, "parts", append(from, message.New("reason.to", "parts", []message.Message{p.wish(last)}))))
	}
	return movers
}
