// Package slimjson writes the JSON that encoding/json would for Saddle's responses. It exists because
// encoding/json would take a tenth of the page's download budget. Its test compares the two.
package slimjson

import (
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Append appends a value made of structs, maps with string keys, slices, arrays, pointers, strings,
// signed integers, floats and booleans. A map's keys come in no particular order.
func Append(b []byte, value any) []byte { return encoder{}.write(b, reflect.ValueOf(value)) }

// An encoder remembers the fields of the types that it has met.
type encoder map[reflect.Type][]field

type field struct {
	name, option string
	embedded     bool
}

func (e encoder) write(b []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return e.write(b, v.Elem())
	case reflect.String:
		return quote(b, v.String())
	case reflect.Bool:
		return strconv.AppendBool(b, v.Bool())
	case reflect.Int, reflect.Int32, reflect.Int64:
		return strconv.AppendInt(b, v.Int(), 10)
	case reflect.Float64:
		if x := v.Float(); !math.IsNaN(x) && !math.IsInf(x, 0) {
			return strconv.AppendFloat(b, x, 'g', -1, 64)
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Array || !v.IsNil() {
			b = append(b, '[')
			for k := range v.Len() {
				b = append(e.write(b, v.Index(k)), ',')
			}
			return closeWith(b, ']')
		}
	case reflect.Map:
		b = append(b, '{')
		for entry := v.MapRange(); entry.Next(); {
			b = e.member(b, entry.Key().String(), entry.Value())
		}
		return closeWith(b, '}')
	case reflect.Struct:
		return closeWith(e.members(append(b, '{'), v), '}')
	}
	return append(b, "null"...)
}

// members writes a struct's tagged fields, and those of the structs that it embeds.
func (e encoder) members(b []byte, v reflect.Value) []byte {
	for k, field := range e.fields(v.Type()) {
		value := v.Field(k)
		if field.embedded {
			b = e.members(b, value)
		} else if !field.isOmitted(value) {
			b = e.member(b, field.name, value)
		}
	}
	return b
}

// isOmitted reports whether a field's tag leaves it out when it has some value.
func (f field) isOmitted(value reflect.Value) bool {
	if f.name == "" || f.name == "-" {
		return true
	}
	isEmpty := (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.Len() == 0
	return f.option != "" && value.IsZero() || f.option == "omitempty" && isEmpty
}

func (e encoder) fields(t reflect.Type) []field {
	fields, known := e[t]
	for k := 0; !known && k < t.NumField(); k++ {
		name, option, _ := strings.Cut(t.Field(k).Tag.Get("json"), ",")
		fields = append(fields, field{name, option, t.Field(k).Anonymous})
		e[t] = fields
	}
	return fields
}

func (e encoder) member(b []byte, name string, v reflect.Value) []byte {
	return append(e.write(append(quote(b, name), ':'), v), ',')
}

func closeWith(b []byte, bracket byte) []byte {
	if b[len(b)-1] == ',' {
		b = b[:len(b)-1]
	}
	return append(b, bracket)
}

func quote(b []byte, text string) []byte {
	const hex = "0123456789abcdef"
	b = append(b, '"')
	plain := 0
	for k := range len(text) {
		if c := text[k]; c < ' ' || c == '"' || c == '\\' {
			b, plain = append(append(b, text[plain:k]...), '\\', 'u', '0', '0', hex[c>>4], hex[c&15]), k+1
		}
	}
	return append(append(b, text[plain:]...), '"')
}
