package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saddle/solvers"
)

// testlib's exit codes, and the words that its checkers start a report with.
var outcomes = map[string]exit{
	"accepted":   {0, "ok "},
	"wrong":      {1, "wrong answer "},
	"unreadable": {2, "wrong output format "},
}

func checkCommand() *cobra.Command {
	var req solvers.Request
	cmd := withProblem(&cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
		Short: "Judge an output, as a testlib or oj checker",
		Long: `Check judges OUTPUT for INPUT, accepts every optimum, and says why a wrong one is wrong.
A probability may be 0.00001 from an optimal one.

ANSWER, the jury's own output, is not needed. If it is given and wrong, that is the
judge's fault. The verdict goes to standard error, and also to the file REPORT.

Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 the judge's fault.`,
		Example: `  saddle check center input.txt output.txt
  oj test -c ./a.out --judge-command 'saddle check assignment'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Problem = args[0]
			outcome := judge(cmd, req, args)
			if len(args) > 4 {
				if err := os.WriteFile(args[4], []byte(outcome.message+"\n"), 0o644); err != nil {
					return err
				}
			}
			return outcome
		},
	}, 2, 4)
	cmd.Flags().SortFlags = false
	optionFlags(cmd, &req, "format")
	return cmd
}

func judge(cmd *cobra.Command, req solvers.Request, args []string) exit {
	var texts [4]string // by argument
	for k := 1; k < min(len(args), len(texts)); k++ {
		text, err := readText(cmd, args, k)
		switch {
		case err != nil && k == 2:
			return exit{outcomes["unreadable"].code, outcomes["unreadable"].message + err.Error()}
		case err != nil:
			return exit{exitFault, "FAIL " + err.Error()}
		}
		texts[k] = text
	}
	verdictOn := func(output string) exit {
		req.Input, req.Answer = texts[1], &output
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			return exit{exitFault, "FAIL " + withOffer(res.Error.Message)}
		}
		outcome := outcomes[res.Verdict.Verdict]
		return exit{outcome.code, outcome.message + res.Verdict.Reason.Text}
	}
	if strings.TrimSpace(texts[3]) != "" {
		if jury := verdictOn(texts[3]); jury.code != 0 && jury.code != exitFault {
			return exit{exitFault, "FAIL the jury's answer: " + jury.message}
		}
	}
	return verdictOn(texts[2])
}
