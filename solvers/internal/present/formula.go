package present

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// writtenOutCells is the size of the largest table whose linear program is written term by term.
const writtenOutCells = 30

// Indexed writes a letter with subscripts counted from 0, as in x₁₂ or x₃,₁₀.
func Indexed(letter string, indices ...int) string {
	separator := ""
	if slices.Max(indices) >= 9 {
		separator = ","
	}
	digits := strings.Join(lists.Map(indices, func(k int) string { return strconv.Itoa(k + 1) }), separator)
	return letter + strings.Map(func(r rune) rune {
		if r == ',' {
			return r
		}
		return r - '0' + '₀'
	}, digits)
}

// Unknowns writes a letter with each of some subscripts.
func Unknowns(letter string, indices []int) []string {
	return lists.Map(indices, func(k int) string { return Indexed(letter, k) })
}

// Linear writes a sum such as "3·q₁ − q₂".
func Linear(factors []*big.Rat, unknowns []string) string {
	var terms []string
	for k, x := range factors {
		switch text := exact.Brief(x); text {
		case "0":
		case "1", "-1":
			terms = append(terms, strings.TrimSuffix(text, "1")+unknowns[k])
		default:
			terms = append(terms, text+"·"+unknowns[k])
		}
	}
	return Sum(terms)
}

// Sum writes some terms with the signs between them.
func Sum(terms []string) string {
	return cmp.Or(strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "− "), "0")
}

// Product writes a·b, with a negative b in brackets.
func Product(a, b string) string {
	if strings.HasPrefix(b, "-") {
		b = "(" + b + ")"
	}
	return a + "·" + b
}

// Program writes the linear program of a plan on a table, and then its dual. A nil cost is a forbidden cell.
// A side that is not filled has amounts to spare, and so inequalities and potentials of one sign.
func Program(costs [][]*big.Rat, amounts [2][]*big.Rat, filled [2]bool, minimize bool) []string {
	aim, dualAim, bound := "max", "min", " ≥ "
	if minimize {
		aim, dualAim, bound = dualAim, aim, " ≤ "
	}
	relation := func(side int) string { return map[bool]string{true: " = ", false: " ≤ "}[filled[side]] }
	primal := []string{"F = Σ cᵢⱼ·xᵢⱼ → " + aim, "Σⱼ xᵢⱼ" + relation(0) + "aᵢ", "Σᵢ xᵢⱼ" + relation(1) + "bⱼ"}
	dual := "Σ aᵢ·uᵢ + Σ bⱼ·vⱼ"
	if m, n := len(amounts[0]), len(amounts[1]); m*n <= writtenOutCells {
		var factors []*big.Rat
		var unknowns []string
		sums := [2][][]string{make([][]string, m), make([][]string, n)}
		for i, row := range costs {
			for j, cost := range row {
				if x := Indexed("x", i, j); cost != nil {
					factors, unknowns = append(factors, cost), append(unknowns, x)
					sums[0][i], sums[1][j] = append(sums[0][i], x), append(sums[1][j], x)
				}
			}
		}
		primal = []string{"F = " + Linear(factors, unknowns) + " → " + aim}
		for side := range sums {
			for k, terms := range sums[side] {
				primal = append(primal, Sum(terms)+relation(side)+exact.Brief(amounts[side][k]))
			}
		}
		dual = Linear(slices.Concat(amounts[:]...), slices.Concat(Unknowns("u", lists.Range(m)), Unknowns("v", lists.Range(n))))
	}
	lines := slices.Concat(primal, []string{"xᵢⱼ ≥ 0", "G = " + dual + " → " + dualAim, "uᵢ + vⱼ" + bound + "cᵢⱼ"})
	for side, potential := range []string{"uᵢ", "vⱼ"} {
		if !filled[side] {
			lines = append(lines, potential+bound+"0")
		}
	}
	return lines
}
