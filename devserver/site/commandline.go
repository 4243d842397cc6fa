package site

import (
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// CommandLineScript bundles what the command line runs of the page's code, and returns it with the licences of
// the npm packages in it.
func CommandLineScript(root string) (script, notices string, err error) {
	b := newBundler(root)
	outputs, _ := b.build(api.BuildOptions{
		EntryPoints: []string{"web/hosts/commandline.ts"},
		Bundle:      true, Format: api.FormatIIFE, GlobalName: "saddle", Target: api.ES2022,
		MinifyWhitespace: true, MinifySyntax: true, LegalComments: api.LegalCommentsNone,
		Alias:   map[string]string{"@preact/signals": "@preact/signals-core"}, // the same, without Preact
		Plugins: []api.Plugin{catalogueFromGo},
	})
	notices = b.packageLicences()
	if b.err != nil {
		return "", "", b.err
	}
	return string(outputs[0].Contents), notices, nil
}

// catalogueFromGo leaves the catalogue out of a bundle, which asks Go for it. So new wording needs no new bundle.
var catalogueFromGo = api.Plugin{Name: "catalogue", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `catalogue.\w+\.json$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source := fmt.Sprintf("export default JSON.parse(catalogueFile(%q))", filepath.Base(args.Path))
		return api.OnLoadResult{Contents: &source, Loader: api.LoaderJS}, nil
	})
}}
