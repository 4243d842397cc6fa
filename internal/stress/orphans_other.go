//go:build !linux

package stress

// adoptOrphans does nothing here: only Linux lets a process adopt its descendants.
func adoptOrphans() (killAll func()) { return func() {} }
