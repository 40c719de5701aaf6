package ledge_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// Users' recordings and ghosts hold hashes made from these names, so a line of the file is never changed or removed.
func TestHashedFieldsKeepTheirNames(t *testing.T) {
	const file = "testdata/hashed.txt"
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	pinned := strings.Split(strings.TrimSpace(string(text)), "\n")
	var hashed []string
	for _, c := range ledge.Builtin().Components {
		leaves, err := fields.Leaves(c.Type())
		if err != nil {
			t.Fatal(err)
		}
		for _, leaf := range leaves {
			hashed = append(hashed, c.Name()+"."+leaf.Path+" "+leaf.Kind.String())
		}
	}
	for _, name := range pinned {
		if !slices.Contains(hashed, name) {
			t.Errorf(`%s is no longer hashed, which breaks recordings; keep its type, and tag it hash:"OldName"`, name)
		}
	}
	for _, name := range hashed {
		if !slices.Contains(pinned, name) {
			t.Errorf("add this line to %s: %s", file, name)
		}
	}
}
