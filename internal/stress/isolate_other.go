//go:build !unix

package stress

import (
	"os/exec"
	"strconv"
)

// isolate returns a function that kills a running command with all its descendants, as Windows does that.
func isolate(cmd *exec.Cmd) (kill func() error) {
	return func() error {
		if cmd.ProcessState != nil { // its number may be another's by now
			return nil
		}
		return exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
}
