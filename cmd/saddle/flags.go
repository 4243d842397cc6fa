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
	cobra.CheckErr(cmd.Flags().SetAnnotation(name, problemsKey, o.Problems))
	if slices.Contains([]string{"perRow", "perColumn", "rowGroups", "columnGroups", "limits", "keep", "candidates"}, o.Name) {
		fileFlag(cmd, name, o.Value)
		cobra.CheckErr(cmd.Flags().SetAnnotation(name+"-file", problemsKey, o.Problems))
	}
}

// problemsKey is the annotation that lists the problems which a flag is for.
const problemsKey = "problems"

// hideForeignFlags keeps the flags of other problems out of the help, if the command line names a problem.
func hideForeignFlags(cmd *cobra.Command) {
	problem := cmd.Flags().Arg(0)
	if solvers.CheckProblem(problem) != nil {
		return
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = flag.Hidden || !option.Option{Problems: flag.Annotations[problemsKey]}.IsFor(problem)
	})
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
	for _, o := range option.Of(&req) {
		if o.Name != e.Field {
			continue
		}
		if _, err := os.Stat(*o.Value); err == nil {
			e.Text += fmt.Sprintf(" (To read that file: --%s-file %s)", option.Flag(o.Name), shellWord(*o.Value))
		}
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

// explainFlag names the flag that an unknown one is nearest to, and says what number a flag takes.
func explainFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return explainNumber(err)
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return fmt.Errorf("%w. Did you mean --%s?", err, option.Nearest(unknown.GetSpecifiedName(), names))
}

// explainNumber rewords the error for a flag whose value is no integer of its type, and returns any other as it is.
func explainNumber(err error) error {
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
