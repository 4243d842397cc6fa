package stress

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"saddle/solvers"
)

const (
	maxOutput = 4 << 20
	// pipeGrace is how long a program's children may keep its output open after it has ended.
	pipeGrace = 100 * time.Millisecond
)

var (
	errFlood = errors.New("too much output")
	errSlow  = errors.New("too slow")
)

// try runs the program on one test, and returns how it fails, or nil.
func (p Plan) try(parent context.Context, t test) (*Failure, error) {
	ctx, abort := context.WithCancelCause(parent)
	defer abort(nil)
	ctx, cancel := context.WithTimeoutCause(ctx, p.Timeout, errSlow)
	defer cancel()

	stdout, stderr := &capped{full: func() { abort(errFlood) }}, &capped{full: func() {}}
	cmd := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(t.Input), stdout, stderr, pipeGrace
	kill := isolate(cmd)
	cmd.Cancel = kill
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	err := cmd.Wait()
	_ = kill() // its children, if it left any

	f := &Failure{test: t, Output: stdout.String(), Stderr: stderr.String()}
	switch cause := context.Cause(ctx); {
	case parent.Err() != nil:
		return nil, parent.Err()
	case errors.Is(cause, errFlood):
		f.Kind, f.Reason = Flood, fmt.Sprintf("the program wrote more than %d MiB.", maxOutput>>20)
	case !cmd.ProcessState.Success() && errors.Is(cause, errSlow):
		f.Kind, f.Reason = Timeout, fmt.Sprintf("the program was still running after %v.", p.Timeout)
	case !cmd.ProcessState.Success():
		f.Kind, f.Reason = Crash, fmt.Sprintf("the program ended with %v.", err)
	default:
		req := p.Request
		req.Input, req.Answer = t.Input, &f.Output
		res := solvers.Solve(req, nil)
		if res.Error != nil && p.From == "" {
			return nil, res.Error
		}
		// A smaller version of the user's own test may be none that Saddle can read.
		if res.Error != nil || res.Verdict.Verdict == "accepted" {
			return nil, nil
		}
		f.Kind, f.Verdict = WrongAnswer, res.Verdict
	}
	return f, nil
}

// capped keeps the start of an output, and calls full when there is more.
type capped struct {
	text strings.Builder
	full func()
}

func (c *capped) Write(data []byte) (int, error) {
	room := maxOutput - c.text.Len()
	c.text.Write(data[:min(len(data), room)])
	if len(data) > room {
		c.full()
	}
	return len(data), nil
}

func (c *capped) String() string { return c.text.String() }
