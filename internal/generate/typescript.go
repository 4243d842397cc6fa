package main

import (
	"errors"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"saddle/solvers"
)

// typeScript returns the declarations that saddle.d.ts publishes, which are those that a request and a response
// reach, and a module of those that only the page uses: the rest of package api, and the extras.
func typeScript(src *source) (published, private string, err error) {
	tr := &translator{src: src, names: map[*types.TypeName]string{}}
	published = strings.Join(publishedTypes(tr), "\n")
	exported := append(slices.Collect(maps.Values(tr.names)), "Failure", "Problem")
	private = strings.Join(privateTypes(tr), "\n")
	return published, imports(private, exported) + private, errors.Join(tr.errs...)
}

func publishedTypes(tr *translator) []string {
	request := tr.src.api.Scope().Lookup("Request").(*types.TypeName)
	response := tr.src.api.Scope().Lookup("Response").(*types.TypeName)
	// Go has one struct for both outcomes. TypeScript has Answer, which is that struct without an error, and Failure.
	tr.names[response] = "Answer"
	for _, f := range tr.src.fields(response.Type()) {
		if f.key == "error" {
			tr.names[f.Type().(*types.Pointer).Elem().(*types.Named).Obj()] = `Failure["error"]`
		}
	}
	tr.name(request)
	answer := tr.declaration(response, "An answer whose proof has passed the verifier.")

	var proofs, extras []string
	for _, p := range tr.src.problems {
		proofs = append(proofs, tr.expression(p.proof))
		for _, e := range p.extras {
			if !slices.Contains(extras, e.name) {
				extras = append(extras, e.name)
			}
		}
	}
	return append([]string{
		"export type Problem = " + quoted(solvers.Problems(), " | ") + ";\n",
		"export type ExtraName = " + quoted(extras, " | ") + ";\n",
		"export type Proof = " + strings.Join(proofs, " | ") + ";\n",
		answer,
	}, tr.flush()...)
}

func privateTypes(tr *translator) []string {
	for _, object := range declared[*types.TypeName](tr.src, tr.src.api) {
		if tr.src.fields(object.Type()) != nil || tr.constants(object) != "" {
			tr.expression(object.Type())
		}
	}
	declarations := tr.flush()

	extras := comment("", "The extras of each problem, by their names in a request's `want`.") + "export interface Extras {\n"
	for _, p := range tr.src.problems {
		extras += "  " + p.name + ": {\n"
		for _, e := range p.extras {
			extras += "    " + e.name + ": " + tr.expression(e.typ) + ";\n"
		}
		extras += "  };\n"
	}
	return slices.Concat(declarations, []string{extras + "}\n"}, tr.flush())
}

var comments = regexp.MustCompile(`(?s)/\*\*.*?\*/`)

// imports returns the line that imports those published names that a module uses.
func imports(module string, exported []string) string {
	used := capitalised.FindAllString(comments.ReplaceAllString(module, ""), -1)
	names := slices.DeleteFunc(exported, func(name string) bool { return !slices.Contains(used, name) })
	slices.Sort(names)
	return "import type { " + strings.Join(names, ", ") + " } from \"./saddle\";\n\n"
}
