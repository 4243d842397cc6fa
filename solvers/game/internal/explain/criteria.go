package explain

import (
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

// A nature is a game against nature, worked out and verified. Its numbers are the table's own, gains or losses.
type nature struct {
	rankings map[string]proof.Ranking
	regrets  gains
	// tops holds the best payoff of each state.
	tops   []*big.Rat
	ranges []HurwiczRange
	// informed is the expected payoff of one who knows the state, and information what that is worth.
	informed, information *big.Rat
}

func (p Problem) nature() (nature, error) {
	g, signed := p.gains(), p.columnPlayer().Signed
	signedAll := func(list []*big.Rat) []*big.Rat {
		return lists.Map(lists.Range(len(list)), func(k int) *big.Rat { return signed(list[k]) })
	}
	negated := func(list []*big.Rat) []*big.Rat { return payoff.Table{list}.Negated()[0] }
	worst, best, tops := g.worst(), negated(gains(payoff.Table(g).Negated()).worst()), negated(g.opponent().worst())
	n := nature{rankings: map[string]proof.Ranking{}, tops: signedAll(tops)}
	for _, row := range g {
		n.regrets = append(n.regrets, lists.Map(lists.Range(len(row)), func(j int) *big.Rat { return exact.Sub(tops[j], row[j]) }))
	}
	cases := payoff.Table{worst, best}.Transposed()
	scores := map[string][]*big.Rat{
		"wald": worst, "maximax": best,
		"hurwicz": cases.Against([]*big.Rat{exact.Sub(exact.Int(1), p.optimism), p.optimism}),
		"savage":  gains(payoff.Table(n.regrets).Negated()).worst(),
		"laplace": payoff.Table(g).Against(slices.Repeat([]*big.Rat{big.NewRat(1, int64(len(tops)))}, len(tops))),
	}
	if chances := p.source.Probabilities; chances != nil {
		scores["bayes"] = payoff.Table(g).Against(chances)
		informed := payoff.Table{tops}.Against(chances)[0]
		n.informed, n.information = signed(informed), exact.Sub(informed, slices.MaxFunc(scores["bayes"], exact.Cmp))
	}
	statement := proof.Nature{Problem: p.statement(), Optimism: p.optimism, Probabilities: p.source.Probabilities}
	for name, gained := range scores {
		ranking := proof.Ranking{Criterion: name, Scores: signedAll(gained), Best: payoff.Best(gained)}
		if name == "savage" {
			ranking.Scores = negated(gained)
		}
		if err := proof.VerifyRanking(statement, ranking); err != nil {
			return n, message.Internal(err)
		}
		n.rankings[name] = ranking
	}
	// Each row's score is a line over the weight, and the highest lines are the lower envelope of their negatives.
	corners := gains(payoff.Table{worst, best}.Negated()).corners()
	for k, c := range corners[:len(corners)-1] {
		alike := lists.Where(len(g), func(i int) bool { return worst[i].Cmp(worst[c.line]) == 0 && best[i].Cmp(best[c.line]) == 0 })
		n.ranges = append(n.ranges, HurwiczRange{From: exact.Fraction(c.t), To: exact.Fraction(corners[k+1].t), Rows: alike})
	}
	return n, nil
}

// criteria scores the rows of a game against nature.
func criteria(p Problem, _ Solution, _ api.Request, _ api.Progress) (any, error) {
	if p.table.Len() > limit.CriteriaCells {
		return present.Refuse(message.New("limit.criteria", "most", limit.CriteriaCells)), nil
	}
	n, err := p.nature()
	c := Criteria{Optimism: exact.String(p.optimism), Ranges: n.ranges, Probabilities: exact.Strings(p.source.Probabilities, exact.String)}
	for _, by := range p.criteria() {
		ranking := n.rankings[by.name]
		c.Rankings = append(c.Rankings, Ranking{by.name, exact.Strings(ranking.Scores, exact.String), ranking.Best})
	}
	if n.information != nil {
		c.Information = exact.String(n.information)
	}
	return c, err
}

// criteria works each criterion out in turn.
func (w *walkthrough) criteria() error {
	n, err := w.nature()
	if err != nil {
		return err
	}
	names, chances := w.source.Names, w.source.Probabilities
	worst, best := "min", "max"
	if w.minimize {
		worst, best = best, worst
	}
	// scored shows a board with some criteria's scores beside it, and the winners of the last one marked.
	scored := func(b present.Board, titles []string, criteria ...string) (present.Board, string) {
		for k, name := range criteria {
			b.AddMargins(titles[k], exact.Strings(n.rankings[name].Scores, exact.Brief), "", nil)
		}
		winners := n.rankings[criteria[len(criteria)-1]].Best
		b.Marked = lists.Map(winners, func(i int) [2]int { return [2]int{i, len(b.Cols) - 1} })
		return b, message.List(winners, names.Row)
	}
	working := func(name string, terms func(i int) []string, after string) []string {
		return lists.Map(w.rows, func(i int) string {
			sum := present.Sum(terms(i))
			if after != "" {
				sum = "(" + sum + ")" + after
			}
			return names.Row(i) + ": " + sum + " = " + exact.Brief(n.rankings[name].Scores[i])
		})
	}
	weighed := func(weights, payoffs []*big.Rat) []string {
		return lists.Map(lists.Range(len(weights)), func(j int) string { return present.Product(exact.Brief(weights[j]), exact.Brief(payoffs[j])) })
	}
	withChances := func() present.Board {
		b := w.board()
		if chances != nil {
			b.AddMargins("", nil, "P", exact.Strings(chances, exact.Brief))
		}
		return b
	}

	w.Show(message.New("nature.start"), withChances())
	b, winners := scored(w.board(), []string{worst}, "wald")
	w.Show(message.New("nature.wald", "names", winners), b)
	b, winners = scored(w.board(), []string{best}, "maximax")
	w.Show(message.New("nature.maximax", "names", winners), b)

	b, winners = scored(w.board(), []string{best, worst, "H"}, "maximax", "wald", "hurwicz")
	w.Show(message.New("nature.hurwicz", "optimism", w.optimism, "names", winners), b, working("hurwicz", func(i int) []string {
		return weighed([]*big.Rat{w.optimism, exact.Sub(exact.Int(1), w.optimism)}, []*big.Rat{n.rankings["maximax"].Scores[i], n.rankings["wald"].Scores[i]})
	}, "")...)
	w.Show(message.New("nature.ranges"), b, lists.Map(lists.Range(len(n.ranges)), func(k int) string {
		return n.ranges[k].From + " ≤ α ≤ " + n.ranges[k].To + ": " + message.List(n.ranges[k].Rows, names.Row)
	})...)

	b, winners = scored(present.NewBoard(lists.Map(w.rows, names.Row), lists.Map(w.cols, names.Col), n.regrets, exact.Brief), []string{"max"}, "savage")
	w.Show(message.New("nature.savage", "tops", listed(n.tops), "names", winners), b)
	b, winners = scored(w.board(), []string{"L"}, "laplace")
	w.Show(message.New("nature.laplace", "names", winners), b,
		working("laplace", func(i int) []string { return exact.Strings(w.all[i], exact.Brief) }, "/"+strconv.Itoa(len(w.cols)))...)
	if chances == nil {
		return nil
	}
	b, winners = scored(withChances(), []string{"E"}, "bayes")
	w.Show(message.New("nature.bayes", "names", winners), b, working("bayes", func(i int) []string { return weighed(chances, w.all[i]) }, "")...)
	bayes := n.rankings["bayes"]
	w.Show(message.New("nature.information", "informed", n.informed, "information", n.information), b,
		present.Sum(weighed(chances, n.tops))+" = "+exact.Brief(n.informed),
		"|"+present.Sum([]string{exact.Brief(n.informed), exact.Brief(exact.Neg(bayes.Scores[bayes.Best[0]]))})+"| = "+exact.Brief(n.information))
	return nil
}
