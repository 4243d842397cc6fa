//go:build js && wasm

package main

import (
	"reflect"
	"slices"
	"strings"
	"syscall/js"

	"saddle/solvers"
)

// longestList bounds a list in a request. A sparse array of any length costs its sender nothing.
const longestList = 5000

// decode copies an object's properties into a struct by its JSON tags.
// It refuses a property that the struct lacks, unless that is undefined, and one that has the wrong type.
func decode(object js.Value, target any) *solvers.Error {
	names, fields := fieldsOf(reflect.ValueOf(target).Elem())
	keys := js.Global().Get("Object").Call("keys", object)
	for k := range keys.Length() {
		name := keys.Index(k).String()
		switch at, value := slices.Index(names, name), object.Get(name); {
		case value.IsUndefined():
		case at < 0:
			return solvers.UnknownField(name, names)
		case !set(value, fields[at]):
			return solvers.Malformed(name)
		}
	}
	return nil
}

// fieldsOf returns the fields of a struct and of those that it embeds, with their names in JSON.
func fieldsOf(target reflect.Value) (names []string, fields []reflect.Value) {
	for _, field := range reflect.VisibleFields(target.Type()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			names, fields = append(names, name), append(fields, target.FieldByIndex(field.Index))
		}
	}
	return names, fields
}

// set reports whether a value is absent or fits its target.
func set(value js.Value, target reflect.Value) bool {
	switch kind, has := target.Kind(), typeOf(value); {
	case has == js.TypeUndefined || has == js.TypeNull:
	case kind == reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return set(value, target.Elem())
	case kind == reflect.String && has == js.TypeString:
		target.SetString(value.String())
	case kind == reflect.Bool && has == js.TypeBoolean:
		target.SetBool(value.Bool())
	case kind == reflect.Struct && has == js.TypeObject:
		return decode(value, target.Addr().Interface()) == nil
	case kind == reflect.Int && has == js.TypeNumber && value.Float() == float64(value.Int()):
		target.SetInt(int64(value.Int()))
	case kind == reflect.Float64 && has == js.TypeNumber:
		target.SetFloat(value.Float())
	case (kind == reflect.Slice || kind == reflect.Array) && js.Global().Get("Array").Call("isArray", value).Bool():
		if kind == reflect.Slice && value.Length() <= longestList {
			target.Set(reflect.MakeSlice(target.Type(), value.Length(), value.Length()))
		}
		fits := value.Length() == target.Len()
		for k := 0; fits && k < target.Len(); k++ {
			fits = set(value.Index(k), target.Index(k))
		}
		return fits
	default:
		return false
	}
	return true
}

// typeOf is Value.Type, which panics on a BigInt. That gets the type of a symbol, which no field takes either.
func typeOf(value js.Value) (has js.Type) {
	defer func() {
		if recover() != nil {
			has = js.TypeSymbol
		}
	}()
	return value.Type()
}
