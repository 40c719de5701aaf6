package decode

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// action notes that an input action is used, and returns its usual spelling. An empty name is no action.
func (d *Decoder) action(text string, pos diag.Pos) string {
	known := d.Names[fields.RefAction]
	if text == "" || known == nil {
		return text
	}
	name, ok := known.Find(text)
	if !ok {
		advice := names.Suggest(text, known.All, *d.Problems)
		if !strings.HasPrefix(advice, "did") {
			advice = "declare it in actions.yaml"
		}
		d.Problems.Errorf(pos, "there is no action %.80q among %s; %s", text, strings.Join(known.All, ", "), advice)
		return text
	}
	d.Refs = append(d.Refs, Ref{fields.RefAction, name, pos})
	return name
}
