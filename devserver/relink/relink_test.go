package relink

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// graphs returns the source of functions that walk random graphs of gotos, some with calls and pointers, and hash their paths.
func graphs(count int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var b strings.Builder
	b.WriteString("package main\nvar graphs = []func(uint32) uint32{\n")
	for range count {
		size, calls := 2+random.IntN(14), random.IntN(3)
		b.WriteString("func(x uint32) uint32 { fuel, p := 200, boxed(x)\n")
		for k := range size {
			near := min(size-1, max(0, k-3+random.IntN(6)))
			fmt.Fprintf(&b, "l%d: x = x*%d + %d; if fuel--; fuel < 0 { return x }\n", k, random.Uint32()|1, k)
			if random.IntN(size) < calls {
				b.WriteString([]string{"x = pause(x)\n", "p = boxed(x)\n", "x = pause(x) + *p\n"}[random.IntN(3)])
			}
			fmt.Fprintf(&b, "if x>>29 < 3 { goto l%d }; if x>>8 == 0 { goto l%d }\n", near, k)
		}
		b.WriteString("return x + *p },\n")
	}
	return b.String() + "}\n"
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"GOOS=js", "GOARCH=wasm", "PATH=" + os.Getenv("PATH")}
	if program == "go" {
		cmd.Env = append(os.Environ(), cmd.Env...)
	} else { // a Go program in Node has room for only a short environment
		cmd.Env = append(cmd.Env, "GODEBUG=clobberfree=1", "GOGC=5")
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return strings.TrimSpace(string(out))
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestARewrittenProgramDoesTheSame(t *testing.T) {
	const count = 300
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(folder, "graphs.go"), []byte(graphs(count)))
	wasm := filepath.Join(folder, "main.wasm")
	run(t, "go", "build", "-C", folder, "-ldflags=-s -w", "-o", wasm, "runtime.go", "symbols.go", "graphs.go")
	launcher := filepath.Join(run(t, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	want := run(t, "node", launcher, wasm)

	before, err := os.ReadFile(wasm)
	if err != nil {
		t.Fatal(err)
	}
	module, err := Rewrite(before)
	if err != nil {
		t.Fatal(err)
	}
	after := module.Whole()
	write(t, wasm, after)
	if got := run(t, "node", launcher, wasm); got != want || strings.Count(got, "\n") < count {
		t.Errorf("the program printed\n%s\nand not\n%s", got, want)
	}
	if !strings.Contains(want, "value method main.pair[...].size called using nil") {
		t.Errorf("no call went through a method's wrapper:\n%s", want)
	}

	// The graphs, which switch goroutines and grow the stack, are split off. Without them the program must trap.
	first, rest := module.Split(func(file string) bool { return strings.HasSuffix(file, "graphs.go") })
	write(t, wasm+".first", first)
	write(t, wasm+".rest", rest)
	support := filepath.Join(filepath.Dir(launcher), "wasm_exec.js")
	if got := run(t, "node", "testdata/split.cjs", support, wasm+".first", wasm+".rest"); got != want {
		t.Errorf("in two parts, the program printed\n%s\nand not\n%s", got, want)
	}
	if got := run(t, "node", "testdata/split.cjs", support, wasm+".first"); !strings.HasSuffix(got, "RuntimeError") {
		t.Errorf("without its rest, the program printed\n%s", got)
	}

	// The one difference: a function still has its name, but no file and no line.
	if got := run(t, "node", launcher, wasm, "place"); !strings.HasPrefix(got, "? 0 true\n") || !strings.Contains(got, "main.main()\n\t?:0") {
		t.Errorf("the program gave its place as\n%s", got)
	}

	// The passes leave alone what they do not recognise, so see that they recognised this Go's output.
	if file := []byte("graphs.go"); !bytes.Contains(before, file) || bytes.Contains(after, file) {
		t.Error("the names of the files were not stripped")
	}
	if jump := []byte{opLocalSet, 0, opBr}; bytes.Count(after, jump) > bytes.Count(before, jump)/4 {
		t.Errorf("%d of %d jumps are still dispatched", bytes.Count(after, jump), bytes.Count(before, jump))
	}
}

func TestATruncatedModuleIsRefused(t *testing.T) {
	if _, err := Rewrite([]byte("\x00asm\x01\x00\x00\x00\x0A\x09\x01")); err == nil {
		t.Error("no error")
	}
}
