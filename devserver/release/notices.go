package release

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"saddle/devserver/site"
)

// works makes "go list" write the name and the folder of each package from outside, and of its module.
const works = `{{if and .Module (not .Module.Main)}}module {{.Module.Path}} {{.Module.Dir}}
{{if ne .Dir .Module.Dir}}package {{.ImportPath}} {{.Dir}}{{end}}{{end}}`

// commandLineNotices returns the licences of Go, and of the Go modules and npm packages in the program.
// Each module must have one. A package has its own only if its code came from elsewhere.
func commandLineNotices(root, goos, goarch string) (string, error) {
	notices, err := site.GoLicence(root)
	if err != nil {
		return "", err
	}
	listed, err := site.Go(root, []string{"GOOS=" + goos, "GOARCH=" + goarch}, "list", "-deps", "-f", works, "./cmd/saddle")
	if err != nil {
		return "", err
	}
	lines := strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' })
	for _, line := range slices.Compact(slices.Sorted(lines)) {
		kind, work, _ := strings.Cut(line, " ")
		name, folder, _ := strings.Cut(work, " ")
		notice, err := site.Licence(name, folder)
		if err != nil && kind == "module" {
			return "", err
		}
		notices += notice
	}
	bundled, err := os.ReadFile(filepath.Join(root, "internal", "script", "NOTICES.txt"))
	return notices + string(bundled), err
}
