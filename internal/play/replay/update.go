package replay

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/version"
	"github.com/ledge-engine/ledge/world"
)

// Update rewrites the file at path, which holds r, as if its input had been recorded today: its hashes, and the lines
// that say what made them. Every other line stays, and so do the ticks that have a hash or a digest.
func (r *Recording) Update(path string, library *content.Library) error {
	mods := ModsOf(library)
	sameName := func(a, b string) bool { return strings.Fields(a + " -")[0] == strings.Fields(b + " -")[0] }
	if !slices.EqualFunc(r.Mods, mods, sameName) {
		return fmt.Errorf("this isn't updated, as %s; load the same mods, or edit its lines that start with #@ mod", r.otherMods(mods))
	}
	path, err := writable(path)
	if err != nil {
		return err
	}
	data, err := read(path)
	if err != nil {
		return err
	}
	text, err := limit.Text(data)
	if err != nil {
		return err
	}
	hashes, level, err := r.rehash(library)
	if err != nil {
		return err
	}
	values := map[string][]string{"rules": {fmt.Sprint(version.Rules)}, "mod": mods, "hash": hashes}
	if level.Version > 1 || r.Version > 0 {
		values["version"] = []string{fmt.Sprint(level.Version)}
	}
	updated := rewrite(string(text), values)
	if bytes.Contains(data, []byte("\r\n")) {
		updated = strings.ReplaceAll(updated, "\n", "\r\n")
	}
	return disk.Update(path, []byte(updated))
}

// rehash plays r, and returns the value that each of its hash lines has today. Those past its last tick have none.
func (r *Recording) rehash(library *content.Library) (values []string, level *content.Level, err error) {
	var digests strings.Builder
	result, err := r.Judge(library, func(w *world.World) {
		if len(values) == len(r.checks) {
			return
		}
		c := r.checks[len(values)]
		if digestSize*(c.end-w.Tick()) < len(c.digests) {
			digests.WriteString(digest(w.Hash()))
		}
		if c.end == w.Tick() {
			values = append(values, check{c.end, w.Hash(), digests.String()}.String())
			digests.Reset()
		}
	})
	return values, result.Level, err
}

// rewrite gives the lines of each key its values in turn, and keeps their comments. It drops a line that has no value
// left, and adds the rules and the version if they are missing.
func rewrite(text string, values map[string][]string) string {
	var lines []string
	headerAt := 0
	for line := range strings.Lines(text) {
		rest, isDirective := strings.CutPrefix(strings.TrimSpace(line), directive)
		key, value := cutWord(rest)
		left, replaced := values[key]
		_, comment := cutComment(value)
		switch {
		case !isDirective || !replaced:
			lines = append(lines, line)
		case len(left) > 0:
			lines, values[key] = append(lines, directiveLine(key, left[0], comment)), left[1:]
		case comment != "":
			lines = append(lines, strings.TrimSpace(comment)+"\n")
		}
		if isDirective && key == "format" {
			headerAt = len(lines)
		}
	}
	for _, key := range []string{"version", "rules"} {
		for _, value := range values[key] {
			lines = slices.Insert(lines, headerAt, directiveLine(key, value, ""))
		}
	}
	return strings.Join(lines, "")
}
