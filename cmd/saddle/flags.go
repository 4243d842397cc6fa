package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
			args = append(args, "--"+option.Flag(o.Name), shellWord(*o.Value))
		}
	}
	return args
}

// explainNumber rewords the error for a flag whose value is no integer of its type, and returns any other as it is.
func explainNumber(_ *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok || !errors.As(err, new(*strconv.NumError)) {
		return err
	}
	flag, wanted := invalid.GetFlag(), "a whole number"
	switch flag.Value.Type() {
	case "bool":
		return err
	case "uint64":
		wanted += " from 0 to 2^64 − 1"
	default:
		if errors.Is(err, strconv.ErrRange) {
			wanted = "a smaller number"
		}
	}
	return fmt.Errorf("--%s takes %s, not %q", flag.Name, wanted, invalid.GetValue())
}
