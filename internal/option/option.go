// Package option reads the table of a request's options, which is the tags of its fields. The validation,
// the flags, the link parameters and the TypeScript types all come from it.
package option

import (
	"reflect"
	"strings"
)

// An Option is a string field with a "usage" tag.
type Option struct {
	// Name is its name in JSON and in a link.
	Name  string
	Usage string
	// Values lists what it may be, unless that is open or depends on the problem.
	Values []string
	// Stored reports whether it belongs with an input, in links and drafts, rather than to whoever reads the answer.
	Stored bool
	// Value points at the field.
	Value *string
}

// Of returns the options of the struct that request points at, with those of the structs that it embeds.
func Of(request any) (options []Option) {
	target := reflect.ValueOf(request).Elem()
	for k := range target.NumField() {
		field, value := target.Type().Field(k), target.Field(k).Addr().Interface()
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous {
			options = append(options, Of(value)...)
		} else if usage := field.Tag.Get("usage"); usage != "" {
			options = append(options, Option{name, usage, strings.Fields(field.Tag.Get("values")), field.Tag.Get("stored") != "no", value.(*string)})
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
