package content

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

const moreWorldsKey = "more_worlds"

// addition is the `more_worlds` of one campaign file.
type addition struct {
	entry source.Entry
	pack  *packs.Pack
	// alone is whether the file changes nothing else.
	alone bool
}

// cutAddition returns a campaign file without its `more_worlds`, which don't replace those of other files.
func cutAddition(n *source.Node, from *packs.Pack) (rest *source.Node, added *addition) {
	e := n.Entry(moreWorldsKey)
	if e == nil {
		return n, nil
	}
	rest = &source.Node{Kind: source.Map, Pos: n.Pos}
	rest.Entries = slices.DeleteFunc(slices.Clone(n.Entries), func(other source.Entry) bool { return other == *e })
	changes := func(other source.Entry) bool {
		return !slices.Contains([]string{"format", "language"}, strings.ToLower(other.Key))
	}
	return rest, &addition{entry: *e, pack: from, alone: !slices.ContainsFunc(rest.Entries, changes)}
}

// appendWorlds puts an addition's worlds after those that the campaign has so far.
func (l *Library) appendWorlds(added *addition, problems *diag.List) {
	c, d := &l.Campaign, l.archetypes.Decoder(problems)
	file := &source.Node{Kind: source.Map, Entries: []source.Entry{added.entry}}
	for _, w := range decode.Into[Campaign](d, file, "the campaign", added.entry.Pos).MoreWorlds {
		w.Levels = slices.DeleteFunc(w.Levels, func(level string) bool {
			i := slices.IndexFunc(c.Worlds, func(other World) bool { return slices.Contains(other.Levels, level) })
			if i >= 0 {
				problems.Warnf(added.entry.Pos, "the level %q is already in the world %s, so it is left out of %s; give it a name of its own",
					level, c.Worlds[i].Name, w.Name)
			}
			return i >= 0
		})
		if len(w.Levels) > 0 {
			c.Worlds, c.MoreWorlds = append(c.Worlds, w), append(c.MoreWorlds, w)
		}
	}
	c.noteRefs(d.Refs)
	if added.alone && !l.archetypes.PatchedBy(added.pack) && !l.replacesLevels(added.pack) {
		l.addOns = append(l.addOns, added.pack)
	}
}

// replacesLevels reports whether a pack has a level, or a file beside one, in place of an earlier pack's.
func (l *Library) replacesLevels(p *packs.Pack) bool {
	return slices.ContainsFunc(l.files.Replaced, func(r packs.Replacement) bool {
		return r.New.Pack == p && strings.HasPrefix(r.New.Key, "levels/")
	})
}

// ModsBehind names the mods that can change how a level plays, or with no level, how the game does. It leaves out
// a mod that only appends worlds, unless the level is its own or needs it, so that such a mod can come and go
// without moving anyone's records. For the same reason, only the other mods have their versions after their names.
func (l *Library) ModsBehind(level string) (mods []string) {
	name, _ := l.levels.Names.Find(level)
	f := l.levels.File(name)
	for _, m := range l.Mods {
		if !slices.Contains(l.addOns, m.Pack) || f != nil && l.files.Requires(f.Pack, m.Pack) {
			mods = append(mods, m.Name)
		}
	}
	return mods
}

// Gate returns the level whose end opens this one, if this one starts an appended world. That is the last of the
// campaign's own, so that no mod's world waits for another's. It is empty if the campaign has none.
func (c *Campaign) Gate(level string) (gate string, appended bool) {
	starts := func(w World) bool { return strings.EqualFold(w.Levels[0], level) }
	for _, w := range c.Worlds[:len(c.Worlds)-len(c.MoreWorlds)] {
		if len(w.Levels) > 0 {
			gate = w.Levels[len(w.Levels)-1]
		}
	}
	return gate, slices.ContainsFunc(c.MoreWorlds, starts)
}
