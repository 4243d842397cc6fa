package catalogue

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const messagePackage = `"saddle/solvers/internal/message"`

// A use is a place that makes a message: its code, and the names of its arguments.
type use struct {
	at    token.Position
	code  string
	names []string
}

// The test refuses any way to give a message its code that it cannot read, so it cannot miss one.
func TestEveryMessageIsWordedInBothLanguagesAndEveryWordingIsUsed(t *testing.T) {
	all, used := load(t, "messages.json", "answers.json", "steps.json"), map[string]bool{}
	for _, u := range usesUnder(t, "../../solvers", "../../cmd", "../../wasm", "..") {
		used[u.code] = true
		if all[u.code] == nil {
			t.Errorf("%s: the code %q is not in the catalogue", u.at, u.code)
		}
		for _, match := range slot.FindAllStringSubmatch(strings.Join(all[u.code], " "), -1) {
			if !slices.Contains(u.names, match[1]) {
				t.Errorf("%s: %q needs the argument %q", u.at, u.code, match[1])
			}
		}
	}
	for code := range all {
		if !used[code] {
			t.Errorf("nothing uses %q", code)
		}
	}
}

func usesUnder(t *testing.T, folders ...string) (uses []use) {
	files := token.NewFileSet()
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			uses = append(uses, usesIn(t, files, file)...)
		}
		return err
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, visit); err != nil {
			t.Fatal(err)
		}
	}
	return uses
}

// usesIn returns a file's calls of message.New, and reports whatever could give a message a code by other means.
func usesIn(t *testing.T, files *token.FileSet, file *ast.File) (uses []use) {
	home := file.Name.Name == "message"
	isNew := func(e ast.Node) bool {
		if name, ok := e.(*ast.Ident); ok {
			return home && name.Name == "New"
		}
		selector, ok := e.(*ast.SelectorExpr)
		return ok && selector.Sel.Name == "New" && isName(selector.X, "message")
	}
	refuse := func(n ast.Node, what string) { t.Errorf("%s: %s", files.Position(n.Pos()), what) }
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			return !isNew(n.Name)
		case *ast.ImportSpec:
			if n.Path.Value == messagePackage && n.Name != nil {
				refuse(n, "package message is imported under another name")
			}
		case *ast.CompositeLit:
			if u, ok := useOfLiteral(n); ok {
				u.at = files.Position(n.Pos())
				uses = append(uses, u)
			} else if field(n, "Code") != nil {
				refuse(n, "a code must be a string literal")
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				if selector, ok := target.(*ast.SelectorExpr); ok && selector.Sel.Name == "Code" {
					refuse(n, "a code is set without message.New")
				}
			}
		}
		if !isNew(n) {
			return true
		}
		call, _ := stack[len(stack)-1].(*ast.CallExpr)
		if u, ok := useOf(call); ok && call.Fun == n {
			u.at = files.Position(n.Pos())
			uses = append(uses, u)
		} else {
			refuse(n, "message.New needs string literals for its code and names, and a value for each name")
		}
		return false
	})
	return uses
}

func isName(e ast.Expr, name string) bool {
	ident, ok := e.(*ast.Ident)
	return ok && ident.Name == name
}

func useOf(call *ast.CallExpr) (u use, ok bool) {
	if call == nil || call.Ellipsis.IsValid() || len(call.Args)%2 == 0 {
		return u, false
	}
	u.code, ok = literal(call.Args[0])
	for k := 1; k < len(call.Args) && ok; k += 2 {
		var name string
		name, ok = literal(call.Args[k])
		u.names = append(u.names, name)
	}
	return u, ok
}

// useOfLiteral reads a message that is written out, as it must be outside the solvers.
func useOfLiteral(m *ast.CompositeLit) (u use, ok bool) {
	u.code, ok = literal(field(m, "Code"))
	if args, written := field(m, "Args").(*ast.CompositeLit); written {
		for _, arg := range args.Elts {
			name, _ := literal(arg.(*ast.KeyValueExpr).Key)
			u.names = append(u.names, name)
		}
	}
	return u, ok
}

func field(of *ast.CompositeLit, name string) ast.Expr {
	for _, e := range of.Elts {
		if pair, ok := e.(*ast.KeyValueExpr); ok && isName(pair.Key, name) {
			return pair.Value
		}
	}
	return nil
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}
