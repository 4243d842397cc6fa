package solver

import (
	"saddle/solvers/internal/plain"
	"saddle/solvers/transport/internal/proof"
)

// routes knows where each row's routes are among the costs, in which they stand together.
type routes struct {
	// starts holds the first route of each row, and then the number of routes.
	starts []int
	// ends is empty for a full table.
	ends plain.View[[2]int32]
}

func routesOf(p Problem) routes {
	r := routes{ends: p.Ends}
	if p.Ends.Len() == 0 {
		for i := range p.Costs.Rows + 1 {
			r.starts = append(r.starts, i*p.Costs.Cols)
		}
		return r
	}
	r.starts = make([]int, p.Amounts[proof.Rows].Rows+1)
	for k := range p.Ends.Len() {
		r.starts[p.Ends.At(k)[proof.Rows]+1]++
	}
	for i := 1; i < len(r.starts); i++ {
		r.starts[i] += r.starts[i-1]
	}
	return r
}

func (r routes) col(row int32, route int) int32 {
	if r.ends.Len() == 0 {
		return int32(route - r.starts[row])
	}
	return r.ends.At(route)[proof.Cols]
}

// firstBelow returns the first of a row's routes in a range whose cost, less its column's value, is below a bound;
// or the range's end. In a full table it takes eight routes to a jump, because jumps are dear in Go's WebAssembly.
func (r routes) firstBelow(costs, cols []int64, bound int64, row int32, k, end int) int {
	if r.ends.Len() == 0 {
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
