package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"saddle/devserver/relink"
)

// inlined lists the packages whose inner loops need inlining. It is off everywhere else,
// which makes the download smaller.
var inlined = []string{
	"runtime", "internal/...", "math/big", "math/bits", "saddle/solvers/internal/input/syntax/scan",
	"saddle/solvers/internal/plain", "saddle/solvers/internal/exact", "saddle/solvers/internal/fast", "saddle/solvers/internal/proofkit/...",
	"saddle/solvers/.../internal/proof/...", "saddle/solvers/center/internal/solver", "saddle/solvers/assignment/internal/solver/jv",
	"saddle/solvers/game/internal/solver/dixon", "saddle/solvers/game/internal/solver/tableau",
	"saddle/solvers/transport/internal/solver", "saddle/solvers/internal/polytope", "saddle/solvers/internal/input/packed",
}

// canWait matches the sources that most first answers do not need. The page fetches their code when it is first used.
var canWait = regexp.MustCompile(`^saddle/solvers/(` + strings.Join([]string{
	// What is asked for after an answer.
	`internal/(answer|exercise|input/edit|input/view)/`,
	`.*/(check|rubric|exercises?|\w*steps|tableaux|firstplan|fictitious|inverse|unique|ranking|formula|recheck)\.go$`,
	`internal/pipeline/judge\.go$|(assignment|game)/internal/solver/(nextbest|another)\.go$`,
	`(assignment|transport)/internal/explain/(whatif|tableau|cycle|reason)\.go$`,
	// The rarer problems and cases.
	`(bimatrix/internal|internal/polytope)/`,
	`transport/internal/(proof/rules/|solver/(ascent|search|cases|marginal|scaling|crash|exactprices)\.go$|explain/clash\.go$)`,
	`game/internal/solver/tableau/limbs\.go$|assignment/internal/solver/(auction/|tighten\.go$)`,
	`internal/input/(packed/(cells|float)|syntax/(nfg|latex|tsplib|brackets|code|calls|tokens))\.go$`,
}, "|") + `)`)

func compileWasm(root string) (solvers, error) {
	flags := []string{"-tags=math_big_pure_go", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	folder, err := os.MkdirTemp("", "saddle")
	if err != nil {
		return solvers{}, err
	}
	defer os.RemoveAll(folder)
	overlay, err := trimmedCatalogue(root, folder)
	if err != nil {
		return solvers{}, err
	}
	flags = append(flags, "-overlay="+overlay)
	wasm, err := Compile(root, "./wasm", "js", "wasm", flags...)
	if err != nil {
		return solvers{}, err
	}
	module, err := relink.Rewrite(wasm)
	if err != nil {
		return solvers{}, err
	}
	first, rest := module.Split(canWait.MatchString)
	return solvers{module.Whole(), first, rest}, nil
}

// Compile builds a Go program for a platform. The same source and Go version give the same bytes.
func Compile(root, program, goos, goarch string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "saddle")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	out := filepath.Join(folder, "program")
	args := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}, flags, []string{program})
	if _, err := Go(root, []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}, args...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// Go runs the go command in a folder with more environment, and returns what it prints.
func Go(root string, env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}

// GoLicence returns the notice of Go's runtime and standard library.
func GoLicence(root string) (string, error) {
	goroot, err := Go(root, nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	if notice, err := Licence("Go", goroot); err == nil {
		return notice, nil
	}
	// Some distributions keep Go's licence elsewhere. The x/ modules carry the same text.
	folder, err := Go(root, nil, "list", "-m", "-f", "{{.Dir}}", "golang.org/x/sys")
	if err != nil {
		return "", err
	}
	return Licence("Go", folder)
}
