package main

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers"
)

// A field is a struct's field that JSON carries.
//
// Two tags say what its Go type cannot. `values:"a b"` lists what a string may be. `ts:"Type,required"` gives its
// TypeScript type, or says that it is always there in spite of "omitempty", or both.
type field struct {
	*types.Var
	// key is its name in JSON. It is empty for an embedded struct, whose fields stand in its place.
	key      string
	doc      string
	optional bool
	values   []string
	tsType   string
}

// fields returns the fields of a struct type, and nil for any other type.
func (src *source) fields(t types.Type) (fields []field) {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	for k := range structure.NumFields() {
		v, tag := structure.Field(k), reflect.StructTag(structure.Tag(k))
		key, omit, _ := strings.Cut(tag.Get("json"), ",")
		if key == "-" || key == "" && !v.Embedded() {
			continue
		}
		tsType, required := strings.CutSuffix(tag.Get("ts"), ",required")
		f := field{v, key, src.docs[v.Pos()], omit != "" && !required, strings.Fields(tag.Get("values")), tsType}
		if usage := tag.Get("usage"); usage != "" {
			f.doc = strings.TrimSpace(capital(usage) + ".\n" + f.doc)
		}
		fields = append(fields, f)
	}
	return fields
}

// options returns the options of a request: those that say how to read its input, and the others.
func options() (reading, others []option.Option) {
	reading = option.Of(&solvers.Reading{})
	others = slices.DeleteFunc(option.Of(&solvers.Request{}), func(o option.Option) bool {
		return slices.ContainsFunc(reading, func(r option.Option) bool { return r.Name == o.Name })
	})
	return reading, others
}
