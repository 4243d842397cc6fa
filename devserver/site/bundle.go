package site

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// A bundler runs esbuild. After a failure it does nothing more, and keeps the error.
type bundler struct {
	root     string
	packages map[string]bool // the npm packages that were bundled, by folder
	err      error
}

func newBundler(root string) *bundler {
	root, err := filepath.Abs(root)
	return &bundler{root: root, packages: map[string]bool{}, err: err}
}

// A shape is what kind of script to make.
type shape int

const (
	classic shape = iota // one script that is no module
	module               // one ES module, which keeps the comments that other bundlers read
	chunked              // an ES module, with what it loads on demand in chunks
)

// A bundle is an entry's script and style sheet, and all its files under their hashed names.
type bundle struct {
	js, css         []byte
	jsName, cssName string
	files           Files
	imports         []string // the chunks that the script needs before it can run
}

func (b *bundler) read(name string) (content []byte) {
	if b.err == nil {
		content, b.err = os.ReadFile(filepath.Join(b.root, name))
	}
	return content
}

// build runs esbuild in the project's root, and notes the npm packages that it took in.
func (b *bundler) build(options api.BuildOptions) (outputs []api.OutputFile, meta metafile) {
	if b.err != nil {
		return nil, meta
	}
	options.AbsWorkingDir, options.PreserveSymlinks, options.Metafile = b.root, true, true
	result := api.Build(options)
	if len(result.Errors) > 0 {
		b.err = errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
		return nil, meta
	}
	b.err = json.Unmarshal([]byte(result.Metafile), &meta)
	b.notePackages(meta)
	return result.OutputFiles, meta
}

func (b *bundler) script(entry string, shape shape, define map[string]string, plugins ...api.Plugin) bundle {
	options := api.BuildOptions{
		EntryPoints: []string{entry}, Outdir: "assets", Define: define,
		EntryNames: "start-[hash]", ChunkNames: "[name]-[hash]",
		Bundle: true, Format: api.FormatESModule, Splitting: shape == chunked, Target: api.ES2022,
		MinifyWhitespace: shape != module, MinifyIdentifiers: shape != module, MinifySyntax: true, Charset: api.CharsetUTF8,
		LegalComments: api.LegalCommentsNone, // NOTICES.txt has them in full
		Loader:        map[string]api.Loader{".svg": api.LoaderDataURL},
		Plugins:       append(plugins, b.goSupport(), oneLanguage),
	}
	if shape == classic {
		options.Format = api.FormatIIFE
	}
	outputs, meta := b.build(options)
	out := bundle{files: Files{}}
	for _, file := range outputs {
		name, content := "assets/"+filepath.Base(file.Path), file.Contents
		switch isEntry := strings.HasPrefix(name, "assets/start-"); {
		case isEntry && path.Ext(name) == ".css" && b.err == nil:
			content, b.err = lower(b.root, content)
			name = "assets/" + hashed("start", ".css", content)
			out.css, out.cssName = content, name
		case isEntry:
			out.js, out.jsName, out.imports = content, name, meta.staticImports(name)
		}
		out.files[name] = content
	}
	return out
}

// A metafile is esbuild's account of a build.
type metafile struct {
	Outputs map[string]struct {
		Inputs  map[string]any
		Imports []struct{ Path, Kind string }
	}
}

func (meta metafile) staticImports(output string) (paths []string) {
	for _, imported := range meta.Outputs[output].Imports {
		if imported.Kind == "import-statement" {
			paths = append(paths, imported.Path)
		}
	}
	return paths
}

func (b *bundler) notePackages(meta metafile) {
	for _, output := range meta.Outputs {
		for input := range output.Inputs {
			if at := strings.LastIndex(input, "node_modules/"); at >= 0 {
				depth := strings.Count(input[:at], "/") + 2
				if strings.HasPrefix(input[at:], "node_modules/@") {
					depth++
				}
				b.packages[path.Join(strings.Split(input, "/")[:depth]...)] = true
			}
		}
	}
}

// notices returns the licences of everything that was bundled.
func (b *bundler) notices() []byte {
	if b.err != nil {
		return nil
	}
	var goLicence string
	goLicence, b.err = GoLicence(b.root)
	return []byte("Saddle bundles these works, under their own licences.\n\n" + goLicence + b.packageLicences())
}

// packageLicences returns the licences of the npm packages that were bundled.
func (b *bundler) packageLicences() (text string) {
	for _, folder := range slices.Sorted(maps.Keys(b.packages)) {
		name := folder[strings.LastIndex(folder, "node_modules/")+len("node_modules/"):]
		notice, err := Licence(name, filepath.Join(b.root, folder))
		text += notice
		b.err = errors.Join(b.err, err)
	}
	return text
}
