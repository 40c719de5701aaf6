package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const (
	directive = "#@"
	// divider parts the players on a line.
	divider = "|"
	// mostProblems keeps a file of the wrong kind from filling the screen.
	mostProblems = 50
)

var keys = []string{
	"format", "rules", "level", "text", "version", "as", "without", "players", "player", "join", "leave", "mod", "actions", "tps", "seed",
	"invincible", "var", "journey", "set", "expect", "hash",
}

// Load reads an input file or recording, for content that has added these actions. The error has a file and line.
func Load(path string, added ...world.Action) (*Recording, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, added...)
}

// LevelOf returns the [Recording.LevelPath] of a file, which can say what content to load before it is read in full.
func LevelOf(path string) (string, error) {
	data, err := read(path)
	if err != nil {
		return "", err
	}
	r, _ := parse(path, data, nil) // Load will report the problems
	return r.LevelPath(), nil
}

func read(path string) ([]byte, error) {
	f, err := disk.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	data, err := limit.ReadAll(f)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("this can't be read (%w); check the path", pathErr.Err)
	}
	return diag.Errorf(diag.Pos{File: path}, "%v", err)
}

// Parse is [Load] for data in memory. file is for messages.
func Parse(file string, data []byte, added ...world.Action) (*Recording, error) {
	r, err := parse(file, data, added)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// parse returns as much as it has read, even with an error.
func parse(file string, data []byte, added []world.Action) (*Recording, error) {
	r := &Recording{File: file, known: actions.Names(added), changes: map[int][]Change{}}
	r.named, r.lines = map[world.Variable]bool{}, map[string]int{}
	p := parser{Recording: r, pos: diag.Pos{File: file}, seated: world.PartyOf(1)}
	text, err := limit.Text(data)
	if err != nil {
		return p.Recording, unreadable(file, err)
	}
	for p.line = range strings.Lines(string(text)) {
		p.pos.Line++
		before := len(p.problems)
		if rest, ok := strings.CutPrefix(strings.TrimSpace(p.line), directive); ok {
			p.directive(rest)
		} else {
			p.span()
			p.keepComment()
		}
		// A crash can cut a recording's last line short.
		if p.recorded && !strings.HasSuffix(p.line, "\n") && p.HasHashes() {
			p.problems = p.problems[:before]
		}
		if p.stop || len(p.problems) >= mostProblems {
			break
		}
	}
	p.Text = strings.TrimSuffix(p.text.String(), "\n")
	return p.Recording, p.problems.Err()
}

type parser struct {
	*Recording
	line           string
	text           strings.Builder
	pos            diag.Pos
	problems       diag.List
	recorded, stop bool
	// seated is who plays at this line, and seatsGiven whether a line has said so.
	seated     world.Party
	seatsGiven bool
}

// fail reports a problem with a word of the current line.
func (p *parser) fail(word, format string, args ...any) {
	p.pos.Column = 1 + max(strings.Index(p.line, word), 0)
	p.problems.Errorf(p.pos, format, args...)
}

func (p *parser) span() {
	line, _, _ := strings.Cut(p.line, "#")
	count, end := p.nextWord(line, 0)
	if count == "" {
		return
	}
	ticks, err := strconv.Atoi(count)
	switch {
	case errors.Is(err, strconv.ErrRange) || ticks > limit.Ticks-p.Ticks():
		p.problems.Errorf(p.pos, "this makes the input longer than the limit of %d ticks; shorten it", limit.Ticks)
		p.stop = true
		return
	case err != nil || ticks < 0:
		p.problems.Errorf(p.pos, "%.40q isn't a number of ticks; start the line with a whole number, as in: 20 right jump", count)
		return
	}
	var input inputs
	slot := 0
	for word, end := p.nextWord(line, end); word != ""; word, end = p.nextWord(line, end) {
		var action world.Input
		if word == divider {
			slot++
		} else {
			action = p.action(word)
		}
		if word != divider && action == 0 || !p.hasPart(slot, action) {
			return
		}
		input[slot] |= action
	}
	if last := len(p.spans) - 1; last >= 0 && p.spans[last].input == input {
		p.spans[last].end += ticks
	} else if ticks > 0 {
		p.spans = append(p.spans, span{p.Ticks() + ticks, input})
	}
}

// nextWord returns the first word of line from an offset on, and where it ends. It points p.pos at it.
func (p *parser) nextWord(line string, from int) (word string, end int) {
	gap := func(r rune) bool { return unicode.IsSpace(r) || r == ',' }
	word = strings.TrimLeftFunc(line[from:], gap)
	start := len(line) - len(word)
	if i := strings.IndexFunc(word, gap); i >= 0 {
		word = word[:i]
	}
	if i := strings.Index(word, divider); i >= 0 {
		word = word[:max(i, len(divider))]
	}
	p.pos.Column = 1 + start
	return word, start + len(word)
}

// cutWord is [splitWord] for a word whose letter case doesn't matter.
func cutWord(text string) (word, rest string) {
	word, rest = splitWord(text)
	return strings.ToLower(word), rest
}

func splitWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		text, rest = text[:i], strings.TrimSpace(text[i:])
	}
	return strings.TrimSuffix(text, ":"), rest
}

// cutComment parts a directive's value from any comment after it. A value in quotes has none.
func cutComment(text string) (value, comment string) {
	if unquoted, err := strconv.Unquote(text); err == nil {
		return unquoted, ""
	}
	value, _, _ = strings.Cut(text, " #")
	value = strings.TrimSpace(value)
	return value, text[len(value):]
}

func (p *parser) directive(text string) {
	key, value := cutWord(text)
	if key == "journey" {
		p.journey(value)
		return
	}
	value, _ = cutComment(value)
	p.lines[key] = p.pos.Line
	switch key {
	case "format":
		p.recorded, p.stop = true, value != strconv.Itoa(Format)
		if p.stop {
			p.fail(value, "this recording has format %.20q, and this Ledge reads format %d; use a newer Ledge", value, Format)
		}
	case "rules":
		p.rules = p.number(value, 1, limit.Version)
	case "level":
		p.Level = value
	case "text":
		p.text.WriteString(value + "\n")
	case "version":
		p.Version = p.number(value, 1, limit.Version)
	case "as":
		p.As = value
	case "players", "player", "join", "leave":
		p.seatDirective(key, value)
	case "without":
		p.Without = append(p.Without, strings.Fields(value)...)
	case "mod":
		p.Mods = append(p.Mods, value)
	case "actions":
		for name := range strings.FieldsSeq(strings.ToLower(value)) {
			p.Actions = append(p.Actions, world.Action(name))
		}
	case "tps":
		p.TPS = p.number(value, limit.MinTPS, limit.MaxTPS)
	case "seed":
		var err error
		p.Seed, err = strconv.ParseUint(value, 10, 64)
		if err != nil {
			p.fail(value, "%.40q isn't a seed; use a whole number, 0 or more", value)
		}
	case "invincible":
		p.Invincible = true
	case "var":
		p.startWith(value)
	case "set":
		p.set(value)
	case "expect":
		p.expect(cutWord(value))
	case "hash":
		p.hash(value)
	default:
		p.fail(directive, "a recording has no %.40q; %s", key, diag.Suggest(key, keys))
	}
}

func (p *parser) journey(text string) {
	p.Journey = new(rooms.Journey)
	if json.Unmarshal([]byte(text), p.Journey) != nil {
		p.fail(directive, "this journey is damaged; record the run again")
	}
}

func (p *parser) number(text string, least, most int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		p.fail(text, "%.40q won't do here; use a whole number from %d to %d", text, least, most)
	}
	return n
}

func (p *parser) expect(what, value string) {
	switch what {
	case "deaths":
		p.Expect.Deaths = new(p.number(value, 0, limit.Ticks))
	case "gems":
		p.Expect.Gems = new(p.number(value, 0, limit.Ticks))
	case "finishes", "unfinished":
		p.Expect.Finishes = new(what == "finishes")
		p.nothingMore(what, value)
	case string(ofVariable), string(ofEvent), string(ofSignal):
		p.claim(topic(what), value)
	case "hashes":
		p.Expect.Exact = true
		p.nothingMore(what, value)
	default:
		known := []string{"finishes", "unfinished", "deaths", "gems", "var", "event", "signal", "hashes"}
		p.fail(what, "a recording can't expect %.40q; %s", what, diag.Suggest(what, known))
	}
}

func (p *parser) nothingMore(what, rest string) {
	if rest != "" {
		p.fail(rest, "expect %s takes no value; remove %.40q", what, rest)
	}
}

func (p *parser) hash(text string) {
	var c check
	var tickErr, hashErr error
	tick, text := cutWord(text)
	hash, digests := cutWord(text)
	c.end, tickErr = strconv.Atoi(tick)
	c.hash, hashErr = strconv.ParseUint(hash, 16, 64)
	c.digests = digests
	// The last digest is that of the hash, which shows that the line is whole.
	if tickErr != nil || hashErr != nil || c.end < 1 || digests != "" && !strings.HasSuffix(digests, digest(c.hash)) ||
		len(hash) != 16 || p.HasHashes() && c.end <= p.checks[len(p.checks)-1].end {
		p.fail(directive, "this hash line is damaged or out of order; delete it, or record the run again")
		return
	}
	p.checks = append(p.checks, c)
}

// keepComment remembers the line's comment, if it has one, in a form that can stand on a line of its own.
func (p *parser) keepComment() {
	if _, comment, found := strings.Cut(p.line, "#"); found {
		p.comments = append(p.comments, strings.TrimSpace("# "+strings.TrimSpace(comment)))
	}
}
