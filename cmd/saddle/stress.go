package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"saddle/internal/option"
	"saddle/internal/stress"
)

func stressCommand() *cobra.Command {
	var (
		plan             stress.Plan
		from, save, site string
	)
	cmd := withProblem(&cobra.Command{
		Use:   "stress PROBLEM [flags] -- COMMAND...",
		Short: "Find a small input on which your program fails",
		Long: `Stress runs COMMAND on generated tests, small ones first, with each test on its standard
input. At the first wrong answer, crash or time-out it shrinks the test for as long as it
stays valid and fails in the same way. Then it prints the test and the reason, saves the
test, and gives a link that opens it in the page, if it is short enough for one.

Exit codes: 0 all passed, 1 a test failed, 2 the command could not be run. The families are:
` + families(),
		Example: `  saddle stress center -- ./a.out
  saddle stress assignment --from failing.txt --sense min -- ./a.out
  saddle stress assignment --tests 2000 --timeout 1s -- python3 solution.py`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.ArgsLenAtDash() > 1 || cmd.ArgsLenAtDash() == 0 {
				return errors.New("give PROBLEM, then --, then the command")
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			plan.Problem, plan.Command, plan.Progress = args[0], args[1:], progressLine(cmd)
			if from != "" {
				file, err := readText(cmd, []string{from}, 0, "")
				if err != nil || strings.TrimSpace(file.text) == "" {
					return exit{exitUsage, cmp.Or(err, errors.New(from+" is empty")).Error()}
				}
				plan.From = file.text
			}
			found, err := plan.Run(ctx)
			plan.Progress("")
			switch {
			case ctx.Err() != nil:
				return exit{exitInterrupted, "Interrupted."}
			case err != nil:
				return exit{exitUsage, err.Error()}
			case found == nil && from != "":
				cmd.Printf("The program passes %s.\n", printable(from))
				return nil
			case found == nil:
				cmd.Printf("All %d tests passed.\n", plan.Tests)
				return nil
			}
			origin := fmt.Sprintf(`"saddle gen %s --family %s --size %d --seed %d"`, plan.Problem, found.Family, found.Size, found.Seed)
			return report(cmd, plan, found, cmp.Or(printable(from), origin), cmp.Or(save, failureFile(plan.Problem, from)), site)
		},
	}, 1, math.MaxInt-1)
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&from, "from", "", "a `FILE` with your own failing test, of any shape, to shrink in place of generated ones")
	flags.IntVar(&plan.Tests, "tests", 200, "how many tests to run")
	flags.IntVar(&plan.Size, "size", 0, "the largest size (default: the contest's limit)")
	flags.StringSliceVar(&plan.Families, "family", nil, "the kinds of test (default: all)")
	flags.Uint64Var(&plan.Seed, "seed", 1, "the seed of the first test")
	flags.DurationVar(&plan.Timeout, "timeout", 2*time.Second, "the time that one run may take")
	flags.IntVar(&plan.Jobs, "jobs", runtime.NumCPU(), "how many runs at once")
	for _, o := range option.Of(&plan.Request) {
		if o.Name == "sense" || o.Name == "as" {
			optionFlag(cmd, o)
		}
	}
	flags.StringVar(&save, "save", "", "the `FILE` for a failing test (default: saddle-fail-PROBLEM.txt)")
	flags.StringVar(&site, "site", "http://127.0.0.1:8080/", "the `ADDRESS` of the page, for the link")
	return cmd
}

// failureFile names the file for a failing test, which must not replace the one that it was shrunk from.
func failureFile(problem, from string) string {
	name := "saddle-fail-" + problem
	usual, _ := os.Stat(name + ".txt")
	if source, _ := os.Stat(from); os.SameFile(usual, source) {
		name += "-shrunk"
	}
	return name + ".txt"
}

// interruptible returns a context that ends on any signal that asks this program to stop.
// The programs under test have process groups of their own, so only this one can stop them.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	// A closed pipe would end it too, unless someone listens. It is no reason to stop: a program may not read its input.
	pipes := make(chan os.Signal, 1)
	signal.Notify(pipes, syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGABRT)
	return ctx, func() {
		signal.Stop(pipes)
		stop()
	}
}

// progressLine returns a function that shows the state of a run: in place on a terminal,
// and elsewhere as a line each second.
func progressLine(cmd *cobra.Command) func(string) {
	terminal, last := false, time.Now()
	if file, ok := cmd.ErrOrStderr().(*os.File); ok {
		info, err := file.Stat()
		terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return func(state string) {
		if terminal {
			cmd.PrintErrf("\r%-60s\r", state)
		} else if state != "" && time.Since(last) > time.Second {
			cmd.PrintErrln(state)
			last = time.Now()
		}
	}
}

func report(cmd *cobra.Command, plan stress.Plan, f *stress.Failure, origin, save, site string) error {
	reason := f.Reason
	if f.Verdict != nil {
		reason = wordVerdict(f.Verdict)
	}
	cmd.Printf("%s: %s\n\nInput (shrunk from %s):\n%s", f.Kind, printable(reason), origin, excerpt(f.Input))
	if f.Output != "" {
		cmd.Printf("\nYour output:\n%s", excerpt(f.Output))
	}
	if f.Stderr != "" {
		cmd.Printf("\nYour standard error:\n%s", excerpt(f.Stderr))
	}
	if err := os.WriteFile(save, []byte(f.Input), 0o644); err != nil {
		cmd.Printf("\nThe input could not be saved: %v\n", err)
	} else {
		cmd.Printf("\nSaved as %s\n", save)
	}
	cmd.Println(invitation(plan, f, site))
	return exit{code: exitRejected}
}

// invitation gives a link to the page, with as much of a failure as fits in one that a terminal can show.
func invitation(plan stress.Plan, f *stress.Failure, site string) string {
	const longest = 2000
	link := site + "#problem=" + plan.Problem
	field := func(name, value string) string {
		return "&" + name + "=" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
	}
	for _, o := range option.Of(&plan.Request) {
		if *o.Value != "" {
			link += field(o.Name, *o.Value)
		}
	}
	input, answer := field("input", f.Input), field("answer", f.Output)
	switch {
	case len(link+input) > longest:
		return "It is too long for a link. Open the file in the page: " + link
	// The page refuses a link that is not UTF-8.
	case f.Kind == stress.WrongAnswer && len(link+answer+input) <= longest && utf8.ValidString(f.Output):
		link += answer
	}
	return "Open it: " + link + input
}

// excerpt returns the start of a text, fit for a terminal.
func excerpt(text string) string {
	const mostLines, mostBytes = 24, 2000
	start := strings.ReplaceAll(text[:min(len(text), mostBytes)], "\r\n", "\n")
	lines := strings.SplitN(strings.TrimRight(start, "\n"), "\n", mostLines+1)
	shown := printable(strings.Join(lines[:min(len(lines), mostLines)], "\n"))
	if len(lines) > mostLines || len(text) > mostBytes {
		return fmt.Sprintf("%s\n… (%d bytes in all)\n", shown, len(text))
	}
	return shown + "\n"
}
