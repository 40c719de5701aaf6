package kit

import (
	"fmt"
	"slices"
	"strings"
)

// LDtk is a web page, so a description has no angle brackets that could start a tag.
var brackets = strings.NewReplacer("<", "‹", ">", "›")

func fieldName(name string) string { return underscores.Replace(strings.ReplaceAll(name, ".", "_")) }

// ldtkField is the definition of an input. LDtk has two names for its type: one that it shows, and one that it goes by.
type ldtkField struct {
	input
	identifier, doc, shownType, realType string
	uid                                  int
}

// fieldDefs returns the fields of an archetype, or with no owner those of a level.
func (l *ldtkWriter) fieldDefs(owner string, inputs []input) []ldtkField {
	defs := []ldtkField{}
	for _, in := range inputs {
		def := l.fieldDef(in)
		if !identifier.MatchString(def.identifier) {
			l.notef("LDtk can't name the setting %q of %q, so it has no field; rename it with the letters A to Z", in.name, owner)
			continue
		}
		def.uid = l.uids.of("field", def.identifier, owner)
		if in.kind == choiceInput && l.types[def.uid] == "F_String" { // text holds any choice
			def.shownType, def.realType = "String", "F_String"
		}
		if old, there := l.types[def.uid]; there && old != def.realType {
			// Entities hold values of the old type, which LDtk converts only when it is the one to change it.
			l.notef("the field %s of %q has another type than %s, so it was left as it is; you can convert it in LDtk",
				def.identifier, owner, def.shownType)
			continue
		}
		defs = append(defs, def)
	}
	return defs
}

func (l *ldtkWriter) fieldDef(in input) ldtkField {
	kind := inputTypes[in.kind].ldtk
	def := ldtkField{input: in, identifier: fieldName(in.name), doc: brackets.Replace(in.help), shownType: kind, realType: "F_" + kind}
	switch {
	case in.kind == pathInput:
		def.identifier, def.shownType = "Path_points", "Array<Point>"
	case slices.ContainsFunc(in.choices, func(choice string) bool { return !identifier.MatchString(choice) }):
		def.doc += brackets.Replace(" One of: " + strings.Join(in.choices, ", ") + ".")
	case in.kind == choiceInput:
		name, uid := l.enum(in)
		def.shownType, def.realType = "LocalEnum."+name, fmt.Sprintf("F_Enum(%d)", uid)
	}
	return def
}

// MarshalJSON implements [json.Marshaler].
func (f ldtkField) MarshalJSON() ([]byte, error) {
	display, style := "NameAndValue", "StraightArrow"
	switch f.kind {
	case pathInput:
		display = "PointPath"
	case linkInput:
		display, style = "RefLinkBetweenCenters", "CurvedArrow"
	}
	var usual any = null
	if f.value != "" {
		usual = wrapped(f.input)
	}
	return marshal(object{
		{"identifier", f.identifier}, {"doc", optional(f.doc)}, {"__type", f.shownType}, {"uid", f.uid}, {"type", f.realType},
		{"isArray", f.kind == pathInput}, {"canBeNull", f.kind != pathInput && f.kind != boolInput},
		{"editorDisplayMode", display}, {"editorDisplayScale", 1}, {"editorDisplayPos", "Above"}, {"editorLinkStyle", style},
		{"editorAlwaysShow", false}, {"editorShowInWorld", f.kind == linkInput}, {"editorCutLongValues", true},
		{"useForSmartColor", false}, {"exportToToc", false}, {"searchable", false}, {"defaultOverride", usual},
		{"symmetricalRef", false}, {"autoChainRef", false}, {"allowOutOfLevelRef", true}, {"allowedRefs", "Any"}, {"allowedRefTags", empty},
	})
}

// wrapped returns an input's value as LDtk keeps it.
func wrapped(in input) object {
	return object{{"id", "V_" + inputTypes[in.kind].ldtk}, {"params", []any{in.typed()}}}
}

// enum defines the enum of an input, once.
func (l *ldtkWriter) enum(in input) (name string, uid int) {
	name, uid = "ledge_"+plainName(in.enum), l.uids.of("enum", in.enum)
	var values []object
	for _, choice := range in.choices {
		values = append(values, object{{"id", choice}, {"color", 0x5a6988}})
	}
	if !l.defined[uid] {
		l.enums, l.defined[uid] = append(l.enums, object{{"identifier", name}, {"uid", uid}, {"values", values}, {"tags", empty}}), true
	}
	return name, uid
}
