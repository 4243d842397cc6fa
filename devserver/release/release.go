// Package release packages Saddle: the site, the npm package, and the command line for each platform.
// The same source and Go version give the same bytes, with or without git.
package release

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"saddle/devserver/site"
)

var platforms = [][2]string{
	{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"},
}

// Build returns the release's files, with their checksums.
func Build(root string) (site.Files, error) {
	var project struct{ Version string }
	manifest, err := os.ReadFile(filepath.Join(root, "package.json"))
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(manifest, &project); err != nil {
		return nil, err
	}
	pages, err := site.Build(root)
	if err != nil {
		return nil, err
	}
	module, err := npmPackage(root, manifest)
	if err != nil {
		return nil, err
	}
	stem := "saddle-" + project.Version
	archives := map[string]site.Files{stem + "-site.zip": pages, stem + ".tgz": module}
	for _, platform := range platforms {
		name := stem + "-" + platform[0] + "-" + platform[1] + ".tar.gz"
		if platform[0] == "windows" {
			name = strings.Replace(name, ".tar.gz", ".zip", 1)
		}
		archives[name], err = commandLine(root, platform[0], platform[1])
		if err != nil {
			return nil, err
		}
	}

	files, sums := site.Files{}, []byte(nil)
	for _, name := range slices.Sorted(maps.Keys(archives)) {
		pack := tarball
		if path.Ext(name) == ".zip" {
			pack = zipFile
		}
		files[name], err = pack(archives[name])
		if err != nil {
			return nil, err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	files["SHA256SUMS"] = sums
	return files, nil
}

// commandLine returns the program for one platform, with the licences of what is in it.
func commandLine(root, goos, goarch string) (site.Files, error) {
	program, err := site.Compile(root, "./cmd/saddle", goos, goarch)
	if err != nil {
		return nil, err
	}
	notices, err := commandLineNotices(root, goos, goarch)
	if err != nil {
		return nil, err
	}
	name := executable
	if goos == "windows" {
		name += ".exe"
	}
	return site.Files{name: program, "NOTICES.txt": []byte(notices)}, nil
}
