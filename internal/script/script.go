// Package script runs the part of the page's code that writes documents, so that the command line gives the
// same bytes as the page. "make generate" bundles web/hosts/commandline.ts into bundle.min.js.
package script

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"runtime/debug"

	"github.com/dop251/goja"

	"saddle/internal/catalogue"
)

//go:embed bundle.min.js
var bundle string

// Call calls one of the functions of commandline.ts, with the wording in a language: "en", "ru", or "" for English.
// The arguments and the result cross as JSON. Any error is a fault of Saddle's.
func Call[Result any](language, function string, args ...any) (result Result, err error) {
	encoded, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		return result, err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // the interpreter makes much garbage, and keeps little
	call, err := load()
	if err != nil {
		return result, err
	}
	returned, err := call(language, function, string(encoded))
	if err != nil {
		return result, err
	}
	// The engine has run all that was waiting, so the promise is settled.
	promise := returned.Export().(*goja.Promise)
	if promise.State() != goja.PromiseStateFulfilled {
		return result, fmt.Errorf("%s: %v", function, promise.Result())
	}
	err = json.Unmarshal([]byte(promise.Result().String()), &result)
	return result, err
}

// load runs the bundle in a new engine, and returns the function that it exports.
func load() (call func(language, function, args string) (goja.Value, error), err error) {
	engine := goja.New()
	if err := engine.Set("catalogueFile", catalogueFile); err != nil {
		return nil, err
	}
	exported, err := engine.RunString(bundle + ";saddle.call")
	if err != nil {
		return nil, err
	}
	err = engine.ExportTo(exported, &call)
	return call, err
}

func catalogueFile(name string) (string, error) {
	content, err := catalogue.Files.ReadFile(name)
	return string(content), err
}
