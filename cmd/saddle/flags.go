package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"saddle/solvers"
)

// requestFlags adds the flags that say what to solve and how to read it.
func requestFlags(cmd *cobra.Command, req *solvers.Request) {
	choice(cmd, &req.Sense, "sense", "max|min", "largest (default) or smallest total; in a game, what the row player wants")
	choice(cmd, &req.Place, "place", "grid|plane", "where a centre may be (default: grid if all coordinates are whole)")
	choice(cmd, &req.Separator, "separator", "space|tab|comma|semicolon|pipe", "what separates the cells")
	choice(cmd, &req.Comma, "comma", "separator|decimal|thousands", "what a comma between digits is")
	choice(cmd, &req.SizeLine, "size-line", "yes|no", "whether the first line is a size")
	choice(cmd, &req.Header, "header", "yes|no", "whether the first row is names")
	choice(cmd, &req.Index, "index", "yes|no", "whether the first column is names")
	choice(cmd, &req.Totals, "totals", "yes|no", `whether a last row or column named like "Total" is left out`)
	choice(cmd, &req.Blank, "blank", "forbidden|zero", "what a blank cell is")
	choice(cmd, &req.Layout, "layout", "table|list", "whether three columns are a list of row, column and value")
	cmd.Flags().StringVar(&req.Columns, "columns", "", "the columns of `X,Y`, counted from 1")
}

// asArguments returns the problem and the flags that make a request.
func asArguments(req solvers.Request) []string {
	var bound solvers.Request
	cmd, args := new(cobra.Command), []string{req.Problem}
	requestFlags(cmd, &bound)
	bound = req // the flags now read its fields
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if value := f.Value.String(); value != "" {
			args = append(args, "--"+f.Name, value)
		}
	})
	return args
}

// choice adds a flag with a few values, which the shell can complete. The solvers check the value.
func choice(cmd *cobra.Command, value *string, name, values, usage string) {
	cmd.Flags().StringVar(value, name, "", usage+": "+strings.ReplaceAll(values, "|", ", "))
	completions := cobra.FixedCompletions(strings.Split(values, "|"), cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, completions))
}

// withOffer returns a message's text, with the flag that picks the other reading if there is one.
func withOffer(m solvers.Message) string {
	for field, value := range m.Other {
		if field == "problem" {
			return fmt.Sprintf("%s (saddle solve %s)", m.Text, value)
		}
		return fmt.Sprintf("%s (Otherwise: --%s %s)", m.Text, strings.Replace(field, "sizeLine", "size-line", 1), value)
	}
	return m.Text
}
