package ledge_test

import (
	"bytes"
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/version"
)

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Name, Dir, Export string
	GoFiles, Deps                 []string
}

// publicPackages returns those that a user can import, and a way to read their types.
func publicPackages(t *testing.T) (public []listed, reader types.Importer) {
	t.Helper()
	list := func(args ...string) (found []listed) {
		out, err := exec.Command("go", append([]string{"list", "-json=ImportPath,Name,Dir,Export,GoFiles,Deps"}, args...)...).Output()
		contenttest.Must(t, err)
		for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
			found = append(found, listed{})
			contenttest.Must(t, decoder.Decode(&found[len(found)-1]))
		}
		return found
	}
	args, private := []string{"-export"}, regexp.MustCompile(`/(internal|examples|tools)(/|$)`)
	for _, p := range list("-find", "./...") {
		if p.Name != "main" && len(p.GoFiles) > 0 && !private.MatchString(p.ImportPath) {
			args = append(args, p.ImportPath)
		}
	}
	public = list(args...)
	return public, importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(public[slices.IndexFunc(public, func(p listed) bool { return p.ImportPath == path })].Export)
	})
}

func TestPublicPackagesShowNothingInternal(t *testing.T) {
	public, reader := publicPackages(t)
	if len(public) < 10 {
		t.Fatalf("found only %d public packages", len(public))
	}
	for _, p := range public {
		for _, name := range p.GoFiles {
			text, err := os.ReadFile(filepath.Join(p.Dir, name))
			contenttest.Must(t, err)
			if regexp.MustCompile(`(?i)engine[\s/-]+only`).Match(text) {
				t.Errorf("%s/%s marks a name as only for the engine; unexport it, and see package inside", p.Name, name)
			}
		}
		for _, dep := range p.Deps {
			part, inWindow := strings.CutPrefix(dep, version.Module+"/internal/window")
			if p.Name == "view" && inWindow && part != "/display" && part != "/text" { // a TextStyle measures with no frame
				t.Errorf("view depends on %s, which stands above it", dep)
			}
		}
		pkg, err := reader.Import(p.ImportPath)
		contenttest.Must(t, err)
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				seen := exposure{of: pkg, seen: map[types.Type]bool{}}
				if seen.visit(object.Type()); len(seen.internal) > 0 {
					t.Errorf("%s.%s leads to the internal types %v", p.Name, name, seen.internal)
				}
			}
		}
	}
}

// exposure finds the internal types that a user can reach from a declaration of a package.
type exposure struct {
	of       *types.Package
	seen     map[types.Type]bool
	internal []string
}

func (e *exposure) visit(t types.Type) {
	if e.seen[t] {
		return
	}
	e.seen[t] = true
	switch t := t.(type) {
	case *types.Alias:
		if e.enters(t.Obj(), t.TypeArgs()) {
			e.visit(t.Rhs())
		}
	case *types.Named:
		if e.enters(t.Obj(), t.TypeArgs()) {
			e.visit(t.Origin().Underlying())
			e.visitMethods(slices.Collect(t.Origin().Methods()))
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() || field.Embedded() {
				e.visit(field.Type())
			}
		}
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			e.visit(embedded)
		}
		e.visitMethods(slices.Collect(t.ExplicitMethods()))
	case *types.Signature:
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			e.visit(v.Type())
		}
	case *types.TypeParam:
		e.visit(t.Constraint())
	case *types.Map:
		e.visit(t.Key())
		e.visit(t.Elem())
	case interface{ Elem() types.Type }:
		e.visit(t.Elem())
	}
}

// enters notes a type's name if it is internal, and reports whether it is the package's own, to be looked into.
func (e *exposure) enters(name *types.TypeName, arguments *types.TypeList) bool {
	for argument := range arguments.Types() {
		e.visit(argument)
	}
	if name.Pkg() != nil && strings.HasPrefix(name.Pkg().Path(), version.Module+"/internal/") {
		e.internal = append(e.internal, name.Pkg().Name()+"."+name.Name())
	}
	return name.Pkg() == e.of
}

func (e *exposure) visitMethods(methods []*types.Func) {
	for _, method := range methods {
		if method.Exported() {
			e.visit(method.Type())
		}
	}
}
