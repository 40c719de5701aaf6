package source

import (
	"regexp"
	"strconv"
	"strings"
)

var needsNoQuotes = regexp.MustCompile(`^[+-]?[A-Za-z0-9_.][A-Za-z0-9_.+/-]*$`)

// YAML returns the node on one line, in a form that [Parse] reads back whatever its texts hold.
func (n *Node) YAML() string {
	var parts []string
	switch {
	case n.Is(Null):
		return "null"
	case n.Is(List):
		for _, item := range n.Items {
			parts = append(parts, item.YAML())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Is(Map):
		for _, e := range n.Entries {
			parts = append(parts, Text(e.Key, e.Pos).YAML()+": "+e.Value.YAML())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Quoted || !needsNoQuotes.MatchString(n.Value) || strings.EqualFold(n.Value, "null"):
		return strconv.Quote(n.Value)
	}
	return n.Value
}
