package source

import (
	"bytes"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

var (
	yamlMessage   = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// syntaxError puts the parser's error at its true line, and in a modder's words.
func syntaxError(file string, text []byte, err error) error {
	// Finding the line takes a dozen more parses.
	const largestSearched = 256 << 10
	pos, cause := diag.Pos{File: file}, err.Error()
	if m := yamlMessage.FindStringSubmatch(cause); m != nil {
		pos.Line, _ = strconv.Atoi(m[1])
		cause = m[2]
	}
	if strings.Contains(cause, "max depth") {
		return tooDeep(pos)
	}
	var line []byte
	if len(text) <= largestSearched {
		pos.Line, line = faultyLine(text, err)
	}
	if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("\t")) {
		return diag.Errorf(pos, "this line is indented with a tab, which YAML doesn't allow; indent with spaces")
	}
	if bytes.HasPrefix(line, []byte("```")) {
		return diag.Errorf(pos, "this line is a fence from a Markdown page, not YAML; delete it")
	}
	if bytes.Contains(line, []byte("${")) && strings.Contains(cause, "expected ','") {
		return diag.Errorf(pos, `inside brackets, YAML takes the brace of ${ for its own; put that value in quotes, as in "key_${channel}"`)
	}
	if bytes.Contains(line, []byte("?")) && strings.Contains(cause, "expected ','") {
		return diag.Errorf(pos, `inside brackets, YAML takes a question mark for its own; put that text in quotes, as in ["Ready?"]`)
	}
	// One of these is often noticed only on the next line.
	if before, _, found := bytes.Cut(text, []byte("\u00a0")); found {
		if at := 1 + bytes.Count(before, []byte("\n")); at == pos.Line || at == pos.Line-1 {
			pos.Line = at
			return diag.Errorf(pos, "this line has a no-break space, as text from a web page may; type an ordinary space in its place")
		}
	}
	if strings.Contains(cause, "alphabetic or numeric") {
		return diag.Errorf(pos, `YAML takes a * or & on this line for an alias; put it in quotes, as in "*": gem`)
	}
	if m := unknownAnchor.FindStringSubmatch(cause); m != nil {
		pos.Column = 1 + bytes.Index(line, []byte("*"+m[1]))
		return diag.Errorf(pos, "there is no anchor &%.80s above this alias; add one, or put text that starts with * in quotes", m[1])
	}
	return diag.Errorf(pos, "this isn't valid YAML (%s); check the indentation, colons, brackets and quotes on this line and around it", cause)
}

// faultyLine returns the first line with which text gives the error that all of it does. The parser itself names
// no line, or the one before the start of the enclosing mapping.
func faultyLine(text []byte, whole error) (number int, line []byte) {
	ends := []int{0}
	for next := range bytes.Lines(text) {
		ends = append(ends, ends[len(ends)-1]+len(next))
	}
	number = 1 + sort.Search(len(ends)-2, func(i int) bool {
		var err error
		for decoder := yaml.NewDecoder(bytes.NewReader(text[:ends[i+1]])); err == nil; {
			err = decoder.Decode(new(yaml.Node))
		}
		return err.Error() == whole.Error()
	})
	return number, text[ends[number-1]:ends[number]]
}
