package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/proof"
)

// held is the origin of the blocks that hold an earlier plan's cells.
const held = -1

func readRules(in *input.Input, terms api.Terms) (groups [2]input.Groups, rules []input.Rule, err error) {
	for side, text := range []string{terms.RowGroups, terms.ColumnGroups} {
		groups[side], err = in.ReadGroups(side, text)
		if err != nil {
			return groups, nil, err
		}
	}
	rules, err = in.ReadRules(terms.Limits, groups)
	return groups, rules, err
}

// setRules gives the solver's problem a block for each that the rules are about.
func (p *Problem) setRules() (err error) {
	hasLeast := func(j int) bool { return p.least(cols, j).Sign() > 0 }
	// Where every seat must be filled, no column can close.
	p.Optional = p.terms.Optional == "yes" && !p.Filled()[cols] && len(lists.Where(p.count(cols), hasLeast)) > 0
	p.Groups, p.Blocks, p.origins, p.Bounds = [2][]int{p.groups[rows].Of, p.groups[cols].Of}, nil, nil, exact.Matrix{}
	var bounds [][]*big.Rat
	all := exact.Sum(p.upperBounds(cols))
	add := func(origin int, least, most *big.Rat, blocks ...proof.Block) {
		if most == nil {
			most = exact.Add(least, all)
		}
		p.Blocks, p.origins = append(p.Blocks, blocks...), append(p.origins, slices.Repeat([]int{origin}, len(blocks))...)
		bounds = append(bounds, slices.Repeat([][]*big.Rat{{least, most}}, len(blocks))...)
	}
	for k, rule := range p.rules {
		add(k, rule.Least, rule.Most, slices.DeleteFunc(p.blocksOf(rule), p.isWithdrawn)...)
		if len(p.Blocks) > limit.Blocks {
			return message.New("limit.blocks", "most", limit.Blocks).Err()
		}
	}
	if p.terms.Hold == "yes" {
		// A rule on one row in one place is meant to move it.
		isNamed := map[int]bool{}
		for _, rule := range p.rules {
			if row := rule.Sides[rows]; row.IsSingle && rule.Sides[cols] != (input.Selection{}) && rule.Sides[cols].Index != input.Each {
				isNamed[row.Index] = true
			}
		}
		for _, f := range p.kept() {
			if cell := p.cellOf(f.Route); !isNamed[cell[rows].Index] {
				add(held, f.Amount, nil, cell)
			}
		}
	}
	if bounds != nil {
		p.Bounds, err = exact.NewMatrix(bounds)
	}
	if err != nil {
		return message.New("limit.denominator", "most", limit.DenominatorBits).Err()
	}
	return nil
}

// isWithdrawn reports whether a block is about one row that takes no part, so that no rule binds it.
func (p Problem) isWithdrawn(block proof.Block) bool {
	return block[rows].Kind == proof.Single && slices.Contains(p.withdrawn, block[rows].Index)
}

// covers reports whether a block takes in a member of one side.
func (p Problem) covers(block proof.Block, side, k int) bool {
	return p.ScopeOf(side, k, block[side].Kind) == block[side]
}

// freeSeats returns how much more each column could take within its upper bound and the rules on whole columns.
func (p Problem) freeSeats(flows []proof.Flow) []*big.Rat {
	loads := p.Loads(flows)[cols]
	rooms := map[proof.Scope][]*big.Rat{}
	for k, load := range p.BlockLoads(flows) {
		if block := p.Blocks[k]; block[rows].Kind == proof.All {
			rooms[block[cols]] = append(rooms[block[cols]], exact.Sub(p.Bounds.At(k, proof.Most), load))
		}
	}
	return lists.Map(lists.Range(len(loads)), func(j int) *big.Rat {
		own := []*big.Rat{exact.Sub(p.most(cols, j), loads[j])}
		return slices.MinFunc(slices.Concat(own, rooms[p.ScopeOf(cols, j, proof.Single)], rooms[p.ScopeOf(cols, j, proof.OneGroup)]), exact.Cmp)
	})
}

func (p Problem) cellOf(route int) proof.Block {
	ends := p.whole.Place(route)
	return proof.Block{{Kind: proof.Single, Index: ends[rows]}, {Kind: proof.Single, Index: ends[cols]}}
}

// scopes returns those that one side of a rule stands for.
func (p Problem) scopes(side int, s input.Selection) []proof.Scope {
	kind, count := proof.Single, p.count(side)
	switch {
	case s.IsGroup:
		kind, count = proof.OneGroup, len(p.groups[side].Names)
	case !s.IsSingle:
		return []proof.Scope{{}}
	}
	if s.Index != input.Each {
		return []proof.Scope{{Kind: kind, Index: s.Index}}
	}
	return lists.Map(lists.Range(count), func(k int) proof.Scope { return proof.Scope{Kind: kind, Index: k} })
}

// blocksOf returns the blocks of a rule. Of each row with each column or group it takes only those that have a route,
// so that memory follows the answers given; and if the rule has a lower bound, one that has none, since that cannot be met.
func (p Problem) blocksOf(rule input.Rule) (blocks []proof.Block) {
	scopes := [2][]proof.Scope{p.scopes(rows, rule.Sides[rows]), p.scopes(cols, rule.Sides[cols])}
	isTaken := map[proof.Block]bool{}
	isSparse := len(scopes[rows]) > 1 && len(scopes[cols]) > 1
	for route := 0; isSparse && route < p.whole.Len() && len(blocks) <= limit.Blocks; route++ {
		ends := p.whole.Place(route)
		block := proof.Block{p.ScopeOf(rows, ends[rows], scopes[rows][0].Kind), p.ScopeOf(cols, ends[cols], scopes[cols][0].Kind)}
		if p.whole.Cell(route).IsNumber() && block[rows].Index >= 0 && block[cols].Index >= 0 && !isTaken[block] {
			blocks, isTaken[block] = append(blocks, block), true
		}
	}
	if isSparse && rule.Least.Sign() == 0 {
		return blocks
	}
	for _, row := range scopes[rows] {
		for _, col := range scopes[cols] {
			if block := (proof.Block{row, col}); !isTaken[block] {
				blocks = append(blocks, block)
				if isSparse {
					return blocks
				}
			}
		}
	}
	return blocks
}

// blockName writes a block for a sentence, or "" for the whole table.
func (p Problem) blockName(block proof.Block) string {
	var names []string
	for side, scope := range block {
		switch scope.Kind {
		case proof.OneGroup:
			names = append(names, p.groups[side].Names[scope.Index])
		case proof.Single:
			names = append(names, p.names(side)(scope.Index))
		case proof.All:
		}
	}
	return strings.Join(names, " → ")
}

// share writes a block with an amount.
func (p Problem) share(block proof.Block, amount *big.Rat) message.Message {
	if block == (proof.Block{}) {
		return message.New("rules.all", "amount", amount)
	}
	return message.New("rules.share", "name", message.Clip(p.blockName(block)), "amount", amount)
}
