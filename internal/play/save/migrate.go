package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// This file holds all that is known of earlier formats. A version goes up whenever a field is added, because an older
// game would drop the field. A file is left in its own version until something in it changes.
const (
	// SettingsVersion is that of the settings. Each version has only added fields, so earlier ones read as they are.
	SettingsVersion = 3
	// Version is that of a slot, the backups and an export. Version 1 had only records, and reads as version 2 does.
	// Version 2 kept a slot's journeys in a file of their own, and listed mods in order and with their versions.
	Version = 3
)

const (
	journeysName  = "journeys.json"
	oldBackupName = "before-import.json"
)

type progressV2 struct {
	Header
	Records   []Record       `json:"records"`
	Deaths    map[string]int `json:"deaths"`
	Variables []layerV2      `json:"variables"`
}

// layerV2 is the variables that were set under a list of mods. It built on the layers of the lists that start it.
type layerV2 struct {
	Mods   string                 `json:"mods"`
	Values map[world.Variable]int `json:"values"`
}

type journeyV2 struct {
	Journey
	// Mods has no versions.
	Mods string `json:"mods"`
}

type journeysV2 struct {
	Header
	All []journeyV2 `json:"journeys"`
}

// Check leaves it to that of the progress which is made from it.
func (*progressV2) Check() error { return nil }

func (js *journeysV2) Check() error {
	if slices.ContainsFunc(js.All, func(j journeyV2) bool { return j.Level == "" }) {
		return errors.New("a journey has no level")
	}
	return nil
}

// readProgress decodes a slot of any version. journeys are for one that kept them apart.
func readProgress(data []byte, journeys []journeyV2) (p Progress, err error) {
	if version, err := versionOf(data, Version); err != nil || version == Version {
		err = Decode(data, &p, Version)
		return p, err
	}
	var old progressV2
	if err := Decode(data, &old, Version); err != nil {
		return p, err
	}
	if err := (&Progress{Records: old.Records}).Check(); err != nil {
		return p, err
	}
	for _, r := range old.Records {
		r.Mods = modsV2(string(r.Mods))
		p.Finish(r)
	}
	p.Deaths, p.Kits = old.Deaths, kitsV2(old.Variables, journeys)
	return p, p.Check()
}

var versionWord = regexp.MustCompile(` v?\d[^ ]*$`)

func withoutVersion(mod string) string { return versionWord.ReplaceAllString(mod, "") }

// mayHaveMeant allows for a wrong guess at where the version began, as in "episode 2" that had none, or "quest beta".
func mayHaveMeant(saved, name string) bool {
	return saved == withoutVersion(name) || strings.HasPrefix(saved, name+" ")
}

func modsV2(list string) Mods {
	all := strings.Split(list, ", ")
	for i := range all {
		all[i] = withoutVersion(all[i])
	}
	return ModsOf(all...)
}

func (l layerV2) starts(other layerV2) bool {
	return l.Mods == "" || l.Mods == other.Mods || strings.HasPrefix(other.Mods, l.Mods+", ")
}

// kitsV2 makes a kit for each set of mods, with the smaller sets under the larger.
func kitsV2(layers []layerV2, journeys []journeyV2) (all kits) {
	of := func(mods Mods) *kit {
		i := slices.IndexFunc(all, func(k kit) bool { return k.Mods == mods })
		if i < 0 {
			i, all = len(all), append(all, kit{Mods: mods})
		}
		return &all[i]
	}
	slices.SortStableFunc(layers, func(a, b layerV2) int { return cmp.Compare(a.Mods, b.Mods) })
	for _, l := range layers {
		of(modsV2(l.Mods)).Variables = variablesV2(layers, modsV2(l.Mods))
	}
	for _, j := range journeys {
		k := of(ModsOf(j.Mods))
		k.Journeys = append(slices.DeleteFunc(k.Journeys, func(old Journey) bool { return old.Level == j.Level }), j.Journey)
	}
	slices.SortStableFunc(all, func(a, b kit) int { return len(a.Mods.list()) - len(b.Mods.list()) })
	return all
}

// variablesV2 brings back what version 2 hid: an update of a mod, or one that sorted earlier, began a new layer. Where
// several layers that nothing built on have set a variable, it gets the highest of their values.
func variablesV2(layers []layerV2, mods Mods) map[world.Variable]int {
	layers = slices.DeleteFunc(slices.Clone(layers), func(l layerV2) bool { return !modsV2(l.Mods).among(mods) })
	values := map[world.Variable]int{}
	for _, top := range layers {
		if slices.ContainsFunc(layers, func(l layerV2) bool { return l.Mods != top.Mods && top.starts(l) }) {
			continue
		}
		seen := map[world.Variable]int{}
		for _, l := range layers {
			if l.starts(top) {
				maps.Copy(seen, l.Values)
			}
		}
		for name, value := range seen {
			if had, ok := values[name]; !ok || value > had {
				values[name] = value
			}
		}
	}
	return values
}

func (s *Slot) oldJourneysFile() File {
	return File{s.file.storage, slotName(journeysName, s.number), called(lang.Mark("journeys in save slot {slot}"), s.number+1), 2}
}

// read returns what the slot's file holds. Where that is gone or damaged, what was last known of it stands in. The
// journeys may be in their own file, and may be all that it has.
func (s *Slot) read() (stored Progress, data []byte, err error) {
	var known []byte
	if s.Trouble != Newer {
		known = s.data
	}
	var old journeysV2
	var notice error
	readOld := func() (found bool) {
		if found, notice = s.oldJourneysFile().Read(&old); !found {
			old.All = nil
		}
		return found
	}
	stored = s.stored
	data, err = s.file.read(known, func(data []byte) error {
		if version, _ := versionOf(data, Version); version < Version {
			readOld()
		}
		p, err := readProgress(data, old.All)
		if err == nil {
			stored = p
		}
		return err
	})
	if data == nil && Written(err) && stored.Empty() && readOld() {
		stored.Kits = kitsV2(nil, old.All)
	}
	if !Written(notice) {
		data = nil
	}
	return stored, data, cmp.Or(err, notice)
}

// retireOldJourneys moves the file aside once the slot holds them, so that they never come back from it.
func (s *Slot) retireOldJourneys() {
	name := s.oldJourneysFile().name
	_ = s.file.storage.Rename(name, name+".old") // there is seldom one, and one that stays isn't read beside this version
}

// oldBackups returns what version 2 kept of the save before its last import.
func oldBackups(storage Storage) (all []Backup) {
	var whole exported
	data, err := storage.Read(oldBackupName)
	if err != nil || json.Unmarshal(data, &whole) != nil || whole.Check() != nil {
		return nil
	}
	for n, slot := range whole.slots() {
		if p, err := readProgress(slot.Progress, slot.Journeys); err == nil && !p.Empty() {
			p.Version = Version
			all = append(all, Backup{n, Replaced, p})
		}
	}
	return all
}
