package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saddle/solvers"
)

// families lists each contest's kinds of test, for a help text.
func families() string {
	var b strings.Builder
	for _, problem := range solvers.Problems() {
		if contest, err := solvers.ContestOf(problem); err == nil {
			fmt.Fprintf(&b, "\n  %-11s %s", problem, strings.Join(contest.Families(), ", "))
		}
	}
	return b.String()
}

func genCommand() *cobra.Command {
	var (
		size   int
		family string
		seed   uint64
	)
	cmd := withProblem(&cobra.Command{
		Use:   "gen PROBLEM",
		Short: "Generate a test in the contest's format",
		Long: `Gen writes a test. The same family, size and seed give the same bytes on every
platform, in the page, and in later releases. The families are:
` + families(),
		Example: "  saddle gen center --family parity --size 4 --seed 7",
		RunE: func(cmd *cobra.Command, args []string) error {
			contest, err := solvers.ContestOf(args[0])
			if err != nil {
				return failure(err)
			}
			test, err := contest.Generate(family, size, seed)
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), test)
			}
			return failure(err)
		},
	}, 0, 0)
	cmd.Flags().IntVar(&size, "size", 5, "the table's side, or the number of points")
	cmd.Flags().StringVar(&family, "family", "random", "the kind of test")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "picks one test of the kind")
	return cmd
}

func validateCommand() *cobra.Command {
	var overview string
	cmd := withProblem(&cobra.Command{
		Use:   "validate PROBLEM [FILE]",
		Short: "Check that a test is exactly in the contest's format and limits",
		Long: `Validate is strict: single spaces, a line feed after every line, plain integers and
nothing else. It exits 0 for a valid test, and 1 with the place of the first fault.`,
		RunE: func(cmd *cobra.Command, args []string) error {
			contest, err := solvers.ContestOf(args[0])
			if err != nil {
				return failure(err)
			}
			data, err := readBytes(cmd, args, 1)
			if err != nil {
				return err
			}
			if err := contest.Validate(string(data)); err != nil || overview == "" {
				return failure(err)
			}
			return os.WriteFile(overview, nil, 0o600)
		},
	}, 0, 1)
	cmd.Flags().StringVar(&overview, "testOverviewLogFileName", "", "a `FILE` for testlib's list of the bounds that were reached, which is left empty")
	testSetFlags(cmd)
	return cmd
}
