package kit

import (
	"fmt"
	"slices"
	"strings"
)

// LDtk is a web page, so a description has no angle brackets that could start a tag.
var brackets = strings.NewReplacer("<", "‹", ">", "›")

func fieldName(name string) string { return underscores.Replace(strings.ReplaceAll(name, ".", "_")) }

// fieldDefs returns the fields of an archetype, or with no owner those of a level.
func (l *ldtkWriter) fieldDefs(owner string, inputs []input) []ldtkFieldDef {
	defs := []ldtkFieldDef{}
	for _, in := range inputs {
		def := l.fieldDef(in)
		if !identifier.MatchString(def.Identifier) {
			l.notef("LDtk can't name the setting %q of %q, so it has no field; rename it with the letters A to Z", in.name, owner)
			continue
		}
		def.UID = l.uids.of("field", def.Identifier, owner)
		if in.kind == choiceInput && l.types[def.UID] == "F_String" { // text holds any choice
			def.ShownType, def.Type = "String", "F_String"
		}
		if old, there := l.types[def.UID]; there && old != def.Type {
			// Entities hold values of the old type, which LDtk converts only when it is the one to change it.
			l.notef("the field %s of %q has another type than %s, so it was left as it is; you can convert it in LDtk",
				def.Identifier, owner, def.ShownType)
			continue
		}
		defs = append(defs, def)
	}
	return defs
}

func (l *ldtkWriter) fieldDef(in input) ldtkFieldDef {
	def := ldtkFieldDef{
		Identifier: fieldName(in.name), Doc: brackets.Replace(in.help), ShownType: "String", Type: "F_String", CanBeNull: true,
		EditorDisplayMode: "NameAndValue", EditorDisplayScale: 1, EditorDisplayPos: "Above", EditorLinkStyle: "StraightArrow",
		EditorCutLongValues: true, AllowedRefs: "Any", AllowOutOfLevelRef: true,
	}
	switch in.kind {
	case boolInput:
		def.ShownType, def.Type, def.CanBeNull = "Bool", "F_Bool", false
	case intInput:
		def.ShownType, def.Type = "Int", "F_Int"
	case floatInput:
		def.ShownType, def.Type = "Float", "F_Float"
	case choiceInput:
		if slices.ContainsFunc(in.choices, func(choice string) bool { return !identifier.MatchString(choice) }) {
			def.Doc += brackets.Replace(" One of: " + strings.Join(in.choices, ", ") + ".")
		} else {
			enum := l.enum(in)
			def.ShownType, def.Type = "LocalEnum."+enum.Identifier, fmt.Sprintf("F_Enum(%d)", enum.UID)
		}
	case pathInput:
		def.Identifier, def.ShownType, def.Type = "Path_points", "Array<Point>", "F_Point"
		def.IsArray, def.CanBeNull, def.EditorDisplayMode = true, false, "PointPath"
	case linkInput:
		def.ShownType, def.Type = "EntityRef", "F_EntityRef"
		def.EditorDisplayMode, def.EditorLinkStyle, def.EditorShowInWorld = "RefLinkBetweenCenters", "CurvedArrow", true
	case textInput:
	}
	def.DefaultOverride = wrapped(in)
	return def
}

// wrapped returns an input's value as LDtk keeps it, or nil for none.
func wrapped(in input) *ldtkWrapped {
	if in.value == "" {
		return nil
	}
	id, typed := map[inputKind]string{boolInput: "V_Bool", intInput: "V_Int", floatInput: "V_Float"}[in.kind]
	if !typed {
		id = "V_String"
	}
	return &ldtkWrapped{id, [1]any{in.typed()}}
}

// enum defines the enum of an input, once.
func (l *ldtkWriter) enum(in input) ldtkEnum {
	enum := ldtkEnum{Identifier: "ledge_" + plainName(in.enum), UID: l.uids.of("enum", in.enum)}
	for _, choice := range in.choices {
		enum.Values = append(enum.Values, ldtkEnumValue{choice, 0x5a6988})
	}
	if !slices.ContainsFunc(l.defs.Enums, func(old ldtkEnum) bool { return old.UID == enum.UID }) {
		l.defs.Enums = append(l.defs.Enums, enum)
	}
	return enum
}
