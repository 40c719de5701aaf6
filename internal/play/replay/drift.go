package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/version"
	"github.com/ledge-engine/ledge/world"
)

// check is the hash after the tick end, and a short digest of the hash after each of the ticks up to it.
type check struct {
	end     int
	hash    uint64
	digests string
}

// String returns the value of its line.
func (c check) String() string {
	return strings.TrimSpace(fmt.Sprintf("%d %016x %s", c.end, c.hash, c.digests))
}

// HasHashes reports whether it has any, of whatever rules.
func (r *Recording) HasHashes() bool { return len(r.checks) > 0 }

// OtherRules reports whether it was recorded under other rules than [version.Rules], so that its hashes mean nothing.
// Those that don't say are of rules 1, but an input that was written by hand is for any rules.
func (r *Recording) OtherRules() bool {
	return max(r.rules, 1) != version.Rules && (r.rules > 0 || r.HasHashes())
}

// Differs reports whether w, after the tick that it has just run, isn't as it was in the recorded run. Under other
// rules there is no telling, and it reports false.
func (r *Recording) Differs(w *world.World) bool { return r.DiffersAt(w.Tick(), w.Hash) }

// DiffersAt is [Recording.Differs] for a caller who may have the tick's hash already.
func (r *Recording) DiffersAt(tick int, hash func() uint64) bool {
	i, _ := slices.BinarySearchFunc(r.checks, tick, func(c check, tick int) int { return cmp.Compare(c.end, tick) })
	if i == len(r.checks) || r.OtherRules() {
		return false
	}
	c := r.checks[i]
	if c.end == tick {
		return c.hash != hash()
	}
	at := len(c.digests) - digestSize*(c.end-tick+1)
	return at >= 0 && c.digests[at:at+digestSize] != digest(hash())
}

// Outdated says that the run was recorded under other rules, or on another version of the level, or returns nothing.
// An input that was written by hand is for any version, unless it states one.
func (r *Recording) Outdated(level *content.Level) string {
	var changes []string
	if r.OtherRules() {
		changes = append(changes, fmt.Sprintf("the rules of the simulation have changed (it was recorded with rules %d, and these are %d)",
			max(r.rules, 1), version.Rules))
	}
	if recorded := max(r.Version, 1); recorded != level.Version && (r.Version > 0 || r.HasHashes()) {
		changes = append(changes, fmt.Sprintf("it was recorded on version %d of the level, and this is version %d", recorded,
			level.Version))
	}
	return strings.Join(changes, ", and ")
}

// Drift says that a run of level first differed from the recording at a tick, with the likely cause.
func (r *Recording) Drift(tick int, w *world.World, level *content.Level) string {
	cause := "the content has changed"
	if version.Fuses() && hasProps(w) {
		cause = "the level has props, and this build fuses Chipmunk's arithmetic; build with -gcflags=" + version.GCFlags +
			", or else " + cause
	}
	cause = cmp.Or(r.Outdated(level), r.otherMods(ModsOf(level.Library)), cause)
	return fmt.Sprintf("the run first differs from the recording at tick %d: %s", tick, cause)
}

// otherMods says that it was recorded with other mods than these, or returns nothing.
func (r *Recording) otherMods(now []string) string {
	if slices.Equal(now, r.Mods) {
		return ""
	}
	list := func(mods []string) string { return cmp.Or(strings.Join(mods, ", "), "none") }
	return fmt.Sprintf("its mods were %s, and now are %s", list(r.Mods), list(now))
}

func hasProps(w *world.World) bool {
	return engine.Places(w.Level(), components.Prop) || engine.Places(w.Level(), components.Chain) || components.Prop.Count(w) > 0
}

const digestSize = 2

// digest keeps 12 bits of a hash. One time in 4,096, the first tick that differs is found a tick late.
func digest(hash uint64) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	return string([]byte{letters[hash>>6&63], letters[hash&63]})
}
