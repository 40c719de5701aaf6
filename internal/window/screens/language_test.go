package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

func catalogue(pairs ...string) (text string) {
	for i := 0; i < len(pairs); i += 2 {
		text += "msgid \"" + pairs[i] + "\"\nmsgstr \"" + pairs[i+1] + "\"\n"
	}
	return text
}

// openWith opens Ledge with a mod, for a player whose system has some languages.
func openWith(t *testing.T, mod contenttest.Files, storage save.Storage, change func(*Options)) *rig {
	t.Helper()
	r := &rig{t: t, mod: filepath.Join(t.TempDir(), "mod")}
	must(t, os.CopyFS(r.mod, mod.FS()))
	o, err := loadOptions(r.mod)
	must(t, err)
	o.Report = func(err error) { r.reported = append(r.reported, err) }
	change(&o)
	r.Game, err = newGame(o, storage)
	must(t, err)
	must(t, r.Begin())
	t.Cleanup(r.quitLevel)
	return r
}

func TestWhichLanguageIsShown(t *testing.T) {
	plain := contenttest.Files{"mod.yaml": "name: m"}
	portuguese := contenttest.Files{"locales/pt.po": catalogue("Start", "Iniciar", "Quit", "Sair"),
		"locales/pt_BR.po": catalogue("Start", "Jogar")}
	own := contenttest.Files{"campaign.yaml": "worlds: [{name: W, levels: [gym]}]", "locales/vi.po": ""}
	foreign := contenttest.Files{"mod.yaml": "language: vi", "locales/en.po": catalogue("Chào", "Hello")}
	for _, c := range []struct {
		mod                     contenttest.Files
		system, flag, ask, want string
	}{
		{plain, "", "", "Start", "Start"},
		{plain, "fr-FR ru-RU en", "", "Start", "Начать"},
		{plain, "en-GB ru", "", "Start", "Start"},
		{plain, "zh", "", "Start", "开始"},
		{plain, "ru", "zh_CN.UTF-8", "Start", "开始"},
		{plain, "zh-TW uk", "", "Start", "Start"},
		{plain, "", "pseudo", "{n} cats", "[{n} çáts]"},
		{portuguese, "pt-br", "", "Start", "Jogar"},
		{portuguese, "pt-br", "", "Quit", "Sair"},
		{portuguese, "pt-PT", "", "Start", "Iniciar"},
		{contenttest.Files{"locales/ru_RU.po": catalogue("Start", "Вперёд")}, "ru", "", "Start", "Вперёд"},
		{contenttest.Files{"locales/ru.po": "#, fuzzy\n" + catalogue("Start", "Вперёд")}, "ru", "", "Start", "Начать"},
		{contenttest.Files{"Locales/XX.PO": catalogue("Start", "100%s")}, "", "xx", "Start", "100%s"},
		{own, "ru", "", "Start", "Start"},
		{own, "ru vi", "", "Start", "Bắt đầu"},
		{own, "", "ru", "Start", "Начать"},
		{foreign, "vi", "", "Chào", "Chào"},
		{foreign, "en", "", "Chào", "Hello"},
		{foreign, "ru", "", "Chào", "Hello"},
	} {
		r := openWith(t, c.mod, new(save.Memory), func(o *Options) { o.SystemLanguages, o.Language = strings.Fields(c.system), c.flag })
		if got := lang.Text(c.ask); got != c.want || len(r.reported) > 0 {
			t.Errorf("%v on %q with %q gives %q, want %q; %v", c.mod, c.system, c.flag, got, c.want, r.reported)
		}
	}
}

func TestAGameOfItsOwnOffersOnlyItsLanguages(t *testing.T) {
	r := openWith(t, contenttest.Files{"mod.yaml": "name: m"}, new(save.Memory), func(o *Options) {
		o.Identity.Own, o.SystemLanguages = true, []string{"ru"}
	})
	if row := r.languages.item(r.Session); lang.Code() != "en" || row.Label != "" {
		t.Errorf("it shows %s, and the row %q", lang.Code(), row.Label)
	}
}

func TestTheSettingAppliesAtOnceAndLasts(t *testing.T) {
	folder, mod := save.Folder(t.TempDir()), contenttest.Files{"locales/ru_RU.po": "", "locales/de.po": "",
		"locales/tlh.po": catalogue("", `X-Language-Name: tlhIngan Hol\n`)}
	r := openWith(t, mod, folder, func(o *Options) { o.Language = "en" })
	r.choose("Settings", "Display")
	r.point("Language")
	if got := strings.Join(r.languages.names, ", "); got != "English, العربية, Русский, Tiếng Việt, 简体中文, Deutsch, tlhIngan Hol" {
		t.Errorf("the languages are %s", got)
	}
	r.tap(controls.MenuRight, controls.MenuRight)
	if r.on("Настройки"); r.selected() != "Язык" || r.Play.Modded() {
		t.Errorf("the row is %q, and the records are those of mods: %v", r.selected(), r.Play.Modded())
	}
	if openWith(t, mod, folder, func(o *Options) { o.SystemLanguages = []string{"vi"} }); lang.Code() != "ru" {
		t.Errorf("the next game is in %s", lang.Code())
	}
}

func TestCataloguesReloadAndLeaveTheWorldAlone(t *testing.T) {
	hashes := map[string]uint64{}
	for _, code := range []string{"en", "ar", "pseudo"} {
		r := newRig(t, "procession", func(o *Options) { o.Language = code })
		for range 20 {
			r.hold(10, controls.Right)
			r.tap(controls.Jump)
		}
		hashes[code] = r.level().World.Hash()
	}
	if hashes["ar"] != hashes["en"] || hashes["pseudo"] != hashes["en"] {
		t.Errorf("the hashes are %v", hashes)
	}

	r := newRig(t, "one", func(o *Options) { o.Language = "ru" })
	flies := func() string {
		r.frames(1)
		world.Variable("flies").SetOf(r.level().World, nil, 3)
		return lang.Spoken(r.level().World, "{variable flies} flies\n", nil, nil)
	}
	const entry = "msgid \"{variable flies} flies\"\nmsgid_plural \"\"\nmsgstr[0] \"муха\"\nmsgstr[1] \"{variable flies} мухи\"\n"
	r.write("locales/ru.po", entry)
	if r.reload(); flies() != "3 мухи" {
		t.Errorf("it says %q; %v", flies(), r.reported)
	}
	r.write("locales/ru.po", entry+"oops\n")
	if r.reload(); flies() != "3 мухи" || !strings.Contains(r.Notices.Standing, "ru.po:5:1") {
		t.Errorf("it says %q, and shows %q", flies(), r.Notices.Standing)
	}
}
