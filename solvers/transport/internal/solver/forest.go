package solver

import (
	"cmp"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// A forest sets the sums that a plan must keep to out as two trees, so that the plan is a circulation.
//
// All that is moved goes from the sink to the source, and from there down the rows' tree: through a group of rows,
// a row, that row within a group of columns, and a cell. A route takes it to the columns' tree, and there it goes up:
// through a group of rows within a column, a column, and a group of columns. Each node but the sink has the arc of one
// sum to its parent. Only the blocks that are limited get nodes.
//
// Sums are numbered as in a proof.Case: rows, columns, blocks, and the whole table.
type forest struct {
	Problem
	// nodes has the source first, then the rest of the rows' tree, the sink, and the rest of the columns' tree.
	// A node comes after its parent, but for the source.
	nodes []branch
	sink  int32
	// bounds holds each sum's least and most.
	bounds [][2]*big.Rat
	// ends holds the nodes that each route joins.
	ends [][2]int32
}

type branch struct{ parent, sum int32 }

func newForest(p Problem) *forest {
	f := &forest{Problem: p, ends: make([][2]int32, p.Costs.Len())}
	for _, table := range []exact.Matrix{p.Amounts[proof.Rows], p.Amounts[proof.Cols], p.Bounds} {
		for k := range table.Rows {
			f.bounds = append(f.bounds, [2]*big.Rat{table.Number(2 * k), table.Number(2*k + 1)})
		}
	}
	required := new(big.Rat)
	for side, isFilled := range p.Filled() {
		if isFilled {
			required = exact.Sum(lists.Map(lists.Range(p.Amounts[side].Rows), func(k int) *big.Rat { return f.bounds[f.sumOf(side, k)][proof.Most] }))
		}
	}
	required = cmp.Or(p.Moved, required)
	f.bounds = append(f.bounds, [2]*big.Rat{required, required})

	g := grower{forest: f, sums: map[proof.Block][]int32{}, leaves: map[proof.Block]int32{}}
	for k, block := range p.Blocks {
		g.sums[block], g.isLimited[block[proof.Rows].Kind][block[proof.Cols].Kind] = append(g.sums[block], int32(f.sumOf(proof.Cols, p.Amounts[proof.Cols].Rows+k))), true
	}
	g.growSides()
	for route := range f.ends {
		f.ends[route] = g.growTo(p.Costs.Place(route))
	}
	for _, block := range p.Blocks { // one without any route may still have a least
		g.growBlock(block)
	}
	f.sink, f.nodes = int32(len(g.trees[proof.Rows])), slices.Concat(g.trees[:]...)
	for k := f.sink + 1; int(k) < len(f.nodes); k++ {
		f.nodes[k].parent += f.sink
	}
	for route := range f.ends {
		f.ends[route][proof.Cols] += f.sink
	}
	f.nodes[0].parent = f.sink
	return f
}

func (f *forest) sumOf(side, k int) int { return side*f.Amounts[proof.Rows].Rows + k }

// arcOf returns the tail and the head of the arc between a node and its parent.
func (f *forest) arcOf(node int32) (tail, head int32) {
	if node < f.sink {
		return f.nodes[node].parent, node
	}
	return node, f.nodes[node].parent
}

// loads returns what some flows bring to each sum.
func (f *forest) loads(flows []proof.Flow) []*big.Rat {
	loads := newSums(len(f.bounds))
	for _, flow := range flows {
		for _, node := range f.ends[flow.Route] {
			for ; node != f.sink; node = f.nodes[node].parent {
				exact.AddTo(loads[f.nodes[node].sum], flow.Amount)
			}
		}
	}
	return loads
}

// BlockLoads returns what some flows bring to each block.
func (p Problem) BlockLoads(flows []proof.Flow) []*big.Rat {
	if len(p.Blocks) == 0 {
		return nil
	}
	f := newForest(p)
	return f.loads(flows)[f.sumOf(proof.Cols, p.Amounts[proof.Cols].Rows):][:len(p.Blocks)]
}

// potentialsOf returns those of the sums, given those of the nodes for costs of which less is better.
func (f *forest) potentialsOf(nodes []*big.Rat) []*big.Rat {
	sums := make([]*big.Rat, len(f.bounds))
	for k, node := range f.nodes {
		if tail, head := f.arcOf(int32(k)); node.sum != none {
			sums[node.sum] = f.signed(exact.Sub(nodes[tail], nodes[head]))
		}
	}
	return sums
}

// A grower adds the nodes in the order of the rows and columns, so that a draw of those decides all else.
type grower struct {
	*forest
	trees [2][]branch
	// sums holds those on each block, and isLimited the kinds of block that have any.
	sums      map[proof.Block][]int32
	isLimited [3][3]bool
	// last and leaves hold the last node of each row, column and block.
	last   [2][]int32
	leaves map[proof.Block]int32
}

func (g *grower) add(side int, parent, sum int32) int32 {
	g.trees[side] = append(g.trees[side], branch{parent, sum})
	return int32(len(g.trees[side]) - 1)
}

// chain returns the last node of a block. It hangs one for each of the block's sums under a parent, if that is yet to do.
func (g *grower) chain(side int, parent int32, block proof.Block) int32 {
	if !g.isLimited[block[proof.Rows].Kind][block[proof.Cols].Kind] || g.sums[block] == nil {
		return parent
	}
	if leaf, isGrown := g.leaves[block]; isGrown {
		return leaf
	}
	for _, sum := range g.sums[block] {
		parent = g.add(side, parent, sum)
	}
	g.leaves[block] = parent
	return parent
}

func (g *grower) growSides() {
	tops := [2]int32{g.chain(proof.Rows, g.add(proof.Rows, none, int32(len(g.bounds)-1)), proof.Block{}), g.add(proof.Cols, none, none)}
	for side, top := range tops {
		for k := range g.Amounts[side].Rows {
			var group, single proof.Block
			group[side], single[side] = g.ScopeOf(side, k, proof.OneGroup), g.ScopeOf(side, k, proof.Single)
			node := g.add(side, g.chain(side, top, group), int32(g.sumOf(side, k)))
			g.last[side] = append(g.last[side], g.chain(side, node, single))
		}
	}
}

// growTo returns the nodes that a cell's route joins.
func (g *grower) growTo(cell [2]int) [2]int32 {
	i, j := cell[proof.Rows], cell[proof.Cols]
	tail, head := g.last[proof.Rows][i], g.last[proof.Cols][j]
	if len(g.sums) == 0 {
		return [2]int32{tail, head}
	}
	row, col := g.ScopeOf(proof.Rows, i, proof.Single), g.ScopeOf(proof.Cols, j, proof.Single)
	tail = g.chain(proof.Rows, tail, proof.Block{row, g.ScopeOf(proof.Cols, j, proof.OneGroup)})
	return [2]int32{g.chain(proof.Rows, tail, proof.Block{row, col}), g.chain(proof.Cols, head, proof.Block{g.ScopeOf(proof.Rows, i, proof.OneGroup), col})}
}

// growBlock adds a block that no route has led to.
func (g *grower) growBlock(block proof.Block) {
	row, col := block[proof.Rows], block[proof.Cols]
	switch {
	case row.Kind == proof.Single && col.Kind == proof.Single:
		g.growTo([2]int{row.Index, col.Index})
	case row.Kind == proof.Single:
		g.chain(proof.Rows, g.last[proof.Rows][row.Index], block)
	case col.Kind == proof.Single:
		g.chain(proof.Cols, g.last[proof.Cols][col.Index], block)
	default: // an empty group
		g.chain(proof.Cols, 0, block)
	}
}
