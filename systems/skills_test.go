package systems_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/registry"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

// moves finds a move's constant and its name.
var moves = regexp.MustCompile(`(\w+) +Move = "(\w+)"`)

// An ability's component, moves and skills are named only in its own files, so that a plugin's is equal to Ledge's.
func TestNothingNamesAnAbilityButItself(t *testing.T) {
	sources := map[string]*ast.File{}
	constants := map[string]string{}
	err := filepath.WalkDir("..", func(path string, d fs.DirEntry, err error) error {
		path = strings.TrimPrefix(filepath.ToSlash(path), "../")
		if err == nil && d.IsDir() && slices.Contains([]string{".git", "examples", "tools", "internal/tests"}, path) {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile("../" + path)
		contenttest.Must(t, err)
		for _, match := range moves.FindAllStringSubmatch(string(text), -1) {
			constants[match[2]] = match[1]
		}
		sources[path], err = parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
		return err
	})
	contenttest.Must(t, err)

	owners := map[string]string{}
	skills := contenttest.Registry(t).Skills
	for _, skill := range skills {
		isAbility := slices.ContainsFunc(skills, func(s registry.Skill) bool { return s.Of == skill.Of && s.Name != "" })
		if name := skill.Of.Name(); isAbility && name != "Motor" {
			owners[name], owners[name+"Data"], owners[constants[string(skill.Move)]] = name, name, name
		}
	}
	if owners["Dashing"] != "Dash" {
		t.Fatalf("found only %v", owners)
	}
	delete(owners, "Mantling") // which two share
	alsoOwns := map[string]string{"swing": "Climb", "slide": "Crouch"}
	for path, file := range sources {
		base := strings.TrimSuffix(filepath.Base(path), ".go")
		ast.Inspect(file, func(n ast.Node) bool {
			if use, ok := n.(*ast.SelectorExpr); ok {
				pkg, _ := use.X.(*ast.Ident)
				owner := owners[use.Sel.Name]
				own := strings.HasPrefix(path, "systems/") && (strings.EqualFold(base, owner) || alsoOwns[base] == owner)
				own = own || path == "systems/order.go" // which says what each one's system is for
				// A graph has places on ladders and walls, which no skill can declare yet.
				own = own || strings.HasPrefix(path, "routes/") && (owner == "Climb" || owner == "WallJump")
				if owner != "" && pkg != nil && (pkg.Name == "c" || pkg.Name == "components") && !own {
					t.Errorf("%s names %s; ask components.Skills or SkillOf instead", path, use.Sel.Name)
				}
			}
			return true
		})
	}
}
