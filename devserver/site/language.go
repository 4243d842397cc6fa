package site

import (
	"bytes"
	"encoding/json"
	"errors"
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

// inOneLanguage returns a file of the catalogue with the other language's templates left empty, except
// in the codes that keepsBoth.
func inOneLanguage(path string, kept int, keepsBoth func(code string) bool) ([]byte, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var catalogue map[string][2]string
	if err := json.Unmarshal(source, &catalogue); err != nil {
		return nil, err
	}
	for code, templates := range catalogue {
		if !keepsBoth(code) {
			templates[english+russian-kept] = ""
			catalogue[code] = templates
		}
	}
	return json.Marshal(catalogue)
}

// oneLanguage loads a file of the catalogue that is imported with ?en or ?ru.
var oneLanguage = api.Plugin{Name: "language", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.json$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		kept := slices.Index([]string{english: "?en", russian: "?ru"}, args.Suffix)
		if kept < 0 {
			return api.OnLoadResult{}, nil
		}
		text, err := inOneLanguage(args.Path, kept, func(string) bool { return false })
		// Browsers parse JSON faster than they do the same object in a script.
		return api.OnLoadResult{Contents: new("export default JSON.parse(" + jsString(text) + ")"), Loader: api.LoaderJS}, err
	})
}}

// englishOverlay writes an overlay for "go build" into a folder, and returns its path. It leaves the solvers
// only the Russian that they write themselves, which is the headings of a sheet.
func englishOverlay(root, folder string) (string, error) {
	replace := map[string]string{}
	for _, name := range []string{"messages.json", "answers.json"} {
		path := filepath.Join(root, "internal", "catalogue", name)
		text, err := inOneLanguage(path, english, func(code string) bool { return strings.HasPrefix(code, "sheet.") })
		if err != nil {
			return "", err
		}
		var laidOut bytes.Buffer // as catalogue.Template expects
		replace[path] = filepath.Join(folder, name)
		if err := errors.Join(json.Indent(&laidOut, text, "", "  "), os.WriteFile(replace[path], laidOut.Bytes(), 0o644)); err != nil {
			return "", err
		}
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace}) // any strings can be marshalled
	path := filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o644)
}
