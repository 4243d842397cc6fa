package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The places of the languages among a code's templates.
const (
	english = iota
	russian
)

type catalogue map[string][2]string

// inOneLanguage returns a file of the catalogue with the other language's templates left empty, but for the codes that keep both.
func inOneLanguage(path string, kept int, keepsBoth func(code string) bool) (templates catalogue, err error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(source, &templates)
	for code, both := range templates {
		if !keepsBoth(code) {
			both[english+russian-kept] = ""
			templates[code] = both
		}
	}
	return templates, err
}

// trimmedCatalogue writes into a folder an overlay for the go command, and returns its path. In it the catalogue
// lacks the Russian that only the page words: the solvers themselves write nothing in Russian but a sheet's headings.
func trimmedCatalogue(root, folder string) (string, error) {
	replaced := map[string]string{}
	for _, name := range []string{"messages.json", "answers.json"} {
		path, err := filepath.Abs(filepath.Join(root, "internal", "catalogue", name))
		if err != nil {
			return "", err
		}
		templates, err := inOneLanguage(path, english, func(code string) bool { return strings.HasPrefix(code, "sheet.") })
		if err != nil {
			return "", err
		}
		var text []byte
		for _, code := range slices.Sorted(maps.Keys(templates)) {
			text = fmt.Appendf(text, "\n  %q: [%q,%q]", code, templates[code][english], templates[code][russian])
		}
		replaced[path] = filepath.Join(folder, name)
		if err := os.WriteFile(replaced[path], text, 0o600); err != nil {
			return "", err
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replaced})
	path := filepath.Join(folder, "overlay.json")
	return path, errors.Join(err, os.WriteFile(path, overlay, 0o600))
}

// oneLanguage loads a file of the catalogue that is imported with ?en or ?ru.
var oneLanguage = api.Plugin{Name: "language", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.json$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		kept := slices.Index([]string{english: "?en", russian: "?ru"}, args.Suffix)
		if kept < 0 {
			return api.OnLoadResult{}, nil
		}
		templates, err := inOneLanguage(args.Path, kept, func(string) bool { return false })
		text, _ := json.Marshal(templates) // strings always can be
		// Browsers parse JSON faster than they do the same object in a script.
		return api.OnLoadResult{Contents: new("export default JSON.parse(" + jsString(text) + ")"), Loader: api.LoaderJS}, err
	})
}}
