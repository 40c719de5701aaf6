package po

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Usable returns the entries that are translated and sound, and reports what is wrong with the others.
func (c Catalogue) Usable(problems *diag.List) (usable []Entry) {
	for _, e := range c.Entries {
		if before := len(*problems); e.Translated() && (e.Plural == "" || c.Rule.Forms > 0) {
			if c.check(e, problems); len(*problems) == before {
				usable = append(usable, e)
			}
		}
	}
	return usable
}

func (c Catalogue) check(e Entry, problems *diag.List) {
	if e.Plural != "" && len(e.Forms) != c.Rule.Forms {
		problems.Errorf(e.Forms[0].Pos, "%.40q has %s, and the header's Plural-Forms gives %d; make them agree",
			e.Text, diag.Count(len(e.Forms), "plural form"), c.Rule.Forms)
		return
	}
	wanted := placeholders(e.Text + " " + e.Plural)
	for i, form := range e.Forms {
		if form.Text == "" {
			problems.Errorf(form.Pos, "this plural form of %.40q is empty; fill it in", e.Text)
			continue
		}
		has := placeholders(form.Text)
		for _, name := range missing(wanted, has) {
			if e.Plural == "" || !isNumber(name) || !c.Rule.IsForOne(i) {
				problems.Errorf(form.Pos, "the translation of %.40q has lost the placeholder %s; put it back, as it is", e.Text, name)
			}
		}
		for _, name := range missing(has, wanted) {
			problems.Errorf(form.Pos, "the translation of %.40q has the placeholder %.40s, which the original lacks; remove it", e.Text,
				name)
		}
	}
}

// isNumber reports whether a placeholder may be what picks a plural form: {n}, or a variable.
func isNumber(placeholder string) bool {
	return placeholder == "{n}" || strings.ContainsAny(placeholder, ". ")
}

// placeholders returns each once, in order.
func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(Placeholder.FindAllString(text, -1))))
}

func missing(wanted, from []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool {
		_, found := slices.BinarySearch(from, name)
		return found
	})
}
