package main

import (
	"os"
	"testing"
	"time"
)

func TestChangesAreSeenInFoldersThatMove(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("web/old/deep", 0o755); err != nil {
		t.Fatal(err)
	}
	changes, err := watch("web")
	if err != nil {
		t.Fatal(err)
	}
	seen := func(what string, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		select {
		case <-changes:
		case <-time.After(time.Minute): // only so that a failure ends
			t.Fatalf("%s was missed", what)
		}
	}
	seen("a renamed folder", os.Rename("web/old", "web/new"))
	seen("an edit in it", os.WriteFile("web/new/a.ts", nil, 0o644))
	seen("an edit below it", os.WriteFile("web/new/deep/b.ts", nil, 0o644))
	seen("a folder moved out", os.Rename("web/new", "away"))
	seen("a folder moved in", os.Rename("away", "web/back"))
	seen("a root moved away", os.Rename("web", "away"))
	seen("a root moved back", os.Rename("away", "web"))
	seen("an edit after all that", os.WriteFile("web/back/deep/b.ts", []byte("1"), 0o644))
}
