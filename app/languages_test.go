package app_test

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/world"
)

// template runs strings, and returns each text with its first place.
func template(t *testing.T, line string, plugins ...ledge.Plugin) map[string]string {
	t.Helper()
	r := run(line, plugins...)
	r.want(t, 0)
	var problems diag.List
	found := map[string]string{}
	for _, e := range po.Parse(diag.Pos{File: "stdout"}, r.stdout, &problems).Entries {
		found[strings.Trim(e.Context+"|"+e.Text+"|"+e.Plural, "|")] = append(e.Places, "")[0]
	}
	contenttest.Must(t, problems.Err())
	if _, err := exec.LookPath("msgfmt"); err == nil {
		gettext := exec.Command("msgfmt", "--check", "-o", os.DevNull, "-")
		gettext.Stdin = strings.NewReader(r.stdout)
		if said, err := gettext.CombinedOutput(); err != nil {
			t.Errorf("msgfmt refuses it: %s", said)
		}
	}
	return found
}

func wantTexts(t *testing.T, got, want map[string]string) {
	t.Helper()
	for _, text := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		place, found := got[text]
		if wanted, isWanted := want[text]; place != wanted || found != isWanted {
			t.Errorf("%q is at %q (%v), want %q (%v)", text, place, found, wanted, isWanted)
		}
	}
}

func TestStringsFindsAllOfAModsTextAndNoOther(t *testing.T) {
	within(t, map[string]string{
		"m/mod.yaml":      "name: Marsh\ndescription: 'A \"wet\" \\ place'",
		"m/actions.yaml":  "float:\n  title: Drift\nwing_beat: {}",
		"m/campaign.yaml": "more_worlds:\n- {name: Bog, levels: [one]}\nending: |\n  Dry.\n  At last.\n",
		"m/archetypes/a.yaml": `post:
  extends: sign
  settings: {words: Unsaid}
  components: {Prompt: {text: $words}}
toad:
  extends: walker
  components:
    BossBar: {title: Toad}
    Life: {}
    Rules:
    - do:
      - say: {title: Elder, pages: ["You have {game.flies} flies."], choices: [Sure]}
      - give: {Prompt: {text: Given}}
      - spawn: {archetype: post, with: {words: Spawned}}
base: {abstract: true, components: {Prompt: {text: Inherited}}}`,
		"m/levels/one.yaml": `name: Puddle
legend:
  P: player
  v: villager
  s: {archetype: post, with: {words: "{jump} hops"}}
tiles: [Pvs, "###"]`,
		"m/levels/two.tmx": `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<properties><property name="name" value="Painted"/></properties>
<objectgroup><object id="1" type="sign" x="8" y="16"><properties>
<property name="Prompt.text" value="On a map"/>
</properties></object></objectgroup></map>`,
	})
	wantTexts(t, template(t, "strings m"), map[string]string{
		"Marsh": "mod.yaml:1", `A "wet" \ place`: "mod.yaml:2", "Drift": "actions.yaml:2", "Wing beat": "actions.yaml:3",
		"Bog": "campaign.yaml:2", "Dry.\nAt last.": "campaign.yaml:3", "Unsaid": "archetypes/a.yaml:3", "Toad": "archetypes/a.yaml:8",
		"Elder": "archetypes/a.yaml:12", "Sure": "archetypes/a.yaml:12", "Given": "archetypes/a.yaml:13", "Spawned": "archetypes/a.yaml:14",
		"You have {game.flies} flies.|You have {game.flies} flies.": "archetypes/a.yaml:12", "Inherited": "archetypes/a.yaml:15",
		"Puddle": "levels/one.yaml:1", "{jump} hops": "levels/one.yaml:5", "Painted": "levels/two.tmx:2", "On a map": "levels/two.tmx:4",
	})
	run("strings nowhere").want(t, 1, "nowhere")
}

var motto = world.NewComponent[struct {
	Words string `yaml:"words" ref:"text" default:"Onward"`
}]("Motto", "A text of a plugin's.")

func TestStringsReadsAGamesSource(t *testing.T) {
	within(t, map[string]string{"go.mod": "module g", "shop/shop_test.go": "not Go", "tools/go.mod": "", "tools/t.go": "not Go",
		"shop/shop.go": `package shop
import say "github.com/ledge-engine/ledge/lang"
const verb, long = say.Context("a verb"), "One " + "whole"
func f(n int, other T) {
	say.Text("Buy {thing}", say.Text(long))
	say.Plural("{n} coin", "{n} coins", n)
	verb.Text("Open")
	say.Context("a state").Text("Open") // TRANSLATORS: of a door
	say.Mark(` + "`Raw`" + `)
	say.Text(other.Name)
	other.Text("Not this")
}`})
	plugin := ledge.Plugin{Name: "g", Components: []world.AnyComponent{motto},
		Content: contenttest.Files{"archetypes/a.yaml": "a: {extends: gem, components: {Motto: {}}}\n" +
			"b: {extends: a, components: {Motto: {words: Upward}}}"}.FS()}
	wantTexts(t, template(t, "strings", plugin), map[string]string{
		"Onward": "", "Upward": "archetypes/a.yaml:2", "Buy {thing}": "shop/shop.go:5", "One whole": "shop/shop.go:5",
		"{n} coin|{n} coins": "shop/shop.go:6", "a verb|Open": "shop/shop.go:7", "a state|Open": "shop/shop.go:8", "Raw": "shop/shop.go:9",
	})
	run("strings", plugin).want(t, 0, "#. of a door\n#: shop/shop.go:8\nmsgctxt \"a state\"")
}

func TestStringsWithNoModIsLedgesOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	found := template(t, "strings")
	for text, file := range map[string]string{"Resume": "internal/window/", "First Steps": "levels/", "Loading…": "tools/release/web/"} {
		if !strings.HasPrefix(found[text], file) {
			t.Errorf("%q is at %q", text, found[text])
		}
	}
}

func TestCheckReadsCatalogues(t *testing.T) {
	within(t, map[string]string{
		"m/locales/de.po":     "\ufeffmsgid \"{jump} hops\"\r\nmsgstr \"hüpft\"\r\n",
		"m/locales/german.po": "", "m/locales/de.mo": "\x00", "bad/mod.yaml": "language: English",
	})
	run("check m").want(t, 1, "de.po:2:1: error: ", "lost the placeholder {jump}", "german.po:1:1: warning", "1 error and 1 warning")
	run("check m/locales/de.po").want(t, 1, "de.po:2:1: error: ", "1 error and 0 warnings")
	run("check bad").want(t, 1, "mod.yaml:1:11: error: \"English\" isn't a language's code")
	run("play --language tlh").want(t, 2, "en, ar, ru, vi, zh-Hans")
}
