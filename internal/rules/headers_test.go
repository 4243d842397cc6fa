package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../.."

// The header of an if or a switch may declare variables for its condition. Any other step gets its own line.
func TestHeadersOnlyDeclare(t *testing.T) {
	files, declarations := token.NewFileSet(), 0
	for _, path := range goFiles(t) {
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			step := headerStep(node)
			if assignment, ok := step.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
				declarations++
			} else if step != nil {
				t.Errorf("%s: move this step out of the header", files.Position(step.Pos()))
			}
		}
	}
	if declarations == 0 {
		t.Error("no header was seen")
	}
}

// headerStep returns the statement before the semicolon in the header of an if or a switch, or nil.
func headerStep(node ast.Node) ast.Stmt {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init
	case *ast.SwitchStmt:
		return node.Init
	case *ast.TypeSwitchStmt:
		return node.Init
	}
	return nil
}

func goFiles(t *testing.T) (paths []string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(filepath.ToSlash(path), root+"/")
		switch {
		case err != nil || path == root:
			return err
		case entry.IsDir() && (name[0] == '.' || name == "node_modules"):
			return filepath.SkipDir
		case filepath.Ext(path) == ".go":
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}
