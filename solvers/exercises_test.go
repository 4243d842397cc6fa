package solvers_test

import (
	"encoding/json"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"saddle/solvers"
)

// exerciseRequest reads a problem and its settings, as in "game rows=3 saddle=no".
func exerciseRequest(t *testing.T, text string) (req solvers.ExerciseRequest) {
	words := strings.Fields(text)
	fields := map[string]string{"problem": words[0]}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		fields[name] = value
	}
	recode(t, fields, &req)
	return req
}

func recode(t *testing.T, from, to any) {
	text, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(text, to)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// A variant is an exercise as a student sees it, with the response to its text.
type variant struct {
	solvers.Response
	// numbers holds those of each line under the header.
	numbers [][]int
	steps   []workedStep
	unique  bool
}

type workedStep struct {
	Code  string
	Board struct{ Cells [][]string }
}

var bareInteger = regexp.MustCompile(`[\t (]-?\d+`)

func variantsOf(t *testing.T, req solvers.ExerciseRequest) (variants []variant) {
	sheet := solvers.Exercises(req)
	if sheet.Error != nil || strconv.Itoa(len(sheet.Exercises)) != sheet.Settings.Count {
		t.Fatalf("%d variants, %v", len(sheet.Exercises), sheet.Error)
	}
	for _, e := range sheet.Exercises {
		solve := solvers.Request{Problem: req.Problem, Input: e.Input, Want: []string{"steps", "unique"}}
		if req.Problem == "bimatrix" {
			solve.Want = nil
		}
		recode(t, e.Options, &solve)
		v := variant{Response: solvers.Solve(solve, nil)}
		if v.Error != nil || v.Value != e.Value || len(v.Notes) != 1 {
			t.Fatalf("%v comes to %s with %v, %v", e, v.Value, v.Notes, v.Error)
		}
		var extras struct {
			Steps  struct{ Steps []workedStep }
			Unique struct{ Unique bool }
		}
		recode(t, v.Extras, &extras)
		v.steps, v.unique = extras.Steps.Steps, extras.Unique.Unique
		for line := range strings.Lines(e.Input[strings.Index(e.Input, "\n")+1:]) {
			var row []int
			for _, text := range bareInteger.FindAllString(line, -1) {
				n, _ := strconv.Atoi(text[1:])
				row = append(row, n)
			}
			v.numbers = append(v.numbers, row)
		}
		variants = append(variants, v)
	}
	return variants
}

func (v variant) count(prefix string) (n int) {
	for _, step := range v.steps {
		if strings.HasPrefix(step.Code, prefix) {
			n++
		}
	}
	return n
}

func (v variant) spans(rows, cols, low, high int) bool {
	all := slices.Concat(v.numbers...)
	return len(v.numbers) == rows && len(all) == rows*cols && slices.Min(all) >= low && slices.Max(all) <= high
}

func (v variant) denominator() int64 {
	texts := []string{v.Value}
	if v.Strategies != nil {
		texts = slices.Concat(texts, v.Strategies.Row, v.Strategies.Col)
	}
	for _, e := range v.Equilibria {
		texts = slices.Concat(texts, e.Row, e.Col, []string{e.RowPayoff, e.ColPayoff})
	}
	if v.Center != nil {
		texts = []string{v.Center.X, v.Center.Y}
	}
	var largest int64
	for _, text := range texts {
		x, _ := new(big.Rat).SetString(text)
		largest = max(largest, x.Denom().Int64())
	}
	return largest
}

func transposed(table [][]int) [][]int {
	columns := make([][]int, len(table[0]))
	for _, row := range table {
		for j, x := range row {
			columns[j] = append(columns[j], x)
		}
	}
	return columns
}

// totals returns the total of every assignment of the rows, in order.
func totals(table [][]int, taken ...int) (all []int) {
	if len(taken) == len(table) {
		return []int{0}
	}
	for j, x := range table[len(taken)] {
		if slices.Contains(taken, j) {
			continue
		}
		for _, rest := range totals(table, append(taken, j)...) {
			all = append(all, x+rest)
		}
	}
	slices.Sort(all)
	return all
}

func hasSaddle(table [][]int) bool {
	return slices.ContainsFunc(table, func(row []int) bool {
		return slices.ContainsFunc(transposed(table), func(column []int) bool { return slices.Min(row) == slices.Max(column) })
	})
}

// hasDominance reports whether one row is everywhere greater than another, by the margin at least.
func hasDominance(table [][]int, margin int) bool {
	for i, row := range table {
		for k, other := range table {
			beats := i != k
			for j := range row {
				beats = beats && row[j] >= other[j]+margin
			}
			if beats {
				return true
			}
		}
	}
	return false
}

func (v variant) hasWeakDominance() bool {
	return hasDominance(v.numbers, 0) || hasDominance(transposed(v.numbers), 0)
}

// payoffs returns a player's table of a game with two payoffs.
func (v variant) payoffs(player int) [][]int {
	table := make([][]int, len(v.numbers))
	for i, row := range v.numbers {
		for pair := range slices.Chunk(row, 2) {
			table[i] = append(table[i], pair[player])
		}
	}
	return table
}

func (v variant) pureEquilibria() (n int) {
	first, second := transposed(v.payoffs(0)), v.payoffs(1)
	for i, row := range second {
		for j, column := range first {
			if row[j] == slices.Max(row) && column[i] == slices.Max(column) {
				n++
			}
		}
	}
	return n
}

// excess returns the supply less the demand.
func (v variant) excess() (excess int) {
	last := len(v.numbers) - 1
	for _, row := range v.numbers[:last] {
		excess += row[len(row)-1]
	}
	for _, demand := range v.numbers[last] {
		excess -= demand
	}
	return excess
}

// isDegenerate reports whether some plan of a balanced transport uses too few routes to span its lines.
func (v variant) isDegenerate() bool {
	rows, cols := len(v.numbers)-1, len(v.numbers[0])-1
	return slices.ContainsFunc(v.steps, func(step workedStep) bool {
		used := 0
		for _, row := range step.Board.Cells[:rows] {
			used += len(slices.DeleteFunc(slices.Clone(row[:cols]), func(cell string) bool { return cell == "" || cell == "0" }))
		}
		return slices.Contains([]string{"modi.first", "modi.moved", "modi.degenerate"}, step.Code) && used < rows+cols-1
	})
}

// bestCells counts the grid cells from which the farthest point is nearest.
func (v variant) bestCells() (n int) {
	for x := -30; x <= 30; x++ {
		for y := -30; y <= 30; y++ {
			farthest := 0
			for _, point := range v.numbers {
				farthest = max(farthest, max(x-point[0], point[0]-x)+max(y-point[1], point[1]-y))
			}
			if strconv.Itoa(farthest) == v.Value {
				n++
			}
		}
	}
	return n
}

func TestEveryVariantHasWhatWasAskedFor(t *testing.T) {
	usualGame := func(v variant) bool { return !hasSaddle(v.numbers) && v.unique && v.denominator() <= 30 }
	for request, holds := range map[string]func(variant) bool{
		"assignment": func(v variant) bool {
			all := totals(v.numbers)
			return v.spans(4, 4, 1, 20) && v.Value == strconv.Itoa(all[23]) && all[22] < all[23] && v.count("hungarian.adjust") > 0
		},
		"assignment rows=5 rounds=2 sense=min": func(v variant) bool {
			all := totals(v.numbers)
			return v.Value == strconv.Itoa(all[0]) && all[0] < all[1] && v.count("hungarian.adjust") >= 2
		},
		"assignment unique=no sense=min": func(v variant) bool { return totals(v.numbers)[0] == totals(v.numbers)[1] },
		"assignment rounds=0-0":          func(v variant) bool { return v.count("hungarian.adjust") == 0 },
		// In so narrow a range a last line is often the total of the others.
		"assignment rows=3 cols=4 low=-1 high=2": func(v variant) bool { return v.spans(3, 4, -1, 2) && len(v.Pairs) == 3 },

		"game":                   func(v variant) bool { return v.spans(3, 3, 0, 9) && usualGame(v) },
		"game rows=3 cols=4":     func(v variant) bool { return v.spans(3, 4, 0, 9) && usualGame(v) },
		"game rows=4 low=-5":     func(v variant) bool { return v.spans(4, 4, -5, 9) && usualGame(v) },
		"game denominator=5":     func(v variant) bool { return v.denominator() <= 5 },
		"game saddle=yes":        func(v variant) bool { return hasSaddle(v.numbers) },
		"game sense=min":         func(v variant) bool { return v.Sense == "min" && !hasSaddle(transposed(v.numbers)) },
		"game unique=no":         func(v variant) bool { return !v.unique },
		"game dominance=yes":     variant.hasWeakDominance,
		"game dominance=no":      func(v variant) bool { return !v.hasWeakDominance() },
		"game rows=4 rounds=3-4": func(v variant) bool { return v.count("minimax.pivot") == 3 || v.count("minimax.pivot") == 4 },

		"transport": func(v variant) bool {
			return len(v.Flows) == 6 && v.excess() == 0 && v.unique && !v.isDegenerate() && v.count("modi.cycle") > 0
		},
		"transport balanced=no locale=ru":     func(v variant) bool { return v.excess() != 0 && len(v.Loads.Cols) == 4 },
		"transport degenerate=yes":            variant.isDegenerate,
		"transport start=cheapest rounds=2-2": func(v variant) bool { return v.count("modi.cycle") == 2 },
		"transport sense=max unique=no":       func(v variant) bool { return v.Sense == "max" && !v.unique },

		"bimatrix": func(v variant) bool {
			return v.spans(2, 4, 0, 9) && len(v.Equilibria) > v.pureEquilibria() && v.ConvexSets == nil && v.denominator() <= 30
		},
		"bimatrix rows=3 pure=no":     func(v variant) bool { return v.pureEquilibria() == 0 && v.denominator() <= 30 },
		"bimatrix mixed=no":           func(v variant) bool { return len(v.Equilibria) == v.pureEquilibria() },
		"bimatrix pure=yes unique=no": func(v variant) bool { return v.pureEquilibria() > 0 && len(v.Equilibria) > 1 },
		"bimatrix finite=no":          func(v variant) bool { return v.ConvexSets != nil },
		"bimatrix rows=3 dominance=yes": func(v variant) bool {
			return hasDominance(v.payoffs(0), 1) || hasDominance(transposed(v.payoffs(1)), 1)
		},
		"center":                             func(v variant) bool { return v.spans(6, 2, -9, 9) },
		"center unique=yes":                  func(v variant) bool { return v.bestCells() == 1 },
		"center unique=no":                   func(v variant) bool { return v.bestCells() > 1 },
		"center metric=euclid denominator=1": func(v variant) bool { return v.Terms.Metric == "euclid" && v.denominator() == 1 },
		"center objective=total weighted=yes low=0": func(v variant) bool {
			return v.spans(6, 3, 0, 9) && v.Terms.Objective == "total" && v.Reading.Weights == "4"
		},
		"center low=0 high=3": func(v variant) bool {
			return len(slices.CompactFunc(slices.SortedFunc(slices.Values(v.numbers), slices.Compare), slices.Equal)) == 6
		},
	} {
		t.Run(request, func(t *testing.T) {
			for _, v := range variantsOf(t, exerciseRequest(t, request+" count=30 seed=1449")) {
				if !holds(v) {
					t.Fatalf("%v, of value %s", v.numbers, v.Value)
				}
			}
		})
	}
}

func TestNoVariantIsAnotherInADifferentOrder(t *testing.T) {
	seen := map[[4]int]bool{}
	for _, v := range variantsOf(t, exerciseRequest(t, "game rows=2 high=3 count=15")) {
		a, b, c, d := v.numbers[0][0], v.numbers[0][1], v.numbers[1][0], v.numbers[1][1]
		if seen[[4]int{a, b, c, d}] {
			t.Errorf("%v comes twice", v.numbers)
		}
		for _, order := range [][4]int{{a, b, c, d}, {b, a, d, c}, {c, d, a, b}, {d, c, b, a}} {
			seen[order] = true
		}
	}
}

func TestASeedPicksASheetWhichALargerCountExtends(t *testing.T) {
	for _, problem := range solvers.Problems() {
		sheet := func(settings string) solvers.ExerciseSheet {
			return solvers.Exercises(exerciseRequest(t, problem+settings))
		}
		few, more, other := sheet(" count=3 seed=7"), sheet(" count=8 seed=7"), sheet(" count=3 seed=8")
		if !reflect.DeepEqual(few.Exercises, more.Exercises[:3]) || few.Exercises[0].Input == other.Exercises[0].Input {
			t.Errorf("%s: %v, %v and %v", problem, few, more, other)
		}
		if again := solvers.Exercises(solvers.ExerciseRequest{Problem: problem, ExerciseSettings: few.Settings}); !reflect.DeepEqual(again, few) {
			t.Errorf("%s: its own settings turn %v into %v", problem, few, again)
		}
		if options := few.Exercises[0].Options; len(options) > 0 {
			t.Errorf("%s needs %v by default", problem, options)
		}
	}
}

func TestARequestThatCannotBeMetSaysWhatToChange(t *testing.T) {
	for request, want := range map[string]string{
		"sudoku":                            `"sudoku" is not a value of the option "problem"`,
		"game balanced=no":                  `"game" have no setting "balanced"`,
		"game saddle=perhaps":               "yes, no, any",
		"game count=0":                      `"count" must be a whole number from 1 to 200`,
		"game rows=1000000":                 `"rows" must be a whole number from 2 to 10`,
		"game high=1.5":                     `"high" must be a whole number`,
		"game low=9":                        "cannot run from 9 to 9",
		"game seed=-1":                      "The seed must be",
		"assignment rounds=3-2":             "no number of rounds",
		"assignment rounds=-1":              "no number of rounds",
		"center cols=4":                     "Points have 2 columns",
		"center metric=euclid weighted=yes": "without weights",
		"assignment rows=3 rounds=2":        `Only 0 of 10 variants turned up. The hardest to meet is "rounds: 2"`,
		"game rows=2 high=1":                "Only 1 of 10 variants turned up that really differ",
		"center low=0 high=1":               "Widen the range",
	} {
		sheet := solvers.Exercises(exerciseRequest(t, request))
		if sheet.Error == nil || !strings.Contains(sheet.Error.Text, want) || sheet.Exercises != nil {
			t.Errorf("%s: %v", request, sheet.Error)
		}
	}
}
