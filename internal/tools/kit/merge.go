package kit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// listRule says how the items of a list are told apart. Any other list is one value.
type listRule struct {
	// id is the member that an item is known by. An item that is no object is known by itself.
	id string
	// unique is a member that no two items may share, in any letter case.
	unique string
	// whole items are one value each.
	whole bool
	// Other items refer to those that are needed, so one that was deleted comes back.
	needed bool
	// An item that is no longer wanted stays, as maps may use it, unless it is disposable.
	disposable bool
}

// listRules are by the list's name, in the files of both editors.
var listRules = map[string]listRule{
	"tiles":         {id: "id"},
	"properties":    {id: "name", whole: true, disposable: true},
	"wangsets":      {id: "name", whole: true},
	"propertyTypes": {id: "id", unique: "name"},
	"members":       {id: "name", whole: true},
	"commands":      {id: "name"},

	"entities":       {id: "uid", unique: "identifier"},
	"fieldDefs":      {id: "uid", unique: "identifier"},
	"levelFields":    {id: "uid", unique: "identifier"},
	"layers":         {id: "uid", unique: "identifier"},
	"enums":          {id: "uid", needed: true},
	"tilesets":       {id: "uid", needed: true},
	"values":         {id: "id"},
	"intGridValues":  {id: "value"},
	"autoRuleGroups": {id: "uid"},
	"rules":          {id: "uid"},
}

// counter is LDtk's next free id, which both sides raise.
const counter = "nextUid"

// merge is a three-way merge in which the modder always wins. last is what the kit wrote before, ours what it would
// write now, and theirs what the file holds; each is valid JSON, or nil. It returns what the file should hold, in
// which all that is unchanged keeps its text, and what the next merge should take for last.
func merge(last, ours, theirs json.RawMessage, name string, depth int) (merged, written json.RawMessage) {
	rule, listed := listRules[name]
	switch {
	case theirs == nil:
		return ours, ours
	case name == counter:
		a, _ := strconv.Atoi(string(ours))
		b, _ := strconv.Atoi(string(theirs))
		return []byte(strconv.Itoa(max(a, b))), ours
	case isObject(ours) && isObject(theirs):
		return mergeParts(membersOf(last), membersOf(ours), membersOf(theirs), listRule{disposable: true}, theirs, depth)
	case listed && isList(ours) && isList(theirs):
		return mergeParts(rule.itemsOf(last), rule.itemsOf(ours), rule.itemsOf(theirs), rule, theirs, depth)
	}
	return mergeWhole(last, ours, theirs), ours
}

func mergeWhole(last, ours, theirs json.RawMessage) json.RawMessage {
	if same(last, theirs) && !same(ours, theirs) {
		return ours
	}
	return theirs
}

// mergeParts merges the members of an object, or the items of a list. whole is the text of theirs.
func mergeParts(last, ours, theirs parts, rule listRule, whole json.RawMessage, depth int) (merged, written json.RawMessage) {
	result, kept := slices.Clone(theirs), parts{}
	for _, p := range ours {
		before, i := last.get(p.key), result.index(p.key)
		switch {
		case i < 0 && before != nil && !rule.needed: // they deleted it
		case i < 0 && theirs.hasNamesake(p, rule.unique):
			continue
		case i < 0:
			result = append(result, p)
		case before == nil && isList(whole) && !rule.needed && !same(p.text, result[i].text): // they made it first
			continue
		case rule.whole:
			result[i].text = mergeWhole(before, p.text, result[i].text)
		default:
			result[i].text, p.text = merge(before, p.text, result[i].text, p.name, depth+1)
		}
		kept = append(kept, p)
	}
	for _, p := range last {
		switch i := result.index(p.key); {
		case ours.index(p.key) >= 0:
		case !rule.disposable:
			kept = append(kept, p)
		case i >= 0 && same(p.text, result[i].text):
			result = slices.Delete(result, i, i+1)
		case i >= 0 && listRules[p.name].disposable: // their own items outlast ours
			result[i].text, _ = merge(p.text, json.RawMessage("[]"), result[i].text, p.name, depth+1)
		}
	}
	if slices.EqualFunc(result, theirs, func(a, b part) bool { return a.key == b.key && bytes.Equal(a.text, b.text) }) {
		return whole, kept.join(isObject(whole), depth)
	}
	return result.join(isObject(whole), depth), kept.join(isObject(whole), depth)
}

// part is a member of an object, which has a name, or an item of a list.
type part struct {
	key, name string
	text      json.RawMessage
}

type parts []part

func (all parts) index(key string) int {
	return slices.IndexFunc(all, func(p part) bool { return p.key == key })
}

func (all parts) get(key string) json.RawMessage {
	i := all.index(key)
	if i < 0 {
		return nil
	}
	return all[i].text
}

func (all parts) hasNamesake(p part, member string) bool {
	if member == "" {
		return false
	}
	name := scalar(membersOf(p.text).get(member))
	return slices.ContainsFunc(all, func(other part) bool { return strings.EqualFold(scalar(membersOf(other.text).get(member)), name) })
}

func (all parts) join(object bool, depth int) json.RawMessage {
	brackets, line := "[]", "\n"+strings.Repeat("\t", depth)
	if object {
		brackets = "{}"
	}
	text := []byte{brackets[0]}
	for i, p := range all {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, line+"\t"...)
		if object {
			name, _ := json.Marshal(p.name) // any string can be
			text = append(append(text, name...), ": "...)
		}
		text = append(text, p.text...)
	}
	return append(append(text, line...), brackets[1])
}

// membersOf returns an object's members in their order, and nothing for any other value.
func membersOf(object json.RawMessage) (all parts) {
	if !isObject(object) {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token() // the text is valid, so nothing here fails
	for decoder.More() {
		token, _ := decoder.Token()
		name, _ := token.(string)
		p := part{key: name, name: name}
		_ = decoder.Decode(&p.text)
		all = append(all, p)
	}
	return all
}

// itemsOf returns a list's items, and nothing for any other value.
func (rule listRule) itemsOf(list json.RawMessage) (all parts) {
	var items []json.RawMessage
	_ = json.Unmarshal(list, &items)
	for _, item := range items {
		key := scalar(item)
		if members := membersOf(item); members != nil {
			key = scalar(members.get(rule.id))
			if rule.id == "id" {
				// Tiled may give a deleted one's id to the modder's own, and version 1.9 calls a tile's type its class.
				key += " " + cmp.Or(scalar(members.get("name")), scalar(members.get("type")), scalar(members.get("class")))
			}
		}
		all = append(all, part{key: key, text: item})
	}
	return all
}

// scalar returns what a string holds, or the text of any other value.
func scalar(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

func isObject(value []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(value), []byte("{")) }
func isList(value []byte) bool   { return bytes.HasPrefix(bytes.TrimSpace(value), []byte("[")) }

// same reports whether two texts hold one value, however each is laid out.
func same(a, b json.RawMessage) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
