package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"saddle/solvers"
)

func solveCommand() *cobra.Command {
	var req solvers.Request
	var asJSON bool
	cmd := withProblem(&cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Solve a table or a list of points",
		Long: `Solve reads FILE, or standard input, and writes the verified answer to standard output.
How the input was read, any doubts and the value go to standard error.

The input may be contest text, CSV, TSV, JSON, a program's printed matrix, Markdown,
LaTeX, or a Gambit, OR-Library or TSPLIB file.`,
		Example: `  saddle solve assignment costs.csv --sense min --format csv
  printf '7 -2\n-1 3\n' | saddle solve game --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			var res solvers.Response
			var err error
			req.Problem = args[0]
			if req.Input, err = readText(cmd, args, 1); errors.As(err, new(exit)) {
				res.Error = solvers.TooLarge()
			} else if err != nil {
				return err
			} else {
				res = solvers.Solve(req, nil)
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), res)
			}
			if res.Error != nil {
				return failure(res.Error)
			}
			for _, note := range res.Notes {
				cmd.PrintErrln(withOffer(note))
			}
			for _, reason := range res.Why {
				cmd.PrintErrln(reason.Text)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), res.Output)
			return err
		},
	}, 0, 1)
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the whole response, or the error, as JSON")
	choice(cmd, &req.Format, "format", "contest|csv|tsv|library-checker", "the form of the output (default: contest)")
	requestFlags(cmd, &req)
	return cmd
}

// writeJSON writes a response, and returns the silent exit that goes with its error.
func writeJSON(w io.Writer, res solvers.Response) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(res); err != nil || res.Error == nil {
		return err
	}
	var e exit
	errors.As(failure(res.Error), &e)
	return exit{code: e.code}
}
