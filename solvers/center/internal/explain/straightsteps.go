package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// weiszfeldRounds is how many a course works by hand.
const weiszfeldRounds = 3

// A worksheet has a row for each point on each of its boards.
type worksheet struct {
	Problem
	present.Steps
}

func newWorksheet(p Problem) *worksheet {
	w := &worksheet{Problem: p}
	if p.projection != nil {
		b, _ := w.board([]string{"x", "y", "w"}, 3, exact.Brief, w.given)
		w.Show(message.New("median.metres", "middle", compass(p.projection.Middle)), b)
	}
	return w
}

func (w *worksheet) given(k int) []*big.Rat {
	return []*big.Rat{w.Point(k).X, w.Point(k).Y, w.Weight(k)}
}

// board lays out some numbers of each point, and adds up the columns from one on.
func (w *worksheet) board(cols []string, summed int, write func(*big.Rat) string, row func(k int) []*big.Rat) (b present.Board, sums []*big.Rat) {
	all := lists.Range(w.Points.Rows)
	cells := lists.Map(all, row)
	b, margin := present.NewBoard(lists.Map(all, w.source.Names.Row), cols, cells, write), make([]string, len(cols))
	for j := summed; j < len(cols); j++ {
		sums = append(sums, exact.Sum(lists.Map(all, func(k int) *big.Rat { return cells[k][j] })))
		margin[j] = write(sums[j-summed])
	}
	if sums != nil {
		b.AddMargins("", nil, "Σ", margin)
	}
	return b, sums
}

// mean writes out the quotients of three sums, and returns the place that they give.
func mean(sums []*big.Rat, write func(*big.Rat) string) (at Point, lines []string) {
	at = Point{X: exact.Quo(sums[1], sums[0]), Y: exact.Quo(sums[2], sums[0])}
	for axis, name := range axisNames {
		quotient := strings.ReplaceAll(write(sums[1+axis])+" / "+write(sums[0]), "≈", "")
		lines = append(lines, strings.Replace(name+" = "+quotient+" = "+write(along(axis, at)), "= ≈", "≈ ", 1))
	}
	return at, lines
}

// gravity shows the table of products, and returns the centre of gravity.
func (w *worksheet) gravity(say message.Message) Point {
	b, sums := w.board([]string{"x", "y", "w", "w·x", "w·y"}, 2, exact.Approx, func(k int) []*big.Rat {
		return append(w.given(k), exact.Mul(w.Weight(k), w.Point(k).X), exact.Mul(w.Weight(k), w.Point(k).Y))
	})
	at, lines := mean(sums, exact.Approx)
	w.Show(say, b, lines...)
	return at
}

// costs shows what each point costs from a place.
func (w *worksheet) costs(say message.Message, at Point) {
	cols, summed := []string{"x", "y", "w", "d", "w·d"}, 4
	if w.metric == squared {
		cols = []string{"x", "y", "w", "d²", "w·d²"}
	}
	if !w.isTotal {
		summed = len(cols)
	}
	b, _ := w.board(cols, summed, exact.Approx, func(k int) []*big.Rat {
		distance := w.distance(at, k)
		if w.metric == squared {
			distance = solver.SquaredDistance(at, w.Point(k))
		}
		return append(w.given(k), distance, exact.Mul(w.Weight(k), distance))
	})
	w.Show(say, b)
}

func gravitySteps(p Problem, s Solution) (*present.Steps, error) {
	w := newWorksheet(p)
	if at := w.gravity(message.New("gravity.products")); solver.Distance(at, s.Center).Sign() != 0 {
		return nil, message.Internal("the steps do not lead to the answer")
	}
	w.costs(message.New("gravity.total", "center", Label(s.Center), "total", s.Cost), s.Center)
	return &w.Steps, nil
}

// weiszfeldSteps starts at the centre of gravity, and in each round goes to that of the weights over their distances.
func weiszfeldSteps(p Problem, s Solution) (*present.Steps, error) {
	w := newWorksheet(p)
	at := w.gravity(message.New("weiszfeld.start"))
	for round := range weiszfeldRounds {
		// By hand a few digits are kept.
		at = Point{X: exact.Parse(strings.TrimPrefix(exact.Approx(at.X), "≈")), Y: exact.Parse(strings.TrimPrefix(exact.Approx(at.Y), "≈"))}
		distances := lists.Map(lists.Range(p.Points.Rows), func(k int) *big.Rat { return p.distance(at, k) })
		if k := slices.IndexFunc(distances, func(d *big.Rat) bool { return d.Sign() == 0 }); k >= 0 {
			w.costs(message.New("weiszfeld.onPoint", "name", p.source.Names.Row(k)), at)
			break
		}
		b, sums := w.board([]string{"d", "w·d", "w/d", "w·x/d", "w·y/d"}, 1, exact.Short, func(k int) []*big.Rat {
			share := exact.Quo(p.Weight(k), distances[k])
			return []*big.Rat{distances[k], exact.Mul(p.Weight(k), distances[k]), share, exact.Mul(share, p.Point(k).X), exact.Mul(share, p.Point(k).Y)}
		})
		next, lines := mean(sums[1:], exact.Short)
		w.Show(message.New("weiszfeld.round", "k", round+1, "from", shortLabel(at), "total", exact.Short(sums[0])), b, lines...)
		at = next
	}
	w.costs(message.New("weiszfeld.limit", "center", shortLabel(s.Center), "total", exact.Short(s.Cost)), s.Center)
	return &w.Steps, nil
}

func shortLabel(a Point) string { return "(" + exact.Short(a.X) + ", " + exact.Short(a.Y) + ")" }

// candidateSteps works out the cost of each candidate in turn, and the best one last.
func candidateSteps(p Problem, s Solution) (*present.Steps, error) {
	if len(s.ranking.quotes) > limit.StepsSide {
		return nil, nil
	}
	w := newWorksheet(p)
	for k, quote := range s.ranking.quotes {
		w.costs(message.New("candidates.cost", "name", p.candidates.name(k), "center", Label(quote.Center), "cost", p.amount(quote.Cost)), quote.Center)
	}
	order := s.ranking.order()
	b := present.NewBoard(lists.Map(order, p.candidates.name), []string{"F"}, lists.Map(order, func(k int) []*big.Rat {
		return []*big.Rat{p.length(s.ranking.quotes[k].Cost, 17)}
	}), exact.Brief)
	b.Marked = [][2]int{{0, 0}}
	w.Show(message.New("candidates.best", "name", p.candidates.name(order[0])), b)
	return &w.Steps, nil
}
