// Package site builds the static site. The dev server and "make build" share it.
package site

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Files holds a site's files by their paths, which use slashes.
type Files map[string][]byte

// Build builds the project at root: index.html with its assets, saddle.html, and saddle.js with its types.
func Build(root string) (Files, error) {
	b := newBundler(root)
	// esbuild does not discover workers, so they are built first and handed to the rest.
	wasm, worker := b.engine()
	workbook := b.script("web/files/workbook/worker.ts", classic, nil).js
	workbookName := hashed("workbook", ".js", workbook)
	firstName, restName := hashed("first", ".wasm", wasm.first), hashed("rest", ".wasm", wasm.rest)
	workerName := hashed("worker", ".js", worker)
	define := func(folder string, size int) map[string]string {
		return map[string]string{
			"WASM_PATH": strconv.Quote(folder + firstName), "REST_PATH": strconv.Quote(folder + restName), "WASM_BYTES": strconv.Itoa(size),
			"WORKER_PATH": strconv.Quote(folder + workerName), "WORKER_SOURCE": jsString(worker),
			"WORKBOOK_WORKER_PATH": strconv.Quote(folder + workbookName), "WORKBOOK_WORKER_SOURCE": jsString(workbook),
		}
	}
	early := b.script("web/hosts/early.ts", classic, define("./assets/", len(wasm.first))).js
	hosted := b.script("web/hosts/site.ts", chunked, define("./assets/", len(wasm.first)), oneSharedChunk("web/app.js"))
	single := b.script("web/hosts/single.ts", classic, define("", len(wasm.whole)))
	template, icon, notices := b.read("web/index.html"), b.read("web/icon.svg"), b.notices()
	library := b.library("assets/"+hashed("saddle", ".wasm", wasm.whole), wasm.whole, worker)
	if b.err != nil {
		return nil, b.err
	}

	files := Files{
		"assets/" + firstName: wasm.first, "assets/" + restName: wasm.rest,
		"assets/" + workerName: worker, "assets/" + workbookName: workbook,
		"index.html":  hostedPage(template, hosted, early, hashed("icon", ".svg", icon)),
		"saddle.html": singlePage(template, single, wasm.whole, icon, notices),

		"assets/" + hashed("icon", ".svg", icon): icon,
	}
	maps.Copy(files, hosted.files)
	maps.Copy(files, library)
	return files, nil
}

// jsString returns a script as a JavaScript string.
func jsString(script []byte) string {
	quoted, _ := json.Marshal(string(script)) // any string can be marshalled
	return string(quoted)
}

// hashed returns a file name that changes with the content.
func hashed(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	return stem + "-" + base32.StdEncoding.EncodeToString(sum[:])[:8] + extension
}

// Write replaces a folder with the files.
func (files Files) Write(folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// icuPorts hold code and data from ICU, whose notice is not in their own licence files.
var icuPorts = []string{"chardet", "github.com/gogs/chardet"}

//go:embed icu-licence.txt
var icuLicence string

// Licence returns the notice of a bundled work, from the licence files in its folder.
func Licence(name, folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if upper := strings.ToUpper(entry.Name()); strings.HasPrefix(upper, "LICEN") || strings.HasPrefix(upper, "COPYING") {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if slices.Contains(icuPorts, name) {
				text = append(text, "\n"+icuLicence...)
			}
			return fmt.Sprintf("==== %s ====\n\n%s\n\n", name, strings.TrimSpace(string(text))), err
		}
	}
	return "", fmt.Errorf("%s has no licence file in %s", name, folder)
}
