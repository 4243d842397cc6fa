//go:build js && wasm

// Command wasm hands the solvers to JavaScript. web/engine/worker.ts is its only caller.
package main

import (
	"encoding/json"
	"runtime"
	"syscall/js"
	"unsafe"

	"saddle/solvers"
)

func main() {
	js.Global().Call("saddleReady", js.ValueOf(map[string]any{
		"solve":    export(solve),
		"generate": export(generate),
		"collect":  js.FuncOf(func(js.Value, []js.Value) any { runtime.GC(); return nil }),
	}))
	select {}
}

// export wraps a function of a JSON request, the input as UTF-8 and a progress callback, which returns JSON.
func export(call func(request []byte, input string, progress solvers.Progress) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		input := make([]byte, args[1].Length())
		js.CopyBytesToGo(input, args[1])
		progress := func(phase string, done float64) { args[2].Invoke(phase, done) }
		// Nothing writes to the bytes again, so they can be the string's own.
		text, err := json.Marshal(call([]byte(args[0].String()), unsafe.String(unsafe.SliceData(input), len(input)), progress))
		if err != nil {
			return js.Undefined() // which the worker reports as a crash
		}
		return string(text)
	})
}

func solve(request []byte, input string, progress solvers.Progress) any {
	var req solvers.Request
	if err := json.Unmarshal(request, &req); err != nil {
		return solvers.Response{Error: solvers.Malformed(err)}
	}
	req.Input = input
	return solvers.Solve(req, progress)
}

func generate(request []byte, _ string, _ solvers.Progress) any {
	var req struct {
		Problem, Family string
		Size            int
		Seed            uint64 `json:",string"`
	}
	if err := json.Unmarshal(request, &req); err != nil {
		return solvers.Response{Error: solvers.Malformed(err)}
	}
	contest, err := solvers.ContestOf(req.Problem)
	test := ""
	if err == nil {
		test, err = contest.Generate(req.Family, req.Size, req.Seed)
	}
	if err != nil {
		return map[string]any{"error": err}
	}
	return map[string]any{"input": test, "families": contest.Families()}
}
