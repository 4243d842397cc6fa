package main

import (
	"io/fs"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the files must be left alone before a build, since an editor saves in several steps.
const settle = 80 * time.Millisecond

var sources = []string{".go", ".ts", ".tsx", ".js", ".css", ".html", ".json", ".svg"}

// watch returns a channel that is ready when a source file under the folders has changed.
// A change during a build makes it ready again.
func watch(folders ...string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	add := func(root string) error {
		return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			return watcher.Add(path)
		})
	}
	for _, folder := range folders {
		if err := add(folder); err != nil {
			return nil, err
		}
	}
	changes, quiet := make(chan struct{}, 1), (<-chan time.Time)(nil)
	go func() {
		for {
			select {
			case event := <-watcher.Events:
				if event.Has(fsnotify.Create) {
					_ = add(event.Name) // it may be gone again already
				}
				if event.Op != fsnotify.Chmod && slices.Contains(sources, filepath.Ext(event.Name)) && !strings.HasSuffix(event.Name, "_test.go") {
					quiet = time.After(settle)
				}
			case err := <-watcher.Errors:
				log.Println(err)
			case <-quiet:
				select {
				case changes <- struct{}{}:
				default:
				}
			}
		}
	}()
	return changes, nil
}
