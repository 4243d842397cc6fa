package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A translator turns Go types into TypeScript that describes their JSON. It declares each named type that it meets.
type translator struct {
	src *source
	// names holds what each Go type is called in TypeScript, once it has been met.
	names map[*types.TypeName]string
	// pending holds the types that have been met but not declared.
	pending []*types.TypeName
	errs    []error
}

// expression returns the TypeScript for a type.
func (tr *translator) expression(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return tr.name(t.Obj())
	case *types.Pointer:
		return tr.expression(t.Elem()) + " | null"
	case *types.Slice:
		element := tr.expression(t.Elem())
		if strings.Contains(element, "|") {
			element = "(" + element + ")"
		}
		return element + "[]"
	case *types.Array:
		return "[" + strings.Join(slices.Repeat([]string{tr.expression(t.Elem())}, int(t.Len())), ", ") + "]"
	case *types.Map:
		return "Record<string, " + tr.expression(t.Elem()) + ">"
	case *types.Interface:
		return "unknown"
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return "string"
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		case t.Info()&(types.IsInteger|types.IsFloat) != 0:
			return "number"
		}
	}
	tr.errs = append(tr.errs, fmt.Errorf("%s has no TypeScript form", t))
	return "never"
}

// name returns what a type is called. A problem's own types start with the problem's name.
func (tr *translator) name(object *types.TypeName) string {
	if name, met := tr.names[object]; met {
		return name
	}
	name := object.Name()
	for _, p := range tr.src.problems {
		if p.pkg == object.Pkg() {
			name = capital(p.name) + name
		}
	}
	for other, taken := range tr.names {
		if taken == name {
			tr.errs = append(tr.errs, fmt.Errorf("%s and %s would both be %s", other.Type(), object.Type(), name))
		}
	}
	tr.names[object] = name
	tr.pending = append(tr.pending, object)
	return name
}

// flush returns the declarations of the pending types, and of the new ones that they refer to.
func (tr *translator) flush() (declarations []string) {
	for len(tr.pending) > 0 {
		object := tr.pending[0]
		tr.pending = tr.pending[1:]
		declarations = append(declarations, tr.declaration(object, tr.src.summary(object)))
	}
	return declarations
}

func (tr *translator) declaration(object *types.TypeName, doc string) string {
	name, fields := tr.names[object], tr.src.fields(object.Type())
	if fields != nil {
		// In its own comment, a name that a type shares with a field means the type.
		others := slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f.Name() == object.Name() })
		return comment("", withKeys(doc, others)) + "export interface " + name + tr.members(fields)
	}
	body := tr.constants(object)
	if body == "" {
		body = " " + tr.expression(object.Type().Underlying())
	}
	return comment("", doc) + "export type " + name + " =" + body + ";\n"
}

// members returns what follows an interface's name.
func (tr *translator) members(fields []field) string {
	var bases []string
	body := " {\n"
	for _, f := range fields {
		if f.key == "" {
			bases = append(bases, tr.expression(f.Type()))
			continue
		}
		key := f.key
		if f.optional {
			key += "?"
		}
		body += comment("  ", withKeys(f.doc, fields)) + "  " + key + ": " + tr.fieldType(f) + ";\n"
	}
	if bases != nil {
		body = " extends " + strings.Join(bases, ", ") + body
	}
	return body + "}\n"
}

func (tr *translator) fieldType(f field) string {
	pointer, isPointer := f.Type().(*types.Pointer)
	switch {
	case f.tsType != "":
		return strings.ReplaceAll(f.tsType, "'", `"`)
	case len(f.values) > 0:
		return quoted(f.values, " | ")
	case isPointer && f.optional: // a nil one is left out, and so is never null
		return tr.expression(pointer.Elem())
	}
	return tr.expression(f.Type())
}

// constants returns the union of a type's string constants, one to a line, or "" if it has none.
func (tr *translator) constants(object *types.TypeName) (union string) {
	for _, c := range declared[*types.Const](tr.src, object.Pkg()) {
		if c.Type() == object.Type() && c.Val().Kind() == constant.String {
			value := c.Val().ExactString()
			union += "\n" + comment("  ", strings.ReplaceAll(tr.src.summary(c), c.Name(), value)) + "  | " + value
		}
	}
	return union
}

var capitalised = regexp.MustCompile(`\b[A-Z]\w*`)

// withKeys returns a comment with the Go names of fields replaced by their keys.
func withKeys(doc string, fields []field) string {
	return capitalised.ReplaceAllStringFunc(doc, func(word string) string {
		k := slices.IndexFunc(fields, func(f field) bool { return f.Name() == word && f.key != "" })
		if k < 0 {
			return word
		}
		return "`" + fields[k].key + "`"
	})
}

func comment(indent, doc string) string {
	switch {
	case doc == "":
		return ""
	case !strings.Contains(doc, "\n"):
		return indent + "/** " + doc + " */\n"
	}
	return indent + "/**" + strings.ReplaceAll("\n"+doc, "\n", "\n"+indent+" * ") + "\n" + indent + " */\n"
}

func quoted(values []string, separator string) string {
	literals := make([]string, len(values))
	for k, value := range values {
		literals[k] = strconv.Quote(value)
	}
	return strings.Join(literals, separator)
}
