package site

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// oneSharedChunk makes whatever is loaded on demand import the page too. esbuild would otherwise cut the page
// into a file for each set of those that share some of it.
func oneSharedChunk(page string) api.Plugin {
	return api.Plugin{Name: "shared", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind != api.ResolveJSDynamicImport {
				return api.OnResolveResult{}, nil
			}
			path, err := filepath.Rel(build.InitialOptions.AbsWorkingDir, filepath.Join(args.ResolveDir, args.Path))
			return api.OnResolveResult{Path: filepath.ToSlash(path), Namespace: "later"}, err
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "later"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source := fmt.Sprintf("import %q; export * from %q", "./"+page, "./"+args.Path)
			return api.OnLoadResult{Contents: &source, ResolveDir: build.InitialOptions.AbsWorkingDir}, nil
		})
	}}
}

// goSupport provides "go:wasm_exec", which must come from the same Go as the compiler.
func (b *bundler) goSupport() api.Plugin {
	return api.Plugin{Name: "go", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^go:wasm_exec$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: "wasm_exec.js", Namespace: "go"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "go"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			goroot, err := Go(b.root, nil, "env", "GOROOT")
			if err != nil {
				return api.OnLoadResult{}, err
			}
			source, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", args.Path))
			return api.OnLoadResult{Contents: new(string(source))}, err
		})
	}}
}
