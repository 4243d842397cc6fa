package main

import (
	"fmt"
	"go/format"
	"go/types"
	"strings"
)

// goAliases returns the file of package solvers that gives api's structs their public names. "go doc" does not
// look behind an alias, so each one's comment lists the fields.
func goAliases(src *source) (string, error) {
	var b strings.Builder
	fmt.Fprintf(&b, "%spackage solvers\n\nimport %q\n", header, apiPath)
	for _, name := range []string{"Request", "Reading", "Response"} {
		object := src.api.Scope().Lookup(name)
		doc := src.summary(object) + "\n\nIts fields are:\n\n"
		for _, f := range src.fields(object.Type()) {
			doc += describe(f)
		}
		fmt.Fprintf(&b, "\n// %s\ntype %s = api.%[2]s\n", strings.ReplaceAll(strings.TrimSpace(doc), "\n", "\n// "), name)
	}
	text, err := format.Source([]byte(b.String()))
	return string(text), err
}

// describe returns a field as lines of a comment's code block.
func describe(f field) string {
	if f.key == "" {
		return "\t" + f.Name() + "\n\t    It is embedded: see its own fields.\n"
	}
	text := "\t" + f.Name() + " " + types.TypeString(f.Type(), func(*types.Package) string { return "" }) + "\n"
	doc := f.doc
	if len(f.values) > 0 {
		doc += "\nOne of " + quoted(f.values, ", ") + "."
	}
	for line := range strings.Lines(strings.TrimSpace(doc)) {
		text += "\t    " + strings.TrimSpace(line) + "\n"
	}
	return text
}
