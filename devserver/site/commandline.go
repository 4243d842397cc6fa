package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// CommandLineScript bundles what the command line runs of the page's code, and returns it with the licences of
// the npm packages in it.
func CommandLineScript(root string) (script, notices string, err error) {
	root, err = filepath.Abs(root)
	if err != nil {
		return "", "", err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: root, EntryPoints: []string{"web/hosts/commandline.ts"},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "saddle", Target: api.ES2022,
		MinifyWhitespace: true, MinifySyntax: true, LegalComments: api.LegalCommentsNone,
		Alias:   map[string]string{"@preact/signals": "@preact/signals-core"}, // the same, without Preact
		Plugins: []api.Plugin{catalogueFromGo}, PreserveSymlinks: true, Metafile: true,
	})
	if len(result.Errors) > 0 {
		return "", "", errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	var meta metafile
	err = json.Unmarshal([]byte(result.Metafile), &meta)
	b := &bundler{packages: map[string]bool{}}
	b.notePackages(meta)
	for _, folder := range slices.Sorted(maps.Keys(b.packages)) {
		notice, problem := Licence(strings.TrimPrefix(folder, "node_modules/"), filepath.Join(root, folder))
		notices, err = notices+notice, errors.Join(err, problem)
	}
	return string(result.OutputFiles[0].Contents), notices, err
}

// catalogueFromGo leaves the catalogue out of a bundle, which asks Go for it. So new wording needs no new bundle.
var catalogueFromGo = api.Plugin{Name: "catalogue", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `catalogue.\w+\.json$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source := fmt.Sprintf("export default JSON.parse(catalogueFile(%q))", filepath.Base(args.Path))
		return api.OnLoadResult{Contents: &source, Loader: api.LoaderJS}, nil
	})
}}
