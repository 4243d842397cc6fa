package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"saddle/internal/textfile"
	"saddle/solvers"
)

func verifyCommand() *cobra.Command {
	var encoding textfile.Encoding
	cmd := &cobra.Command{
		Use:   "verify [PROBLEM] INPUT PROOF",
		Short: "Recheck a saved JSON proof against its input, without solving",
		Long: `Verify reads INPUT, and PROOF as written by "saddle solve --json" or by the page's JSON
export, and runs only the verifier. The proof names its own problem, direction and
reading options. It exits 0 if the proof holds and 1 if it does not.`,
		Example: `  saddle solve game table.txt --json > proof.json
  saddle verify table.txt proof.json`,
		Args: cobra.RangeArgs(2, 3),
		RunE: func(cmd *cobra.Command, args []string) error {
			input, err := readText(cmd, args, len(args)-2, encoding)
			if err != nil {
				return err
			}
			cmd.PrintErr(input.remark())
			proof, err := readText(cmd, args, len(args)-1, "")
			if err != nil {
				return err
			}
			var saved solvers.Response
			if err := json.Unmarshal([]byte(proof.text), &saved); err != nil || saved.Proof == nil {
				return exit{exitRejected, args[len(args)-1] + ` holds no proof. Save one with "saddle solve --json".`}
			}
			if len(args) == 3 && args[0] != saved.Problem {
				return exit{exitRejected, fmt.Sprintf("The proof is for the problem %q, not %q.", saved.Problem, args[0])}
			}
			if err := solvers.Verify(input.text, saved); err != nil {
				return exit{exitRejected, err.Error()}
			}
			// The proof chooses what it is a proof of, so that is said too.
			claim := solvers.Request{Problem: saved.Problem, Sense: saved.Sense, Terms: saved.Terms, Reading: saved.Reading}
			if saved.Center != nil {
				claim.Place = saved.Center.Place
			}
			cmd.Printf("The proof holds. Value: %s\n", saved.Value)
			cmd.PrintErrln("It answers: saddle solve", strings.Join(asArguments(claim), " "))
			return nil
		},
	}
	encodingFlag(cmd, &encoding, "INPUT")
	return cmd
}
