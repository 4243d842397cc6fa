package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"saddle/solvers"
)

const apiPath = "saddle/solvers/internal/api"

// A source is the solvers' packages, type-checked and with their comments.
type source struct {
	files    *token.FileSet
	api      *types.Package
	problems []problem
	// docs holds each doc comment by the position of the name that it describes.
	docs map[token.Pos]string
}

// A problem is what one problem's package explain declares.
type problem struct {
	name   string
	pkg    *types.Package
	proof  types.Type
	extras []extra
}

// An extra is a key of a pipeline's Extras, and the type that is named after it.
type extra struct {
	name string
	typ  types.Type
}

func load(root string) (*source, error) {
	config := &packages.Config{Dir: root, Fset: token.NewFileSet(), Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes}
	loaded, err := packages.Load(config, "saddle/solvers/...")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the solvers do not compile")
	}
	src := &source{files: config.Fset, docs: map[token.Pos]string{}}
	byPath := map[string]*packages.Package{}
	for _, pkg := range loaded {
		byPath[pkg.PkgPath] = pkg
		for _, file := range pkg.Syntax {
			ast.Inspect(file, src.collectDocs)
		}
	}
	src.api = byPath[apiPath].Types
	for _, name := range solvers.Problems() {
		p, err := readProblem(name, byPath["saddle/solvers/"+name+"/internal/explain"])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		src.problems = append(src.problems, p)
	}
	return src, nil
}

func (src *source) collectDocs(node ast.Node) bool {
	keep := func(doc *ast.CommentGroup, names ...*ast.Ident) {
		for _, name := range names {
			src.docs[name.Pos()] = cmp.Or(strings.TrimSpace(doc.Text()), src.docs[name.Pos()])
		}
	}
	switch node := node.(type) {
	case *ast.GenDecl:
		if node.Tok == token.TYPE && len(node.Specs) == 1 {
			keep(node.Doc, node.Specs[0].(*ast.TypeSpec).Name)
		}
	case *ast.TypeSpec:
		keep(node.Doc, node.Name)
	case *ast.ValueSpec:
		keep(node.Doc, node.Names...)
	case *ast.Field:
		keep(node.Doc, node.Names...)
	}
	return true
}

// summary returns the first paragraph of a doc comment. The others are for those who change the declaration.
func (src *source) summary(object types.Object) string {
	first, _, _ := strings.Cut(src.docs[object.Pos()], "\n\n")
	return first
}

func readProblem(name string, pkg *packages.Package) (problem, error) {
	if pkg == nil {
		return problem{}, errors.New("there is no package internal/explain")
	}
	scope := pkg.Types.Scope()
	proof := scope.Lookup("Proof")
	if proof == nil {
		return problem{}, errors.New("package explain needs a type Proof")
	}
	p := problem{name: name, pkg: pkg.Types, proof: proof.Type()}
	for _, key := range extraKeys(pkg) {
		object := scope.Lookup(capital(key))
		if object == nil {
			return problem{}, fmt.Errorf("the extra %q needs a type %s in package explain", key, capital(key))
		}
		p.extras = append(p.extras, extra{key, object.Type()})
	}
	return p, nil
}

// extraKeys returns the keys of the map that a package writes after "Extras:".
func extraKeys(pkg *packages.Package) (keys []string) {
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			pair, ok := node.(*ast.KeyValueExpr)
			if !ok || types.ExprString(pair.Key) != "Extras" {
				continue
			}
			literal, ok := pair.Value.(*ast.CompositeLit)
			if !ok {
				continue
			}
			for _, entry := range literal.Elts {
				key, _ := strconv.Unquote(types.ExprString(entry.(*ast.KeyValueExpr).Key))
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// declared returns a package's exported objects of one kind, in the order of their files' names and their lines.
func declared[T types.Object](src *source, pkg *types.Package) (objects []T) {
	for _, name := range pkg.Scope().Names() {
		if object, ok := pkg.Scope().Lookup(name).(T); ok && object.Exported() {
			objects = append(objects, object)
		}
	}
	slices.SortFunc(objects, func(a, b T) int {
		p, q := src.files.Position(a.Pos()), src.files.Position(b.Pos())
		return cmp.Or(cmp.Compare(p.Filename, q.Filename), cmp.Compare(p.Offset, q.Offset))
	})
	return objects
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
