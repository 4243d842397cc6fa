package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"saddle/internal/option"
	"saddle/solvers"
)

// optionFlags adds a flag for each option of a request, apart from those named. The solvers check the values.
func optionFlags(cmd *cobra.Command, req *solvers.Request, except ...string) {
	for _, o := range option.Of(req) {
		if !slices.Contains(except, o.Name) {
			optionFlag(cmd, o)
		}
	}
}

func optionFlag(cmd *cobra.Command, o option.Option) {
	name, usage := option.Flag(o.Name), o.Usage
	if len(o.Values) > 0 {
		usage += ": " + strings.Join(o.Values, ", ")
	}
	cmd.Flags().StringVar(o.Value, name, "", usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(o.Values, cobra.ShellCompDirectiveNoFileComp)))
}

// asArguments returns the problem and the flags that make a request.
func asArguments(req solvers.Request) []string {
	args := []string{req.Problem}
	for _, o := range option.Of(&req) {
		if *o.Value != "" {
			args = append(args, "--"+option.Flag(o.Name), *o.Value)
		}
	}
	return args
}

// withOffer returns a message's text, with the command or the flags that pick the other reading if there is one.
func withOffer(m solvers.Message) string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(m.Other)) {
		if name != "problem" {
			flags = append(flags, "--"+option.Flag(name), m.Other[name])
		}
	}
	switch problem := m.Other["problem"]; {
	case problem != "":
		return fmt.Sprintf("%s (saddle solve %s)", m.Text, strings.Join(append([]string{problem}, flags...), " "))
	case flags != nil:
		return fmt.Sprintf("%s (Otherwise: %s)", m.Text, strings.Join(flags, " "))
	}
	return m.Text
}
