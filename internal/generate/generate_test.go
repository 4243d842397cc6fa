package main

import (
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"saddle/solvers"
)

const root = "../.."

func TestGeneratedFilesAreFresh(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(root, name))
		if err != nil || string(got) != want {
			t.Errorf(`%s is stale: run "make generate"`, name)
		}
	}
}

// A proof and an extra are returned as "any", so only running the solvers shows that their types are the named ones.
func TestProofsAndExtrasHaveTheirDeclaredTypes(t *testing.T) {
	src, err := load(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range src.problems {
		req := solvers.Request{Problem: p.name, Input: "7 -2\n-1 3\n"}
		if solvers.Solve(req, nil).Error != nil {
			req.Input = "(7, 1) (2, 0)\n(1, 0) (3, 4)\n"
		}
		for _, e := range p.extras {
			req.Want = append(req.Want, e.name)
		}
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			t.Fatalf("%s: %v", p.name, res.Error)
		}
		checkType(t, res.Proof, p.proof)
		for _, e := range p.extras {
			checkType(t, res.Extras[e.name], e.typ)
		}

		declared := strings.Join(slices.Sorted(slices.Values(req.Want)), ", ")
		req.Want = []string{"no such extra"}
		offered := solvers.Solve(req, nil).Error.Args["choices"]
		if offered != declared {
			t.Errorf("%s has the extras %s, but the generator found %s", p.name, offered, declared)
		}
	}
}

func checkType(t *testing.T, value any, declared types.Type) {
	t.Helper()
	actual := reflect.Indirect(reflect.ValueOf(value)).Type()
	got, want := actual.PkgPath()+"."+actual.Name(), types.Unalias(declared).String()
	if got != want {
		t.Errorf("got a %s, want a %s", got, want)
	}
}
