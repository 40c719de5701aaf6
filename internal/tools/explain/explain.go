// Package explain shows an archetype resolved: each value with its origin, and what follows from the values.
package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Archetype returns a as YAML, with all that isn't a value in comments.
func Archetype(library *content.Library, a *content.Archetype) string {
	var p page
	p.line(0, source.Text(a.Name, a.Pos).String()+":", where(a.Pos))
	if len(a.Parents) > 0 {
		p.line(1, "# extends "+strings.Join(a.Parents, ", "), "")
	}
	for _, pos := range a.Patches {
		p.line(1, "# patched at "+where(pos), "")
	}
	if a.Abstract {
		p.line(1, "abstract: true", "")
	}
	if a.Palette != nil {
		p.line(1, fmt.Sprint("palette: ", *a.Palette), "")
	}
	if a.Resizable {
		p.line(1, "resizable: true", "")
	}
	p.settings(a)
	p.line(1, "components:", "")
	components := a.Components
	if len(a.Settings) > 0 {
		components = a.Template()
	}
	for _, c := range library.Registry.Components {
		given := components.Entry(c.Name())
		if given == nil {
			continue
		}
		if given.Value.Is(source.Scalar) {
			p.value(2, c.Name()+":", given.Value)
			continue
		}
		p.line(2, c.Name()+":", where(given.Pos))
		for _, f := range c.Settings.Fields {
			if e := given.Value.Entry(f.Name); e != nil {
				p.value(3, f.Name+":", e.Value)
			} else if f.Required {
				p.line(3, "# "+f.Name+" is left to its heirs", "")
			} else {
				p.line(3, f.Name+": "+f.DefaultYAML(), "default")
			}
		}
	}
	if !a.Abstract {
		for i, figure := range consequences(library, a) {
			if i == 0 {
				p.line(0, "", "")
			}
			p.line(0, "# "+figure, "")
		}
	}
	return p.String()
}

type page struct{ strings.Builder }

func (p *page) line(depth int, text, origin string) {
	const column = 44
	text = strings.Repeat("  ", depth) + text
	if origin != "" {
		text = fmt.Sprintf("%-*s  # %s", column, text, origin)
	}
	p.WriteString(diag.Printable(text) + "\n")
}

func (p *page) settings(a *content.Archetype) {
	if len(a.Settings) > 0 {
		p.line(1, "settings:", "")
	}
	for _, setting := range a.Settings {
		if setting.Description == "" && !setting.Value.Is(source.Map) {
			p.value(2, setting.Name+":", setting.Value)
			continue
		}
		p.line(2, setting.Name+":", "")
		p.value(3, "default:", setting.Value)
		if setting.Description != "" {
			p.line(3, "description: "+strconv.Quote(setting.Description), "")
		}
	}
}

// value writes n after label: on one line if it was written on one, and otherwise part by part.
func (p *page) value(depth int, label string, n *source.Node) {
	if onOneLine(n, n.Pos) {
		p.line(depth, label+" "+n.String(), where(n.Pos))
		return
	}
	p.line(depth, label, "")
	for _, item := range n.Items {
		p.value(depth+1, "-", item)
	}
	for _, e := range n.Entries {
		p.value(depth+1, source.Text(e.Key, e.Pos).String()+":", e.Value)
	}
}

func onOneLine(n *source.Node, pos diag.Pos) bool {
	elsewhere := func(part *source.Node) bool { return !onOneLine(part, pos) }
	return n.Pos.File == pos.File && n.Pos.Line == pos.Line && !slices.ContainsFunc(n.Items, elsewhere) &&
		!slices.ContainsFunc(n.Entries, func(e source.Entry) bool { return elsewhere(e.Value) })
}

func where(pos diag.Pos) string { return fmt.Sprintf("%s:%d", pos.File, pos.Line) }
