package solver

import "testing"

// TakeAllForSparse has every problem of a test start by cost scaling.
func TakeAllForSparse(t *testing.T) {
	usual := sparseness
	sparseness = 0
	t.Cleanup(func() { sparseness = usual })
}
