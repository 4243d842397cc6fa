// Package option reads the table of a request's options, which is the tags of its fields. The validation,
// the flags and their help, the link parameters and the TypeScript types all come from it.
package option

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// An Option is a string field with a "usage" tag.
type Option struct {
	// Name is its name in JSON and in a link.
	Name  string
	Usage string
	// Values lists what it may be, unless that is open or depends on the problem.
	Values []string
	// Problems lists those that it is for, unless it is for all.
	Problems []string
	// Stored reports whether it belongs with an input, in links and drafts, rather than to whoever reads the answer.
	Stored bool
	// Value points at the field.
	Value *string
	index []int
}

// IsFor reports whether the option means anything to a problem.
func (o Option) IsFor(problem string) bool {
	return len(o.Problems) == 0 || slices.Contains(o.Problems, problem)
}

// Of returns the options of the struct that request points at, with those of the structs that it embeds.
func Of(request any) []Option {
	target := reflect.ValueOf(request).Elem()
	known, ok := tables.Load(target.Type())
	if !ok {
		known, _ = tables.LoadOrStore(target.Type(), tableOf(target.Type()))
	}
	options := slices.Clone(known.([]Option))
	for k, o := range options {
		options[k].Value = target.FieldByIndex(o.index).Addr().Interface().(*string)
	}
	return options
}

// tables holds the options of each type that has been met, without their values. Tags are slow to read.
var tables sync.Map

func tableOf(request reflect.Type) (options []Option) {
	for _, field := range reflect.VisibleFields(request) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if usage := field.Tag.Get("usage"); usage != "" {
			options = append(options, Option{
				Name: name, Usage: usage, Stored: field.Tag.Get("stored") != "no", index: field.Index,
				Values: strings.Fields(field.Tag.Get("values")), Problems: strings.Fields(field.Tag.Get("for")),
			})
		}
	}
	return options
}

// Flag returns an option's name on the command line: "size-line" for "sizeLine".
func Flag(name string) string {
	var flag []byte
	for _, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			flag = append(flag, '-', c-'A'+'a')
		} else {
			flag = append(flag, c)
		}
	}
	return string(flag)
}

// Nearest returns the first of some names that the fewest edits turn a mistaken one into, whatever its case.
func Nearest(mistaken string, names []string) string {
	const longest = 64 // of a name, and so of what is worth comparing
	mistaken = strings.ToLower(mistaken[:min(len(mistaken), longest)])
	return slices.MinFunc(names, func(a, b string) int {
		return edits(mistaken, strings.ToLower(a)) - edits(mistaken, strings.ToLower(b))
	})
}

// edits returns how many bytes must be deleted and inserted to turn one text into another.
func edits(a, b string) int {
	common := make([]int, len(b)+1) // the longest common subsequence with each prefix of b
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			above := common[j+1]
			common[j+1] = max(above, common[j])
			if a[i] == b[j] {
				common[j+1] = diagonal + 1
			}
			diagonal = above
		}
	}
	return len(a) + len(b) - 2*common[len(b)]
}
