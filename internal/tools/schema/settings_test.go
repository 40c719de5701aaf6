package schema_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

const sentry = `sentry:
  extends: walker
  resizable: true
  settings: {pace: {default: 2, description: How | fast.}, tall: 2, glow: {}, does: stop}
  components:
    Patrol: {speed: $pace}
    Body: {size: [1, $tall]}
    Gravity: $glow
    Brain: {start: a, states: {a: {do: [$does]}}}`

func TestSettingsAreDescribed(t *testing.T) {
	_, files := generate(t, ledge.Plugin{Name: "p", Content: contenttest.Files{"archetypes/a.yaml": sentry}.FS()})
	validate := validators(t, files)
	contenttest.Must(t, validate["archetypes"]([]byte(sentry)))
	for entity, sound := range map[string]bool{
		"with: {pace: 3}, size: [2, 2]": true, "with: {pase: 3}": false, "components: {Patrol: {speed: $pace}}": false,
	} {
		if err := validate["level"]([]byte("entities: [{archetype: sentry, at: [1, 1], " + entity + "}]")); (err == nil) != sound {
			t.Errorf("%s gives %v", entity, err)
		}
	}
	if row := "| sentry | `pace` | 2 | How \\| fast. |"; !strings.Contains(string(files["reference.md"]), row) {
		t.Errorf("the reference lacks %s", row)
	}
	var types []struct {
		Name    string
		Members []struct {
			Name, Type string
			Value      any
		}
	}
	contenttest.Must(t, json.Unmarshal(files["tiled-types.json"], &types))
	if class := types[len(types)-1]; class.Name != "sentry" || class.Members[0].Name != "pace" || class.Members[0].Value != 2.0 {
		t.Errorf("Tiled's class is %+v", class)
	}
}
