package ledge_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers are the folders of docs/architecture.md, from the bottom up. A package may import its own layer, and those below.
var layers = [][]string{
	{"internal/data", "internal/inside", "internal/sim/digest", "internal/version", "internal/identity", "physics"},
	{"world"},
	{"internal/sim/engine", "internal/sim/track"},
	{"components"},
	{"internal/sim/flight"},
	{"internal/sim/upside"},
	{"routes"},
	{"brain"},
	{"internal/sim/coop"},
	{"rooms"},
	{"systems", "internal/sim"},
	{"internal/content"},
	{"lang"},
	{"internal/play"},
	{"internal/tools"},
	{"."},
	{"ledgetest", "internal/content/contenttest"},
	{"view", "internal/window/display", "internal/window/text"},
	{"internal/window"},
	{"internal/cli"},
	{"app"},
	{"view/viewtest", "cmd", "tools", "examples", "internal/tests"},
}

// layerOf goes by the deepest folder that is listed. It is -1 if none is.
func layerOf(folder string) int {
	for {
		if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) }); i >= 0 {
			return i
		}
		slash := strings.LastIndex(folder, "/")
		if slash < 0 {
			return -1
		}
		folder = folder[:slash]
	}
}

func TestImportsPointDown(t *testing.T) {
	const module = "github.com/ledge-engine/ledge"
	folderOf := func(pkg string) string { return strings.TrimPrefix("."+strings.TrimPrefix(pkg, module), "./") }
	for _, target := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Env = append(list.Environ(), target...)
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			packages := strings.Fields(line)
			own := layerOf(folderOf(packages[0]))
			if own < 0 {
				t.Errorf("%s is in no layer; add it to one", packages[0])
			}
			for _, imported := range packages[1:] {
				if strings.HasPrefix(imported, module) && layerOf(folderOf(imported)) > own {
					t.Errorf("%s imports %s, which is above it", packages[0], imported)
				}
				if strings.Contains(imported, "hajimehoshi/ebiten") && own < layerOf("view") {
					t.Errorf("%s imports Ebitengine, and must need no window", packages[0])
				}
			}
		}
	}
}
