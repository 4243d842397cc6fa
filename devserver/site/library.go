package site

import "strconv"

// Library builds the folder "lib" of the npm package. It needs no npm package itself.
func Library(root string) (Files, error) {
	b := newBundler(root)
	wasm, worker := b.engine()
	files := b.library("saddle.wasm", wasm, worker)
	return files, b.err
}

// engine returns the solvers' WebAssembly, and the script of the worker that runs it.
func (b *bundler) engine() (wasm, worker []byte) {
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
