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
func Append(b []byte, value any) []byte { return write(b, reflect.ValueOf(value)) }

func write(b []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return write(b, v.Elem())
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
				b = append(write(b, v.Index(k)), ',')
			}
			return closeWith(b, ']')
		}
	case reflect.Map:
		b = append(b, '{')
		for entry := v.MapRange(); entry.Next(); {
			b = member(b, entry.Key().String(), entry.Value())
		}
		return closeWith(b, '}')
	case reflect.Struct:
		return closeWith(members(append(b, '{'), v), '}')
	}
	return append(b, "null"...)
}

// members writes a struct's tagged fields, and those of the structs that it embeds.
func members(b []byte, v reflect.Value) []byte {
	for k := range v.NumField() {
		field, value := v.Type().Field(k), v.Field(k)
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		empty := (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.Len() == 0
		switch {
		case field.Anonymous:
			b = members(b, value)
		case name == "", option != "" && value.IsZero(), option == "omitempty" && empty:
		default:
			b = member(b, name, value)
		}
	}
	return b
}

func member(b []byte, name string, v reflect.Value) []byte {
	return append(write(append(quote(b, name), ':'), v), ',')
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
