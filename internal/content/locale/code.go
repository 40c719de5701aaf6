package locale

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"

	"github.com/ledge-engine/ledge/internal/data/po"
)

// Code is a language as a file's name, a system or a player gives it.
type Code struct {
	// Name is its usual spelling, such as pt-BR.
	Name string
	// script and region are the likeliest, if it doesn't say.
	base, script, region string
	regional             bool
}

// English is what Ledge is written in.
var English, _ = ParseCode("en")

// ParseCode reads the likes of ru, pt_BR, zh-hans and sr_RS.UTF-8@latin. A language that is in no register is taken too.
func ParseCode(text string) (Code, bool) {
	parts := po.CodeParts(text)
	if parts == nil {
		return Code{Name: text, base: text}, text == Pseudo
	}
	text = parts[0] + map[string]string{"latin": "-latn", "cyrillic": "-cyrl"}[parts[2]] + parts[1]
	tag, err := language.Parse(text)
	if err != nil {
		return Code{Name: text, base: parts[0]}, true
	}
	base, _ := tag.Base()
	script, _ := tag.Script()
	region, sure := tag.Region()
	code := Code{tag.String(), base.String(), script.String(), region.String(), sure == language.Exact}
	if code.base == "no" {
		code.base = "nb" // systems say Bokmål, and translators Norwegian
	}
	return code, true
}

// fit says how well a text in another code serves a reader of this one. 0 is not at all.
func (c Code) fit(other Code) int {
	switch {
	case c.base != other.base || c.script != other.script:
		return 0
	case c.regional == other.regional && c.region == other.region:
		return 4
	case c.region == other.region:
		return 3
	case !other.regional:
		return 2
	}
	return 1
}

func (c Code) rightToLeft() bool {
	return c.script != "" && strings.Contains("Arab Hebr Thaa Syrc Nkoo Adlm Rohg", c.script)
}

// ownName is what the language's speakers call it. It is empty for a rare one.
func (c Code) ownName() string {
	name := cmp.Or(ownNames[c.base+"-"+c.script], ownNames[c.base])
	if name != "" && c.regional && c.base != "zh" {
		name += " (" + c.region + ")"
	}
	return name
}

// ownNames stands in for x/text's display, which adds 0.8 MB to a download.
var ownNames = map[string]string{
	"ar": "العربية", "be": "Беларуская", "bg": "Български", "bn": "বাংলা", "ca": "Català", "cs": "Čeština", "cy": "Cymraeg", "da": "Dansk",
	"de": "Deutsch", "el": "Ελληνικά", "en": "English", "eo": "Esperanto", "es": "Español", "et": "Eesti", "eu": "Euskara", "fa": "فارسی",
	"fi": "Suomi", "fil": "Filipino", "fr": "Français", "ga": "Gaeilge", "gl": "Galego", "he": "עברית", "hi": "हिन्दी", "hr": "Hrvatski",
	"hu": "Magyar", "id": "Bahasa Indonesia", "is": "Íslenska", "it": "Italiano", "ja": "日本語", "kk": "Қазақша", "ko": "한국어",
	"lt": "Lietuvių", "lv": "Latviešu", "ms": "Bahasa Melayu", "nb": "Norsk", "nl": "Nederlands", "pl": "Polski", "pt": "Português",
	"ro": "Română", "ru": "Русский", "sk": "Slovenčina", "sl": "Slovenščina", "sr": "Српски", "sr-Latn": "Srpski", "sv": "Svenska",
	"sw": "Kiswahili", "ta": "தமிழ்", "th": "ไทย", "tr": "Türkçe", "uk": "Українська", "ur": "اردو", "vi": "Tiếng Việt",
	"zh": "简体中文", "zh-Hant": "繁體中文", Pseudo: "[Pséüdö]",
}
