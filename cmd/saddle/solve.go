package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"saddle/internal/textfile"
	"saddle/solvers"
)

func solveCommand() *cobra.Command {
	var req solvers.Request
	var asJSON bool
	var encoding textfile.Encoding
	cmd := withProblem(&cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Solve a table or a list of points",
		Long: `Solve reads FILE, or standard input, and writes the verified answer to standard output.
How the input was read, any doubts and the value go to standard error.

The input may be contest text, CSV, TSV, JSON, a program's printed matrix, Markdown,
LaTeX, or a Gambit, OR-Library or TSPLIB file.`,
		Example: `  saddle solve assignment costs.csv --sense min --format csv
  saddle solve center shops.csv --objective total --weights 4 --coordinates degrees
  printf '7 -2\n-1 3\n' | saddle solve game --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			input, err := readText(cmd, args, 1, encoding)
			res := solvers.Response{Error: solvers.TooLarge()}
			req.Problem, req.Input = args[0], input.text
			if err == nil {
				res = solvers.Solve(req, nil)
			} else if !errors.As(err, new(exit)) {
				return err
			}
			if !asJSON && req.Want == nil {
				// No encoding was a fair guess for a file that is not text, such as a workbook.
				if encoding != "" || res.Error == nil || res.Error.Code != "text.binary" {
					cmd.PrintErr(input.remark())
				}
				return writeText(cmd, req, res)
			}
			if res.Error == nil {
				res.Notes = append(input.notes(), res.Notes...)
			}
			return writeJSON(cmd.OutOrStdout(), res)
		},
	}, 0, 1)
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the whole response, or the error, as JSON")
	cmd.Flags().StringSliceVar(&req.Want, "want", nil, "extras to add, such as steps, unique or given; implies --json")
	optionFlags(cmd, &req, "as")
	encodingFlag(cmd, &encoding, "FILE")
	return cmd
}

// writeText writes the output alone, and everything else as notes.
func writeText(cmd *cobra.Command, req solvers.Request, res solvers.Response) error {
	if res.Error != nil {
		return failure(res.Error)
	}
	for _, note := range slices.Concat(res.Notes, res.Why) {
		cmd.PrintErrln(printable(withOffer(note)))
	}
	if res.Pairs != nil && !res.Contest && req.Sense == "" {
		cmd.PrintErrln("This is the largest total. (Otherwise: --sense min)")
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), res.Output)
	return err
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
