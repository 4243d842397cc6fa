package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saddle/internal/textfile"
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
	var encoding textfile.Encoding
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
			input, err := readText(cmd, args, 1, encoding)
			req.Input = input.text
			var outcome exit
			if err != nil {
				outcome = exit{exitFault, "FAIL " + err.Error()}
			} else {
				outcome = judge(cmd, req, args, encoding)
			}
			if len(args) > 4 {
				if err := os.WriteFile(args[4], []byte(outcome.message+"\n"), 0o644); err != nil {
					return err
				}
			}
			// A judge looks for the verdict on the first line.
			outcome.message = strings.TrimSuffix(outcome.message+"\n"+input.remark(), "\n")
			return outcome
		},
	}, 2, 4)
	cmd.Flags().SortFlags = false
	optionFlags(cmd, &req, "format", "locale")
	encodingFlag(cmd, &encoding, "the files")
	return cmd
}

// judge returns the verdict on the arguments OUTPUT and ANSWER, for a request that has its input.
func judge(cmd *cobra.Command, req solvers.Request, args []string, encoding textfile.Encoding) exit {
	output, err := readText(cmd, args, 2, encoding)
	if err != nil {
		return exit{outcomes["unreadable"].code, outcomes["unreadable"].message + err.Error()}
	}
	var answer textFile
	if len(args) > 3 {
		answer, err = readText(cmd, args, 3, encoding)
		if err != nil {
			return exit{exitFault, "FAIL " + err.Error()}
		}
	}
	verdictOn := func(text string) exit {
		req.Answer = &text
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			return exit{exitFault, "FAIL " + withOffer(res.Error.Message)}
		}
		outcome := outcomes[res.Verdict.Verdict]
		return exit{outcome.code, outcome.message + res.Verdict.Reason.Text}
	}
	if strings.TrimSpace(answer.text) != "" {
		if jury := verdictOn(answer.text); jury.code != 0 && jury.code != exitFault {
			return exit{exitFault, "FAIL the jury's answer: " + jury.message}
		}
	}
	return verdictOn(output.text)
}
