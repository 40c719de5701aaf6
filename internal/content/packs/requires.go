package packs

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// engineName stands for Ledge itself in `requires`, unless a mod has that name.
const engineName = "ledge"

// requirement is one item of `requires`.
type requirement struct {
	name string
	// bounds are what follows the name, such as ">= 1.2, < 2". They may be empty.
	bounds string
	pos    diag.Pos
}

var (
	boundPattern   = regexp.MustCompile(`([<>=!~^]+)\s*([^<>=!~^,]*)`)
	versionPattern = regexp.MustCompile(`^[vV]?(\d+(?:\.\d+)*)(-[0-9A-Za-z.-]+)?(?:\+[0-9A-Za-z.-]+)?$`)
	// comparisons gives the results of [compareVersions] that satisfy each.
	comparisons = map[string][]int{">=": {0, 1}, ">": {1}, "<=": {-1, 0}, "<": {-1}, "=": {0}, "==": {0}, "!=": {-1, 1}}
)

// readRequirement splits an item into a name and bounds. A mod's name may be any text, so the longest one that is
// loaded wins.
func readRequirement(item decode.Ref, mods roster) requirement {
	r := requirement{name: item.Name, pos: item.Pos}
	const mostBounds = 16
	for _, at := range slices.Backward(boundPattern.FindAllStringIndex(item.Name, mostBounds)) {
		name := strings.TrimSpace(item.Name[:at[0]])
		if mods.find(r.name) != nil || name == "" {
			break
		}
		r.name, r.bounds = name, item.Name[at[0]:]
	}
	return r
}

func (r requirement) isOfEngine() bool { return r.bounds != "" && names.Fold(r.name) == engineName }

// checkEngine reports if Ledge's version is out of bounds. A build that isn't of a release meets any.
func (r requirement) checkEngine(by, have string, problems *diag.List) {
	if r.isSound(problems) && versionPattern.MatchString(have) && !module.IsPseudoVersion("v"+have) && !r.allows(have) {
		problems.Errorf(r.pos, "%s requires Ledge %s, and this is Ledge %s; use a version of the mod or of the game that fits",
			by, r.bounds, have)
	}
}

// check reports if a mod's version is out of bounds.
func (r requirement) check(by string, needed *Mod, problems *diag.List) {
	have := strings.TrimSpace(needed.Version)
	switch {
	case r.bounds == "" || !r.isSound(problems):
	case have == "":
		problems.Errorf(r.pos, "%s requires %s %s, but %s states no version; add one to its mod.yaml, or require it by name alone",
			by, r.name, r.bounds, needed.Path)
	case !versionPattern.MatchString(have):
		problems.Errorf(r.pos, "%s requires %s %s, but the version of %s is %.40q, which can't be compared; give it one such as 1.2, "+
			"or require it by name alone",
			by, r.name, r.bounds, needed.Path, have)
	case !r.allows(have):
		problems.Errorf(r.pos, "%s requires %s %s, but %s is version %s; install a version that fits", by, r.name, r.bounds, needed.Path, have)
	}
}

// isSound reports whether the bounds can be read, and says why if they can't.
func (r requirement) isSound(problems *diag.List) bool {
	for _, bound := range boundPattern.FindAllStringSubmatch(r.bounds, -1) {
		if comparisons[bound[1]] == nil {
			problems.Errorf(r.pos, "%.10q is not a comparison; use >=, >, <=, <, = or !=, as in %s >= 1.2", bound[1], r.name)
			return false
		}
		if !versionPattern.MatchString(strings.TrimSpace(bound[2])) {
			problems.Errorf(r.pos, "%.40q is not a version; write numbers with points between them, as in %s >= 1.2",
				strings.TrimSpace(bound[2]), r.name)
			return false
		}
	}
	if rest := strings.Trim(boundPattern.ReplaceAllString(r.bounds, ""), ", "); rest != "" {
		problems.Errorf(r.pos, "%.40q has no comparison before it; write one mod to an item, as in %s >= 1.2, with a point for decimals",
			rest, r.name)
		return false
	}
	return true
}

func (r requirement) allows(have string) bool {
	for _, bound := range boundPattern.FindAllStringSubmatch(r.bounds, -1) {
		if !slices.Contains(comparisons[bound[1]], compareVersions(have, strings.TrimSpace(bound[2]))) {
			return false
		}
	}
	return true
}

// compareVersions orders two texts that match versionPattern. Unlike package semver, it takes any count of numbers,
// and zeros before them, as in 2026.01.
func compareVersions(a, b string) int {
	partsA, partsB := versionPattern.FindStringSubmatch(a), versionPattern.FindStringSubmatch(b)
	byValue := func(x, y string) int { return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y)) }
	return cmp.Or(slices.CompareFunc(numbers(partsA[1]), numbers(partsB[1]), byValue), semver.Compare("v0.0.0"+partsA[2], "v0.0.0"+partsB[2]))
}

// numbers splits "1.02.0" into "1" and "2".
func numbers(dotted string) (all []string) {
	for number := range strings.SplitSeq(dotted, ".") {
		all = append(all, strings.TrimLeft(number, "0"))
	}
	for len(all) > 0 && all[len(all)-1] == "" {
		all = all[:len(all)-1]
	}
	return all
}

// versionAdvice ends the report of a missing mod whose name looks as if it were meant to hold a version.
func (r requirement) versionAdvice() string {
	last := r.name[strings.LastIndexAny(r.name, " @")+1:]
	if r.bounds != "" || !versionPattern.MatchString(last) {
		return ""
	}
	return `; a version is written as in "marsh >= 1.2"`
}

// IsOlderThan reports whether both mods have versions that can be compared, and this one's is the earlier.
func (m *Mod) IsOlderThan(other *Mod) bool {
	a, b := strings.TrimSpace(m.Version), strings.TrimSpace(other.Version)
	return versionPattern.MatchString(a) && versionPattern.MatchString(b) && compareVersions(a, b) < 0
}

// Unmet returns the items of its `requires` that it was skipped for.
func (s SkippedMod) Unmet() (items []string) {
	for _, item := range s.requires {
		if slices.ContainsFunc(s.Problems, func(p diag.Problem) bool { return p.Pos == item.Pos }) {
			items = append(items, item.Name)
		}
	}
	return items
}
