package explain

import (
	"math"
	"math/big"
	"slices"
	"sort"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/rules"
)

// This file says why the rules cannot all hold, and what would help.

// mostShares bounds the sums that a sentence names, and mostRemedies the rules that are tried with other amounts.
const mostShares, mostRemedies = 12, 4

// whyClash puts some clashes into words: what needs how much, and what leaves less room than that.
func whyClash(p Problem, cases []proof.Case) []message.Message {
	if len(cases) > 1 {
		return []message.Message{message.New("rules.why.optional")}
	}
	var shares [2][]message.Message // by proof.Least and proof.Most
	var comers []int                // the people of whom there are too few
	need, counts := new(big.Rat), [2]int{}
	for k, y := range cases[0].Potentials {
		if y.Sign() == 0 {
			continue
		}
		bound := p.boundOf(y)
		block, amount := p.sum(k, bound)
		if bound == proof.Least {
			need.Add(need, amount)
		}
		if k < p.count(rows) && bound == proof.Most && p.isRoster() {
			comers = append(comers, k)
		} else if amount.Sign() > 0 || bound == proof.Most {
			shares[bound], counts[bound] = append(shares[bound], p.share(block, amount)), counts[bound]+1
		}
	}
	for bound, count := range counts {
		if count > mostShares {
			shares[bound] = append(shares[bound][:mostShares], message.New("shortage.more", "n", count-mostShares))
		}
	}
	room := exact.Sub(need, rules.Excess(p.Statement(), cases[0]))
	said := []message.Message{message.New("rules.why.need", "need", need, "parts", shares[proof.Least])}
	if comers != nil {
		said = append(said, message.New("rules.why.comers", "n", len(comers), "names", message.List(comers, p.names(rows))))
	}
	if shares[proof.Most] == nil {
		return append(said, message.New("rules.why.noRoutes", "room", room))
	}
	return append(said, message.New("rules.why.room", "room", room, "parts", shares[proof.Most]))
}

// boundOf returns which bound of a sum its potential stands for.
func (p Problem) boundOf(potential *big.Rat) int {
	if potential.Sign() == p.worse() {
		return proof.Least
	}
	return proof.Most
}

// sum returns the block that a case's potential is for, and one of its bounds.
func (p Problem) sum(k, bound int) (block proof.Block, amount *big.Rat) {
	for side, amounts := range p.Amounts {
		if k < amounts.Rows {
			block[side] = proof.Scope{Kind: proof.Single, Index: k}
			if bound == proof.Least && p.isClosed(side, k, new(big.Rat)) {
				return block, new(big.Rat)
			}
			return block, amounts.At(k, bound)
		}
		k -= amounts.Rows
	}
	if k < len(p.Blocks) {
		return p.Blocks[k], p.Bounds.At(k, bound)
	}
	required, _ := p.Statement().Required()
	return block, required
}

// remediesFor looks for single changes that would allow a plan where there is none: to let people move, to let columns
// close, and the smallest change to each rule of a clash.
func (p Problem) remediesFor(s Solution) (remedies []message.Message) {
	moving, closing := p, p
	moving.terms.Hold, closing.terms.Optional = "", "yes"
	if p.terms.Hold == "yes" && moving.hasPlan() {
		remedies = append(remedies, message.New("rules.remedy.hold").Or("hold", ""))
	}
	if p.isRoster() && !p.Optional && closing.setRules() == nil && closing.Optional && closing.hasPlan() {
		remedies = append(remedies, message.New("rules.remedy.optional").Or("optional", "yes"))
	}
	var tried [][2]int
	for _, c := range s.Cases {
		for k := 0; c.IsClash && k < len(p.Blocks); k++ {
			y := c.Potentials[p.count(rows)+p.count(cols)+k]
			if culprit := [2]int{p.origins[k], p.boundOf(y)}; y.Sign() != 0 && p.origins[k] != held && len(tried) < mostRemedies && !slices.Contains(tried, culprit) {
				tried, remedies = append(tried, culprit), append(remedies, p.remedy(culprit[0], culprit[1])...)
			}
		}
	}
	return remedies
}

// hasPlan reports whether there is one under the problem's terms and rules as they now are.
func (p Problem) hasPlan() bool {
	p.terms.Objective = ""
	if p.setRules() != nil {
		return false
	}
	s, err := solveVerified(p)
	return err == nil && !s.IsInfeasible()
}

// remedy offers the nearest whole change to one bound of a rule that allows a plan, if there is any.
func (p Problem) remedy(origin, bound int) []message.Message {
	p.rules = slices.Clone(p.rules)
	before, rule := p.rules[origin], &p.rules[origin]
	widest, _ := p.Statement().Required()
	if bound == proof.Least {
		widest = before.Least
	} else if before.Most == nil {
		return nil
	}
	isEnough := func(change int) bool {
		if bound == proof.Least {
			rule.Least = slices.MaxFunc([]*big.Rat{new(big.Rat), exact.Sub(before.Least, exact.Int(change))}, exact.Cmp)
		} else {
			rule.Most = exact.Add(before.Most, exact.Int(change))
		}
		return p.hasPlan()
	}
	const mostChange = 1 << 30
	far := int(min(math.Ceil(exact.Float(widest)), mostChange))
	if !isEnough(far) {
		return nil
	}
	// Most changes are small, so the search starts near.
	near := 1
	for near < far && !isEnough(near) {
		near *= 2
	}
	isEnough(near/2 + 1 + sort.Search(near-near/2-1, func(k int) bool { return isEnough(near/2 + 1 + k) }))
	row, col := before.Sides[rows], before.Sides[cols]
	if p.source.Ranked && p.unranked == 0 && row.IsSingle && col.IsSingle && min(row.Index, col.Index) >= 0 && !p.isOpen(p.route(row.Index, col.Index)) {
		advice := message.New("rules.remedy.unranked", "row", p.names(rows)(row.Index), "col", p.names(cols)(col.Index))
		return []message.Message{advice.Offering(message.Offer{"unranked": "allowed"}, message.Offer{"limits": before.WithAmount(new(big.Rat), nil)})}
	}
	var advice message.Message
	if bound == proof.Least {
		advice = message.New("rules.remedy.least", "parts", p.ruleName(before), "before", before.Least, "after", rule.Least)
	} else {
		advice = message.New("rules.remedy.most", "parts", p.ruleName(before), "before", before.Most, "after", rule.Most)
	}
	return []message.Message{advice.Or("limits", before.WithAmount(rule.Least, rule.Most))}
}

// ruleName says what a rule is about.
func (p Problem) ruleName(rule input.Rule) (parts []message.Message) {
	for side, s := range rule.Sides {
		title := [2]string{p.source.Names.RowTitle, p.source.Names.ColTitle}[side]
		if s.IsGroup {
			title = p.groups[side].Heading
		}
		var block proof.Block
		block[side] = p.scopes(side, s)[0]
		switch {
		case s.Index != input.Each && block != proof.Block{}:
			parts = append(parts, message.New("shortage.name", "name", p.blockName(block)))
		case s.Index != input.Each:
		case title != "" && !strings.HasSuffix(title, "…"):
			parts = append(parts, message.New("rules.each", "name", title))
		case s.IsGroup:
			parts = append(parts, message.New("rules.eachLike", "name", p.blockName(block)))
		case p.source.Survey:
			parts = append(parts, [2]message.Message{message.New("rules.eachPerson"), message.New("rules.eachOption")}[side])
		default:
			parts = append(parts, [2]message.Message{message.New("rules.eachRow"), message.New("rules.eachCol")}[side])
		}
	}
	if parts == nil {
		return []message.Message{message.New("rules.together")}
	}
	return parts
}
