package rules

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// verifierLines is how much a person must read to trust a problem's answers.
const verifierLines = 700

func TestAVerifierIsShortWithAllThatItImports(t *testing.T) {
	problems, _ := filepath.Glob(root + "/solvers/*/internal/proof")
	cases, _ := filepath.Glob(root + "/solvers/*/internal/proof/*/verify.go")
	if len(problems) == 0 || len(cases) == 0 {
		t.Fatal("no verifier was found")
	}
	for _, file := range cases {
		problems = append(problems, filepath.Dir(file))
	}
	for _, problem := range problems {
		lines := 0
		for _, path := range sourcesOf(t, problem) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			lines += bytes.Count(source, []byte("\n"))
		}
		t.Logf("%s: %d lines", problem, lines)
		if lines == 0 || lines > verifierLines {
			t.Errorf("the verifier of %s has %d lines, and may have %d", problem, lines, verifierLines)
		}
	}
}

// sourcesOf lists the files, apart from tests, of a package and of all that it imports from outside the standard library.
func sourcesOf(t *testing.T, folder string) []string {
	t.Helper()
	const files = `{{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	out, err := exec.Command("go", "list", "-deps", "-f", files, folder).Output()
	if err != nil {
		t.Fatalf("%s cannot be listed: %v", folder, err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
}
