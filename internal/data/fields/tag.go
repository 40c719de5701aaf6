package fields

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

var (
	settingKeys = []string{"default", "range", "doc", "required", "ref"}
	tagPair     = regexp.MustCompile(`([^\s:"]+):"(?:[^"\\]|\\.)*"`)
)

// checkTag finds the slips in a struct tag that would otherwise leave a setting at zero in silence.
func checkTag(tag reflect.StructTag) error {
	if rest := strings.TrimSpace(tagPair.ReplaceAllString(string(tag), "")); rest != "" {
		return fmt.Errorf(`its tag has a stray %q; write each part as key:"value", with no space after the colon`, rest)
	}
	for _, pair := range tagPair.FindAllStringSubmatch(string(tag), -1) {
		key := pair[1]
		known := slices.Contains(settingKeys, key)
		if known && key != "doc" && tag.Get("yaml") == "" {
			return fmt.Errorf(`it has a %s but no yaml tag, so it isn't a setting; add one, as in yaml:"speed"`, key)
		}
		if known || key == "yaml" || len(key) <= 3 {
			continue
		}
		if advice := diag.Guess(key, settingKeys); advice != "" { // other libraries' keys are let be
			return fmt.Errorf("its tag has the key %q; %s", key, advice)
		}
	}
	return nil
}
