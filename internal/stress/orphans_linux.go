package stress

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of any descendant whose own parent ends, and returns
// a function that kills them. That catches a child that has left its process group.
func adoptOrphans() (killAll func()) {
	if unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != nil {
		return func() {}
	}
	before := children()
	return func() {
		for found := true; found; {
			found = false
			for _, pid := range children() {
				if !slices.Contains(before, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, err := unix.Wait4(pid, nil, 0, nil)
					found = found || err == nil // its own children are ours now
				}
			}
		}
	}
}

// children returns the processes whose parent is this one.
func children() (pids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is well formed
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // a process may have ended since
		// After the name in parentheses come the state and the parent.
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if pid, err := strconv.Atoi(filepath.Base(filepath.Dir(path))); err == nil && len(fields) > 1 && fields[1] == strconv.Itoa(os.Getpid()) {
			pids = append(pids, pid)
		}
	}
	return pids
}
