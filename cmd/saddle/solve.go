package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"saddle/internal/option"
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
Any shortage, how the input was read and the value go to standard error.
With PROBLEM, --help lists only the flags that are for it.

The input may be contest text, CSV, TSV, JSON, a program's printed matrix, Markdown,
LaTeX, or a Gambit, OR-Library or TSPLIB file.

With --format markdown or latex it writes the worked solution, as the page exports it:
the answer, its proof, any graph and the steps. --locale ru writes that in Russian.`,
		Example: `  saddle solve assignment costs.csv --sense min --format csv
  saddle solve transport depots.csv --start vogel --format latex > solution.tex
  saddle solve transport survey.csv --per-column-file seats.csv --by columns
  saddle solve center shops.csv --objective total --weights 4 --coordinates degrees
  printf '7 -2\n-1 3\n' | saddle solve game --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			asJSON = asJSON || req.Want != nil
			if asJSON && slices.Contains(markups, req.Format) {
				return fmt.Errorf("--format %s writes a document, so it cannot go with --json or --want", req.Format)
			}
			input, err := readText(cmd, args, 1, encoding)
			res := solvers.Response{Error: solvers.TooLarge()}
			req.Problem, req.Input = args[0], input.text
			if err == nil {
				res = solveInFormat(req)
			} else if !errors.As(err, new(exit)) {
				return err
			}
			if !asJSON {
				// The encoding that was guessed means nothing if the file is not text.
				isMeaningless := encoding == "" && res.Error != nil && res.Error.NotText
				if !isMeaningless {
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
	for _, o := range option.Of(&req) {
		switch o.Name {
		case "as":
			continue
		case "format":
			o.Values = slices.Concat(o.Values, markups)
		case "locale":
			o.Usage = "the language of markdown or latex, or of the spreadsheet that csv or tsv is for"
		}
		optionFlag(cmd, o)
	}
	encodingFlag(cmd, &encoding, "FILE")
	return cmd
}

// writeText writes the output alone, and everything else as notes.
func writeText(cmd *cobra.Command, req solvers.Request, res solvers.Response) error {
	if res.Error != nil {
		return failure(withFileHint(res.Error, req))
	}
	told := slices.Concat(res.Notes, res.Why)
	if res.Shortage != nil {
		told = slices.Concat(res.Shortage.Says, told)
	}
	for _, note := range told {
		cmd.PrintErrln(printable(withOffer(note)))
	}
	if res.Pairs != nil && !res.Contest && req.Sense == "" {
		cmd.PrintErrln("This is the largest total. (Otherwise: --sense min)")
	}
	if res.Format == "csv" && req.Locale != "" {
		res.Output = "\uFEFF" + res.Output // Excel needs the byte order mark to read UTF-8
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), withoutControls(res.Output))
	return err
}

// writeJSON writes a response, and returns the silent exit that goes with its error.
func writeJSON(w io.Writer, res solvers.Response) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(res); err != nil {
		return err
	}
	if _, err := io.WriteString(w, withoutControls(text.String())); err != nil || res.Error == nil {
		return err
	}
	var e exit
	errors.As(failure(res.Error), &e)
	return exit{code: e.code}
}
