package release

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"saddle/devserver/site"
)

// npmPackage returns the files that npm takes from the repository once it has run the script "prepare".
func npmPackage(root string, manifest []byte) (site.Files, error) {
	manifest, err := withoutBuild(manifest)
	if err != nil {
		return nil, err
	}
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err != nil {
		return nil, err
	}
	library, err := site.Library(root)
	if err != nil {
		return nil, err
	}
	files := site.Files{"package/package.json": manifest, "package/README.md": readme}
	for name, content := range library {
		files["package/lib/"+name] = content
	}
	return files, nil
}

// withoutBuild drops what a built package does not need from its package.json. npm warns of any script left there.
func withoutBuild(manifest []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(manifest, &fields); err != nil {
		return nil, err
	}
	delete(fields, "scripts")
	delete(fields, "devDependencies")
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(fields)
	return out.Bytes(), err
}
