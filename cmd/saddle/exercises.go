package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"saddle/internal/option"
	"saddle/solvers"
)

func exercisesCommand() *cobra.Command {
	var req solvers.ExerciseRequest
	var asJSON bool
	cmd := withProblem(&cobra.Command{
		Use:   "exercises PROBLEM",
		Short: "Make variants to be worked by hand, and their key",
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Problem = args[0]
			sheet := solvers.Exercises(req)
			if sheet.Error != nil {
				return failure(sheet.Error)
			}
			return json.NewEncoder(cmd.OutOrStdout()).Encode(sheet.Exercises)
		},
	}, 0, 0)
	cmd.Flags().SortFlags = false
	for _, o := range option.Of(&req) {
		optionFlag(cmd, o)
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write an array of {input, value}, with options where some are needed")
	return cmd
}
