package main

import (
	"errors"
	"fmt"
	"os"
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
	if o.Name == "perRow" || o.Name == "perColumn" {
		fileFlag(cmd, name, o.Value)
	}
}

// fileFlag adds --NAME-file, which reads the value of the flag --NAME from a file.
func fileFlag(cmd *cobra.Command, name string, value *string) {
	cmd.Flags().Func(name+"-file", "read --"+name+" from a `FILE`", func(path string) error {
		file, err := readText(cmd, []string{path}, 0, "")
		*value = file.text
		return err
	})
	cmd.MarkFlagsMutuallyExclusive(name, name+"-file")
}

// withFileHint adds to the refusal of some amounts, if they are the name of a file, the flag that reads it.
func withFileHint(e *solvers.Error, req solvers.Request) *solvers.Error {
	flag, value := "--per-row-file", req.PerRow
	if e.Code == "amount.forCols" {
		flag, value = "--per-column-file", req.PerColumn
	} else if e.Code != "amount.forRows" {
		return e
	}
	if _, err := os.Stat(value); err == nil {
		e.Text += fmt.Sprintf(" (To read that file: %s %s)", flag, shellWord(value))
	}
	return e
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
