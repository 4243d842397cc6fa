//go:build unix

package stress

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a process group of its own, and returns a function that kills the whole group.
func isolate(cmd *exec.Cmd) (kill func() error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
