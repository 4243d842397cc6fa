package testkit

import (
	"math/big"
	"slices"
)

// Eliminate returns the one solution of n equations in n unknowns, each with its right-hand side last; or nil.
func Eliminate(system [][]*big.Rat) (solution []*big.Rat) {
	for k := range system {
		pivot := slices.IndexFunc(system[k:], func(row []*big.Rat) bool { return row[k].Sign() != 0 })
		if pivot < 0 {
			return nil
		}
		system[k], system[k+pivot] = system[k+pivot], system[k]
		old := system
		system = Generated(len(old), len(old)+1, func(i, j int) *big.Rat {
			x := new(big.Rat).Quo(old[k][j], old[k][k])
			if i == k {
				return x
			}
			return x.Sub(old[i][j], x.Mul(x, old[i][k]))
		})
	}
	for _, row := range system {
		solution = append(solution, row[len(system)])
	}
	return solution
}
