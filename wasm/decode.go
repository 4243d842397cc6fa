//go:build js && wasm

package main

import (
	"reflect"
	"strings"
	"syscall/js"
)

// longestList bounds a list in a request. A sparse array of any length costs its sender nothing.
const longestList = 1000

// decode copies an object's properties into a struct by its JSON tags.
// It returns the name of a property that has the wrong type, or "".
func decode(object js.Value, target any) string {
	return fields(object, reflect.ValueOf(target).Elem())
}

func fields(object js.Value, target reflect.Value) (wrong string) {
	for k := 0; k < target.NumField() && wrong == ""; k++ {
		field := target.Type().Field(k)
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.Anonymous {
			wrong = fields(object, target.Field(k))
		} else if !set(object.Get(name), target.Field(k)) {
			wrong = name
		}
	}
	return wrong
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
		return fields(value, target) == ""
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
