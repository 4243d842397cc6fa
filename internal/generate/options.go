package main

import (
	"fmt"
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers"
)

// pageOptions returns the module that lists the problems, the options and the families of tests for the page.
func pageOptions() string {
	reading, others := options()
	var values, families strings.Builder
	for _, o := range slices.Concat(others, reading) {
		fmt.Fprintf(&values, "  %s: [%s],\n", o.Name, quoted(o.Values, ", "))
	}
	for _, name := range solvers.Problems() {
		var names []string
		if contest, err := solvers.ContestOf(name); err == nil {
			names = contest.Families()
		}
		fmt.Fprintf(&families, "  %s: [%s],\n", name, quoted(names, ", "))
	}
	return fmt.Sprintf(`export const PROBLEMS = [%s] as const;

/** The options that say how one particular text is to be read. */
export const READING = [%s] as const;

/** The fields of a request that the page keeps with a text, and writes in links and drafts. */
export const OPTIONS = [%s, ...READING] as const;
export type Options = Partial<Record<(typeof OPTIONS)[number], string>>;

/** What each option may be. The list is empty for one that takes free text. */
export const VALUES = {
%s} as const;

/** The families of each problem's generated tests. */
export const FAMILIES = {
%s} as const;
`, quoted(solvers.Problems(), ", "), storedNames(reading), storedNames(others), &values, &families)
}

// exerciseSettings returns the module that lists the settings of exercises. Only their form loads it.
func exerciseSettings() string {
	var values strings.Builder
	for _, o := range option.Of(&new(solvers.ExerciseRequest).ExerciseSettings) {
		fmt.Fprintf(&values, "  %s: [%s],\n", o.Name, quoted(o.Values, ", "))
	}
	return fmt.Sprintf(`/** What each setting of a sheet of exercises may be. The list is empty for a number. */
export const SETTINGS = {
%s} as const;
`, &values)
}

func storedNames(options []option.Option) string {
	var names []string
	for _, o := range options {
		if o.Stored {
			names = append(names, o.Name)
		}
	}
	return quoted(names, ", ")
}
