package solver

import "saddle/solvers/internal/exact"

// routes knows where each row's routes are among the costs, in which they stand together.
type routes struct {
	// starts holds the first route of each row, and then the number of routes.
	starts []int
	// cols holds each route's column, or is nil for a full table.
	cols []int32
}

func routesOf(costs exact.Matrix) routes {
	if costs.IsList() {
		starts, cols := costs.Adjacency()
		return routes{starts, cols}
	}
	r := routes{starts: make([]int, costs.Rows+1)}
	for i := range r.starts {
		r.starts[i] = i * costs.Cols
	}
	return r
}

func (r routes) col(row int32, route int) int32 {
	if r.cols == nil {
		return int32(route - r.starts[row])
	}
	return r.cols[route]
}

// firstBelow returns the first of a row's routes in a range whose cost, less its column's value, is below a bound;
// or the range's end. In a full table it takes eight routes to a jump, because jumps are dear in Go's WebAssembly.
func (r routes) firstBelow(costs, cols []int64, bound int64, row int32, k, end int) int {
	if r.cols == nil {
		for start := r.starts[row]; k+8 <= end; k += 8 {
			c, v := (*[8]int64)(costs[k:]), (*[8]int64)(cols[k-start:])
			if (c[0]-v[0]-bound)|(c[1]-v[1]-bound)|(c[2]-v[2]-bound)|(c[3]-v[3]-bound)|
				(c[4]-v[4]-bound)|(c[5]-v[5]-bound)|(c[6]-v[6]-bound)|(c[7]-v[7]-bound) < 0 {
				break
			}
		}
	}
	for k < end && costs[k]-cols[r.col(row, k)] >= bound {
		k++
	}
	return k
}
