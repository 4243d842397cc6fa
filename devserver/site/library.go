package site

import "strconv"

// Library builds the folder "lib" of the npm package. It needs no npm package itself.
func Library(root string) (Files, error) {
	b := newBundler(root)
	wasm, worker := b.engine()
	files := b.library("saddle.wasm", wasm.whole, worker)
	return files, b.err
}

// solvers is their WebAssembly: whole, and as the two parts that the hosted page loads.
type solvers struct{ whole, first, rest []byte }

// engine returns the solvers, and the script of the worker that runs them.
func (b *bundler) engine() (wasm solvers, worker []byte) {
	if b.err == nil {
		wasm, b.err = compileWasm(b.root)
	}
	return wasm, b.script("web/engine/worker.ts", classic, nil).js
}

// library returns saddle.js with its types, its WebAssembly at a path, and the licences of all that is bundled so far.
func (b *bundler) library(wasmPath string, wasm, worker []byte) Files {
	script := b.script("web/hosts/library.ts", module, map[string]string{
		"WASM_PATH": strconv.Quote("./" + wasmPath), "WASM_BYTES": strconv.Itoa(len(wasm)), "WORKER_SOURCE": jsString(worker),
	})
	return Files{"saddle.js": script.js, "saddle.d.ts": b.read("web/engine/saddle.d.ts"), wasmPath: wasm, "NOTICES.txt": b.notices()}
}
