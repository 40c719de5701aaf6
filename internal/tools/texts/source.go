//nolint:staticcheck // ast.Object is deprecated for want of types, but finds a file's own constants without compiling it
package texts

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/version"
)

// AddGo adds the texts that Go files give to package lang. It leaves out tests, other modules and some folders.
func AddGo(t *po.Template, source fs.FS, problems *diag.List, without ...string) {
	_ = fs.WalkDir(source, ".", func(name string, e fs.DirEntry, err error) error { // which returns no error
		_, notModule := fs.Stat(source, path.Join(name, "go.mod"))
		switch {
		case err != nil || name == ".":
			problems.Add(diag.Pos{File: name}, err)
		case e.IsDir() && (notModule == nil || strings.ContainsAny(e.Name()[:1], "._") || slices.Contains(without, name) ||
			e.Name() == "testdata" || e.Name() == "vendor"):
			return fs.SkipDir
		case !e.IsDir() && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(e.Name(), "."):
			problems.Add(diag.Pos{File: name}, addFile(t, source, name))
		}
		return nil
	})
}

// goFile is one that imports package lang.
type goFile struct {
	*ast.File
	places *token.FileSet
	// packages are what it calls that package, and package po.
	packages []string
}

func addFile(t *po.Template, source fs.FS, name string) error {
	code, err := limit.ReadText(source, name)
	if err != nil {
		return err
	}
	f := goFile{places: token.NewFileSet()}
	if f.File, err = parser.ParseFile(f.places, name, code, parser.ParseComments); err != nil {
		return err
	}
	for _, spec := range f.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if imported == version.Module+"/lang" || imported == version.Module+"/internal/data/po" {
			if f.packages = append(f.packages, path.Base(imported)); spec.Name != nil {
				f.packages[len(f.packages)-1] = spec.Name.Name
			}
		}
	}
	for node := range ast.Preorder(f.File) {
		if call, ok := node.(*ast.CallExpr); ok && len(f.packages) > 0 {
			if e := f.entry(call); e.Text != "" {
				t.Add(e)
			}
		}
	}
	return nil
}

// entry is empty for any other call, and for one whose text is known only as it runs.
func (f goFile) entry(call *ast.CallExpr) (e po.Entry) {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 || !slices.Contains([]string{"Text", "Plural", "Mark"}, method.Sel.Name) {
		return e
	}
	context, ok := f.context(method.X)
	text, constant := constantText(call.Args[0], 0)
	if !ok || !constant {
		return e
	}
	e.Key = po.KeyOf(context, text)
	if method.Sel.Name == "Plural" && len(call.Args) > 1 {
		many, _ := constantText(call.Args[1], 0)
		e.Plural = strings.TrimSpace(many)
	}
	at := f.places.Position(call.Pos())
	e.Places = []string{fmt.Sprintf("%s:%d", at.Filename, at.Line)}
	for _, comment := range f.Comments {
		if last := f.places.Position(comment.End()).Line; last == at.Line || last == at.Line-1 && f.standsAlone(comment) {
			if note, found := strings.CutPrefix(comment.Text(), "TRANSLATORS:"); found {
				e.Notes = append(e.Notes, strings.Join(strings.Fields(note), " "))
			}
		}
	}
	return e
}

// standsAlone reports whether no code comes before a comment on its line.
func (f goFile) standsAlone(comment *ast.CommentGroup) bool {
	start := f.places.File(comment.Pos()).LineStart(f.places.Position(comment.Pos()).Line)
	for node := range ast.Preorder(f.File) {
		if node.End() > start && node.End() <= comment.Pos() {
			return false
		}
	}
	return true
}

// context reports whether a call's receiver is the package, or a lang.Context of it.
func (f goFile) context(receiver ast.Expr) (context string, ok bool) {
	if name, isName := receiver.(*ast.Ident); isName && name.Obj == nil {
		return "", slices.Contains(f.packages, name.Name)
	}
	if call, isCall := valueOf(receiver).(*ast.CallExpr); isCall && len(call.Args) == 1 {
		if method, isMethod := call.Fun.(*ast.SelectorExpr); isMethod && method.Sel.Name == "Context" {
			name, isName := method.X.(*ast.Ident)
			context, ok = constantText(call.Args[0], 0)
			return context, ok && isName && slices.Contains(f.packages, name.Name)
		}
	}
	return "", false
}

// valueOf looks through a constant of the same file.
func valueOf(e ast.Expr) ast.Expr {
	if name, ok := e.(*ast.Ident); ok && name.Obj != nil && name.Obj.Kind == ast.Con {
		spec, _ := name.Obj.Decl.(*ast.ValueSpec)
		if i := slices.IndexFunc(spec.Names, func(n *ast.Ident) bool { return n.Name == name.Name }); i < len(spec.Values) {
			return spec.Values[i]
		}
	}
	return ast.Unparen(e)
}

func constantText(e ast.Expr, depth int) (text string, ok bool) {
	const deepest = 16 // constants can refer to each other in a file that doesn't compile
	switch e := valueOf(e).(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		if depth < deepest && e.Op == token.ADD {
			left, leftOK := constantText(e.X, depth+1)
			right, rightOK := constantText(e.Y, depth+1)
			return left + right, leftOK && rightOK
		}
	}
	return "", false
}
