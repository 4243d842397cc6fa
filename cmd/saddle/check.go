package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saddle/internal/textfile"
	"saddle/solvers"
)

func checkCommand() *cobra.Command {
	var req solvers.Request
	var encoding textfile.Encoding
	var appes bool
	cmd := withProblem(&cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
		Short: "Judge an output, as a testlib or oj checker",
		Long: `Check judges OUTPUT for INPUT, accepts every optimum, and says why a wrong one is wrong.
A probability may be 0.00001 from an optimal one.

ANSWER, the jury's own output, is not needed. If it is given and wrong, that is the
judge's fault. The verdict goes to standard error, and its comment also to the file REPORT.

Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 the judge's fault.`,
		Example: `  saddle check center input.txt output.txt
  oj test -c ./a.out --judge-command 'saddle check assignment'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Problem = args[0]
			input, err := readText(cmd, args, 1, encoding)
			req.Input = input.text
			var verdict result
			if err != nil {
				verdict = result{judgesFault, err.Error()}
			} else {
				verdict = judge(cmd, req, args, encoding)
			}
			if len(args) > 4 {
				if err := os.WriteFile(args[4], []byte(verdict.report(appes)), 0o644); err != nil {
					return err
				}
			}
			// A judge looks for the verdict on the first line.
			return exit{verdict.code, strings.TrimSuffix(verdict.String()+"\n"+input.remark(), "\n")}
		},
	}, 2, 4)
	cmd.Flags().SortFlags = false
	optionFlags(cmd, &req, "format", "locale")
	encodingFlag(cmd, &encoding, "the files")
	cmd.Flags().BoolVar(&appes, "appes", false, "write REPORT as testlib's XML; also spelt -appes")
	testSetFlags(cmd)
	return cmd
}

// judge returns the verdict on the arguments OUTPUT and ANSWER, for a request that has its input.
func judge(cmd *cobra.Command, req solvers.Request, args []string, encoding textfile.Encoding) result {
	output, err := readText(cmd, args, 2, encoding)
	if err != nil {
		return result{outcomes["unreadable"], err.Error()}
	}
	var answer textFile
	if len(args) > 3 {
		answer, err = readText(cmd, args, 3, encoding)
		if err != nil {
			return result{judgesFault, err.Error()}
		}
	}
	verdictOn := func(text string) result {
		req.Answer = &text
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			return result{judgesFault, withOffer(res.Error.Message)}
		}
		return result{outcomes[res.Verdict.Verdict], wordVerdict(res.Verdict)}
	}
	if strings.TrimSpace(answer.text) != "" {
		if jury := verdictOn(answer.text); jury.code != 0 && jury.code != exitFault {
			return result{judgesFault, "the jury's answer: " + jury.String()}
		}
	}
	return verdictOn(output.text)
}
