package main

import (
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the files must be left alone before a build, since an editor saves in several steps.
const settle = 80 * time.Millisecond

var sources = []string{".go", ".ts", ".tsx", ".js", ".css", ".html", ".json", ".svg"}

// watch returns a channel that is ready when a source file or a folder has changed under the roots,
// which are in the current folder. A change during a build makes it ready again.
func watch(roots ...string) (<-chan struct{}, error) {
	current, err := newTree(roots)
	if err != nil {
		return nil, err
	}
	changes := make(chan struct{}, 1)
	go func() {
		for {
			current.awaitChange()
			// A watch does not follow a folder that is moved, so they are all made anew.
			if next, err := newTree(roots); err != nil {
				log.Println(err)
			} else {
				current.watcher.Close()
				current = next
			}
			select {
			case changes <- struct{}{}:
			default:
			}
		}
	}()
	return changes, nil
}

// A tree watches the folders that were under some roots when it was made.
type tree struct {
	watcher        *fsnotify.Watcher
	roots, folders []string
}

func newTree(roots []string) (t tree, err error) {
	t.roots = roots
	t.watcher, err = fsnotify.NewWatcher()
	if err != nil {
		return tree{}, err
	}
	add := func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			t.folders, err = append(t.folders, path), t.watcher.Add(path)
		}
		if os.IsNotExist(err) { // its parent's watch will tell if it comes back
			return nil
		}
		return err
	}
	err = t.watcher.Add(".")
	for k := 0; k < len(roots) && err == nil; k++ {
		err = filepath.WalkDir(roots[k], add)
	}
	if err != nil {
		t.watcher.Close()
	}
	return t, err
}

// awaitChange returns once something has changed that a build may need, and the files have settled.
func (t tree) awaitChange() {
	var quiet <-chan time.Time
	for {
		select {
		case event := <-t.watcher.Events:
			if event.Op != fsnotify.Chmod && t.matters(filepath.Clean(event.Name)) {
				quiet = time.After(settle)
			}
		case err := <-t.watcher.Errors:
			log.Println(err)
			quiet = time.After(settle) // events may have been lost
		case <-quiet:
			return
		}
	}
}

// matters reports whether a path is, or was, a folder or a source file under the roots.
func (t tree) matters(path string) bool {
	if filepath.Dir(path) == "." {
		return slices.Contains(t.roots, path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() || slices.Contains(t.folders, path) {
		return true
	}
	return slices.Contains(sources, filepath.Ext(path)) && !strings.HasSuffix(path, "_test.go")
}
