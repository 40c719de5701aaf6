package po

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Catalogue is one file.
type Catalogue struct {
	// Entries leave out the header, and any that is damaged.
	Entries []Entry
	Rule    Rule
	// LanguageName is the header's X-Language-Name.
	LanguageName string
}

var keyword = regexp.MustCompile(`^(msgctxt|msgid_plural|msgid|msgstr)\s*(?:\[\s*(\d+)\s*\])?\s*(.*)$`)

type parser struct {
	Catalogue
	problems *diag.List
	seen     map[Key]diag.Pos

	entry Entry
	// last is the entry's latest keyword, and parts are the texts that have followed that.
	last    string
	parts   []string
	damaged bool
}

// Parse reads text that has bare line feeds. It reports each mistake at its line, and goes on with the next entry.
func Parse(file diag.Pos, text string, problems *diag.List) Catalogue {
	p := parser{Catalogue: Catalogue{Rule: english}, problems: problems, seen: map[Key]diag.Pos{}}
	before, pos := len(*problems), file
	for line := range strings.Lines(text) {
		if pos.Line++; !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			problems.Errorf(pos, "this isn't UTF-8; save the catalogue as UTF-8")
			return Catalogue{Rule: english}
		}
		if p.line(strings.TrimSpace(line), pos); len(*problems) > before+diag.MostProblems {
			return p.Catalogue
		}
	}
	p.finish()
	return p.Catalogue
}

func (p *parser) refuse(pos diag.Pos, format string, args ...any) {
	if !p.damaged { // the rest would only follow from it
		p.problems.Errorf(pos, format, args...)
	}
	p.damaged = true
}

func (p *parser) line(line string, pos diag.Pos) {
	match := keyword.FindStringSubmatch(line[:min(len(line), 40)])
	switch {
	case line == "":
	case line[0] == '#':
		p.comment(line)
	case line[0] == '"' && p.last != "":
		p.text(line, pos)
	case match != nil:
		p.keyword(match[1], match[2], pos)
		p.text(strings.TrimSpace(line[len(match[0])-len(match[3]):]), pos)
	default:
		p.refuse(pos, `%.40q isn't part of a catalogue; start the line with msgid, msgstr, a quote, or # for a comment`, line)
	}
}

func (p *parser) comment(line string) {
	if p.last == "msgstr" {
		p.finish()
	}
	switch kind, rest := line[:min(len(line), 2)], strings.TrimSpace(line[min(len(line), 2):]); kind {
	case "#,":
		p.entry.Fuzzy = p.entry.Fuzzy || strings.Contains(rest, "fuzzy")
	case "#.":
		p.entry.Notes = append(p.entry.Notes, rest)
	case "#:":
		p.entry.Places = append(p.entry.Places, strings.Fields(rest)...)
	case "#~": // an entry that is no longer used, whose flags these were
		p.entry.Fuzzy = false
	}
}

func (p *parser) keyword(word, index string, pos diag.Pos) {
	p.store()
	if word == "msgctxt" && p.last != "" || word == "msgid" && p.last != "" && p.last != "msgctxt" {
		p.finish()
	}
	e := &p.entry
	switch wanted := strconv.Itoa(len(e.Forms)); {
	case word == "msgctxt" || word == "msgid":
		e.Pos = pos
	case p.last == "" || p.last == "msgctxt" || word == "msgid_plural" && p.last != "msgid":
		p.refuse(pos, "this %s has no msgid before it; add one", word)
	case word == "msgid_plural":
	case e.Plural != "" && index != wanted:
		p.refuse(pos, "this text has plural forms, which are numbered in order; write msgstr[%s] here", wanted)
	case e.Plural == "" && (index != "" || len(e.Forms) > 0):
		p.refuse(pos, "this text has no msgid_plural, so it takes one plain msgstr; remove the rest, or add msgid_plural")
	}
	if p.last = word; word == "msgstr" {
		e.Forms = append(e.Forms, Form{Pos: pos})
	}
}

// escapes turns those of C that Go lacks into plain characters.
var escapes = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\?`, `?`)

func (p *parser) text(quoted string, pos diag.Pos) {
	text, err := strconv.Unquote(escapes.Replace(quoted))
	if err != nil || quoted[0] != '"' || !utf8.ValidString(text) {
		p.refuse(pos, `%.40s isn't one quoted text; put " at each end, and write a quote inside as \" and a backslash as \\`,
			cmp.Or(quoted, "nothing"))
	}
	p.parts = append(p.parts, text)
}

func (p *parser) store() {
	if p.parts == nil {
		return
	}
	e, text := &p.entry, strings.Join(p.parts, "")
	switch p.parts = nil; p.last {
	case "msgctxt":
		e.Context = text
	case "msgid":
		e.Key = KeyOf(e.Context, text)
	case "msgid_plural":
		e.Plural = cmp.Or(strings.TrimSpace(text), e.Text)
	case "msgstr":
		e.Forms[len(e.Forms)-1].Text = strings.TrimSpace(text)
	}
}

func (p *parser) finish() {
	p.store()
	e := p.entry
	switch first, twice := p.seen[e.Key]; {
	case p.damaged || p.last == "":
	case len(e.Forms) == 0:
		p.refuse(e.Pos, `this text has no msgstr; add one, which may be ""`)
	case twice:
		p.refuse(e.Pos, "%.40q is already translated at line %d; remove one of them", e.Text, first.Line)
	case e.Key == Key{}:
		p.seen[e.Key], p.Rule = e.Pos, ruleIn(e.Forms[0], p.problems)
		_, rest, _ := strings.Cut(e.Forms[0].Text, "X-Language-Name:")
		name, _, _ := strings.Cut(rest, "\n")
		p.LanguageName = strings.TrimSpace(name)
	default:
		p.seen[e.Key], p.Entries = e.Pos, append(p.Entries, e)
	}
	p.entry, p.last, p.damaged = Entry{}, "", false
}

// Translated reports whether the entry is one to use: it isn't fuzzy, and some form of it is filled in.
func (e Entry) Translated() bool {
	return !e.Fuzzy && slices.ContainsFunc(e.Forms, func(f Form) bool { return f.Text != "" })
}
