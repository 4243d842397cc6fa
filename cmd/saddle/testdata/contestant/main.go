// Command contestant is a contest solution with a classic fault, named by its argument, for stress to find.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"slices"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	problem, fault := os.Args[1], os.Args[2]
	var n int
	fmt.Fscan(in, &n)
	rows, width := make([][]int64, n), n
	if problem == "center" {
		width = 2
	}
	for i := range rows {
		rows[i] = make([]int64, width)
		for j := range rows[i] {
			fmt.Fscan(in, &rows[i][j])
		}
	}
	solve := map[string]func([][]int64, string) []any{"assignment": assignment, "game": game, "center": center}[problem]
	fmt.Fprintln(out, solve(rows, fault)...)
}

func assignment(a [][]int64, fault string) (output []any) {
	n := len(a)
	u, v, owner := make([]int64, n), make([]int64, n), slices.Repeat([]int{-1}, n)
	for i, row := range a {
		if fault == "greedy" {
			u[i] = slices.Max(row)
			continue
		}
		for j, x := range row { // starting from the columns' maxima is what drives u below zero
			v[j] = max(v[j], x)
		}
	}
	for root := 0; root < n && fault != "greedy"; root++ {
		for {
			rows, cols := make([]bool, n), make([]bool, n)
			var place func(i int) bool
			place = func(i int) bool {
				rows[i] = true
				for j := range n {
					if !cols[j] && u[i]+v[j] == a[i][j] {
						cols[j] = true
						if owner[j] < 0 || place(owner[j]) {
							owner[j] = i
							return true
						}
					}
				}
				return false
			}
			u[root] = math.MinInt64
			for j := range n {
				u[root] = max(u[root], a[root][j]-v[j])
			}
			if place(root) {
				break
			}
			step := int64(math.MaxInt64)
			for k := range n * n {
				if i, j := k/n, k%n; rows[i] && !cols[j] {
					step = min(step, u[i]+v[j]-a[i][j])
				}
			}
			for k := range n {
				if rows[k] {
					u[k] -= step
				}
				if cols[k] {
					v[k] += step
				}
			}
		}
	}
	shift := min(0, slices.Min(u))
	if fault == "negative" {
		shift = 0
	}
	for _, x := range u {
		output = append(output, x-shift)
	}
	for _, x := range v {
		output = append(output, x+shift)
	}
	return output
}

func game(a [][]int64, fault string) (output []any) {
	x, sum := make([]float64, len(a)), 0.0
	for pass := range 200 * len(a) {
		i, residual := pass%len(a), 1.0
		for j := range a {
			if fault == "transposed" {
				residual -= float64(a[j][i]) * x[j]
			} else {
				residual -= float64(a[i][j]) * x[j]
			}
		}
		x[i], sum = x[i]+residual/1000, sum+residual/1000
	}
	for _, p := range x {
		output = append(output, fmt.Sprintf("%.5f", p/sum))
	}
	return output
}

func center(points [][]int64, fault string) []any {
	var us, vs []int64
	for _, p := range points {
		us, vs = append(us, p[0]+p[1]), append(vs, p[0]-p[1])
	}
	half := func(x int64) int64 {
		switch fault {
		case "truncation":
			return x / 2
		case "overflow":
			return int64(int32(x) >> 1)
		}
		return x >> 1
	}
	reach := func(u, v int64) int64 {
		return max(slices.Max(us)-u, u-slices.Min(us), slices.Max(vs)-v, v-slices.Min(vs))
	}
	// The best cell is the middle, rounded down, or a neighbour above it.
	u0, v0 := half(slices.Min(us)+slices.Max(us)), half(slices.Min(vs)+slices.Max(vs))
	u, v := u0, v0
	for k := int64(0); k < 4 && fault != "parity"; k++ {
		if a, b := u0+k/2, v0+k%2; (a-b)%2 == 0 && ((u-v)%2 != 0 || reach(a, b) < reach(u, v)) {
			u, v = a, b
		}
	}
	return []any{(u + v) >> 1, (u - v) >> 1}
}
