package packs

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// cutName splits a key into the folder in which files have names, and the rest. The folder may be empty.
func cutName(key string) (folder, rest string) {
	parts := strings.SplitN(key, "/", 3)
	switch {
	case parts[0] == "levels" && len(parts) > 1:
		folder = "levels/"
	case parts[0] == "assets" && len(parts) == 3 && slices.Contains(assetFolders, parts[1]):
		folder = "assets/" + parts[1] + "/"
	}
	return folder, key[len(folder):]
}

// ownKey returns the key that reaches Ledge's file when a user has one with the same name, or nothing.
func ownKey(key string) string {
	if folder, rest := cutName(key); folder != "" {
		return folder + names.Folder + rest
	}
	return ""
}

// prefixedLevels returns the levels that a pack's campaign lists as ledge/NAME. Saves hold that name.
func (p *Pack) prefixedLevels() map[string]bool {
	campaign := (&File{Pack: p, Name: "campaign.yaml"}).Parse(new(diag.List)) // loading it reports any problem
	listed := slices.Clone(campaign.Get("extras").Elements())
	for _, w := range campaign.Get("worlds").Elements() {
		listed = append(listed, w.Get("levels").Elements()...)
	}
	prefixed := map[string]bool{}
	for _, n := range listed {
		if plain := names.Plain(n.Value); plain != n.Value {
			prefixed[plain] = true
		}
	}
	return prefixed
}

// nameBuiltin returns the keys that each of Ledge's files goes by, given the users' files. That is its own, and the one
// in the folder ledge where a user has the same name. A user's file in that folder stands in for it under both.
func (o *Overlay) nameBuiltin(p *Pack, own, users []*File) (named []*File) {
	taken, prefixed := map[string]bool{}, p.prefixedLevels()
	for _, f := range users {
		taken[names.Fold(f.Key)], taken[names.Fold(Stem(f.Key))] = true, taken[names.Fold(Stem(f.Key))] || f.IsContent()
	}
	for _, f := range own {
		apart := &File{Pack: p, Name: f.Name, Key: ownKey(f.Key)}
		// A sheet's picture and its JSON go together, as do the formats of a sound or a level.
		has := func(key string) bool { return taken[key] || f.IsContent() && taken[Stem(key)] }
		folder, rest := cutName(f.Key)
		level, _, _ := strings.Cut(Stem(rest), "/")
		if folder == "" {
			named = append(named, f)
			continue
		}
		o.builtin[apart.Key] = apart
		switch {
		case folder == "levels/" && prefixed[level], has(apart.Key) && (folder != "levels/" || !f.IsContent()):
			named = append(named, apart)
		case has(f.Key) && f.IsContent():
			named = append(named, f, apart)
		default:
			named = append(named, f)
		}
	}
	return named
}
