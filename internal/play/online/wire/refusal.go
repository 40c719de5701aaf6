package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Reason is why a peer is out of a room.
type Reason string

// The reasons. A peer gives itself the first two.
const (
	Unreachable Reason = "unreachable"
	Lost        Reason = "lost"
	NoRoom      Reason = "no room"
	Taken       Reason = "taken"
	Full        Reason = "full"
	Locked      Reason = "locked"
	Removed     Reason = "removed"
	Closed      Reason = "closed"
	Stopped     Reason = "stopped"
	Differs     Reason = "differs"
	Busy        Reason = "busy"
	TooLate     Reason = "too late"
	Broken      Reason = "broken"
	Protocol    Reason = "protocol"
)

var sentences = map[Reason]string{
	Unreachable: "the relay can't be reached; check its address, and that it is running",
	Lost:        "the connection to the relay was lost, and didn't come back",
	NoRoom:      "there is no such room; check the code",
	Taken:       "there is a room of that name already",
	Full:        "the room is full",
	Locked:      "the host has locked the room",
	Removed:     "the host has removed you from the room",
	Closed:      "the host has closed the room",
	Stopped:     "the relay has stopped",
	Differs:     "this game differs from the room's",
	Busy:        "the relay is at one of its limits; try again in a minute",
	TooLate:     "the room's level has gone on too long to join; try again at its next level",
	Broken:      "the relay and the game don't understand each other",
	Protocol:    "the relay is of another version of Ledge",
}

// Refusal says why a peer can't be in a room.
type Refusal struct {
	Reason Reason `json:"reason"`
	// Detail is in English.
	Detail  string       `json:"detail,omitempty"`
	Differs []Difference `json:"differs,omitempty"`
}

func (r *Refusal) Error() string {
	text := cmp.Or(sentences[r.Reason], sentences[Broken])
	var all []string
	for _, d := range r.Differs {
		all = append(all, d.String())
	}
	if len(all) > 0 {
		text += ": " + strings.Join(all, "; ")
	}
	if r.Detail != "" {
		text += " (" + r.Detail + ")"
	}
	return text
}

// Cleaned returns one that came over the network as it is fit to show.
func (r Refusal) Cleaned() *Refusal {
	if sentences[r.Reason] == "" {
		r.Reason = Broken
	}
	r.Detail, r.Differs = Clean(r.Detail, 3*MaxWord), r.Differs[:min(len(r.Differs), mostDifferences)]
	for i, d := range r.Differs {
		r.Differs[i] = Difference{d.Kind, Clean(d.Name, MaxWord), Clean(d.Ours, MaxWord), Clean(d.Theirs, MaxWord)}
	}
	return &r
}

// Kind is a sort of [Part]. A difference in an earlier one explains those in the later ones.
type Kind int

// The kinds. Order is that of the mods. A Commit counts only if both have one. Play is how a fixed input plays.
const (
	Build Kind = iota
	Mod
	Order
	File
	Commit
	Play
	OneLevel
)

// Part is something that must be the same for all who play together.
type Part struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	// Value is a version or a digest, and is never empty.
	Value string `json:"value"`
}

// Difference is a part that the refused peer has as Ours, and the room as Theirs. Either is empty if that side lacks it.
// For [OneLevel], they are the levels' names.
type Difference struct {
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	Ours   string `json:"ours"`
	Theirs string `json:"theirs"`
}

func (d Difference) String() string {
	kinds := map[Kind]string{Mod: "the mod ", Order: "the order of the mods", File: "the file ", Play: "the ", OneLevel: "the level "}
	name := kinds[d.Kind] + d.Name
	switch {
	case d.Kind == OneLevel && d.Ours != d.Theirs && d.Ours != "":
		return fmt.Sprintf("the room plays the level %s, not %s", d.Theirs, d.Ours)
	case d.Ours == "":
		return "the room has " + name + ", and you don't"
	case d.Theirs == "":
		return "you have " + name + ", and the room doesn't"
	case d.Kind >= File && d.Kind != Commit:
		return name + " isn't the same"
	}
	return fmt.Sprintf("%s is %s here, and %s in the room", name, d.Ours, d.Theirs)
}

const mostDifferences = 5

// Compare returns the first few differences, of the earliest kind that has any.
func Compare(ours, theirs []Part) (found []Difference) {
	all := map[Part]Difference{}
	for i, p := range slices.Concat(ours, theirs) {
		key := Part{Kind: p.Kind, Name: p.Name}
		d := all[key]
		if d.Kind, d.Name = p.Kind, p.Name; i < len(ours) {
			d.Ours = p.Value
		} else {
			d.Theirs = p.Value
		}
		all[key] = d
	}
	for _, d := range all {
		if d.Ours != d.Theirs && (d.Kind != Commit || d.Ours != "" && d.Theirs != "") {
			found = append(found, d)
		}
	}
	slices.SortFunc(found, func(a, b Difference) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name)) })
	for i, d := range found {
		if i == mostDifferences || d.Kind != found[0].Kind {
			return found[:i]
		}
	}
	return found
}

// CompareLevels is [Compare] for two levels, which may be the same under different names. Either may be zero, for any level.
func CompareLevels(ours, theirs Part) []Difference {
	if ours.Value == theirs.Value || ours.Value == "" || theirs.Value == "" {
		return nil
	}
	return []Difference{{OneLevel, theirs.Name, ours.Name, theirs.Name}}
}
