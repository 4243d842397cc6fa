// Package stress runs someone's program on generated tests, and shrinks the first one that it fails.
package stress

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"os/exec"
	"slices"
	"sync"
	"time"

	"saddle/solvers"
)

// A Plan says what to run and on which tests.
type Plan struct {
	// Request names the problem, and holds the options under which the output is judged.
	solvers.Request
	Command []string

	// From, if it is not empty, is the one test to start from.
	From string

	Tests    int
	Size     int      // the largest size, or 0 for the contest's limit
	Families []string // nil for all
	Seed     uint64

	Timeout  time.Duration
	Jobs     int
	Progress func(state string)
}

// A Kind is a way to fail.
type Kind string

// The ways to fail.
const (
	WrongAnswer Kind = "Wrong answer"
	Crash       Kind = "Crash"
	Timeout     Kind = "Time-out"
	Flood       Kind = "Too much output"
)

// A Failure is a test that the program fails, and how.
type Failure struct {
	test
	Kind Kind
	// Verdict explains a WrongAnswer, and Reason any other kind.
	Verdict        *solvers.Verdict
	Reason         string
	Output, Stderr string
}

// A test is an input, and the generated test that it is or comes from.
type test struct {
	Input  string
	Family string
	Size   int
	Seed   uint64
}

// shrinkTime bounds the shrinking of a program that is slow to run.
const shrinkTime = 30 * time.Second

// Run returns a small test that the program fails, or nil if it passes them all.
// Nothing that it started is left running when it returns.
func (p Plan) Run(ctx context.Context) (*Failure, error) {
	contest, err := solvers.ContestOf(p.Problem)
	if err != nil {
		return nil, err
	}
	if p.Families == nil {
		p.Families = contest.Families()
	}
	least, greatest := contest.Sizes()
	if p.Size == 0 {
		p.Size = greatest
	}
	if err := p.check(contest, least); err != nil {
		return nil, err
	}
	defer adoptOrphans()()

	tests := p.tests(contest, least)
	if p.From != "" {
		if err := p.keepTermsOf(contest); err != nil {
			return nil, err
		}
		tests = slices.Values([]test{{Input: p.From}})
	}
	failure, err := p.first(ctx, tests, "", func(done int) string {
		return fmt.Sprintf("%d of %d tests passed", done, p.Tests)
	})
	ctx, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	for smaller := failure; smaller != nil && err == nil; {
		failure = smaller
		smaller, err = p.first(ctx, simpler(contest, failure.test), failure.Kind, func(int) string {
			return fmt.Sprintf("%s; shrinking %d bytes", failure.Kind, len(failure.Input))
		})
	}
	if failure != nil && errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return failure, err
}

// keepTermsOf fixes the options by which the user's own test is read and judged. Otherwise a shrunken version
// could come to look like a contest's input, and be judged by other rules.
func (p *Plan) keepTermsOf(contest solvers.Contest) error {
	req := p.Request
	req.Input, req.SizeLine = p.From, "no"
	if contest.HasSize(p.From) {
		req.SizeLine = "yes"
	}
	res := solvers.Solve(req, nil)
	if res.Error != nil {
		return res.Error
	}
	p.SizeLine = req.SizeLine
	if p.As == "" && !res.Contest {
		p.As = "any"
	}
	return nil
}

// check refuses a plan that cannot run.
func (p Plan) check(contest solvers.Contest, least int) error {
	if p.Tests < 1 || p.Jobs < 1 || p.Timeout <= 0 || len(p.Families) == 0 {
		return errors.New("the tests, jobs, timeout and families must each be more than none")
	}
	for _, family := range p.Families {
		if _, err := contest.Generate(family, least, 0); err != nil {
			return err
		}
	}
	if _, err := contest.Generate("", p.Size, 0); err != nil {
		return err
	}
	if _, err := exec.LookPath(p.Command[0]); err != nil {
		return fmt.Errorf("%q is no program that can be run; build it first, or give its path, as in ./a.out", p.Command[0])
	}
	return nil
}

// tests yields the tests in order of size. Most are tiny, where bugs are easiest to read,
// and the last of each family is of the largest size.
func (p Plan) tests(contest solvers.Contest, least int) iter.Seq[test] {
	return func(yield func(test) bool) {
		const tinyShare, tinySize = 0.7, 6
		rounds, tiny := (p.Tests+len(p.Families)-1)/len(p.Families), float64(min(tinySize, p.Size))
		for k := range p.Tests {
			t := test{Family: p.Families[k%len(p.Families)], Size: p.Size, Seed: p.Seed + uint64(k)}
			switch share := float64(k/len(p.Families)) / float64(max(1, rounds-2)); {
			case share < tinyShare:
				t.Size = least + int((tiny-float64(least)+1)*share/tinyShare)
			case share < 1:
				t.Size = int(tiny * math.Pow(float64(p.Size)/tiny, (share-tinyShare)/(1-tinyShare)))
			}
			t.Input, _ = contest.Generate(t.Family, t.Size, t.Seed) // check has tried the family and the size
			if !yield(t) {
				return
			}
		}
	}
}

func simpler(contest solvers.Contest, t test) iter.Seq[test] {
	return func(yield func(test) bool) {
		for t.Input = range contest.Smaller(t.Input) {
			if !yield(t) {
				return
			}
		}
	}
}

// first runs tests in parallel, and returns the earliest that fails in the given way, or in any if that is "".
// Taking the earliest, not the quickest, makes a run repeatable.
func (p Plan) first(ctx context.Context, tests iter.Seq[test], kind Kind, state func(done int) string) (*Failure, error) {
	type result struct {
		failure *Failure
		err     error
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	var pending []chan result
	done := 0
	oldest := func() result {
		r := <-pending[0]
		pending, done = slices.Delete(pending, 0, 1), done+1
		if r.failure != nil && kind != "" && r.failure.Kind != kind {
			r.failure = nil
		}
		p.Progress(state(done))
		return r
	}
	for t := range tests {
		if len(pending) == p.Jobs {
			if r := oldest(); r != (result{}) {
				return r.failure, r.err
			}
		}
		outcome := make(chan result, 1)
		pending = append(pending, outcome)
		running.Go(func() {
			failure, err := p.try(ctx, t)
			outcome <- result{failure, err}
		})
	}
	for len(pending) > 0 {
		if r := oldest(); r != (result{}) {
			return r.failure, r.err
		}
	}
	return nil, nil
}
