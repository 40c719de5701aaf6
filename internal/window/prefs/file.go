package prefs

import (
	"reflect"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/world"
)

// File is the settings in memory, and where they are kept.
type File struct {
	Settings
	file save.File
	// known is the settings as this game last read or saved them, and tried as it last tried to.
	known, tried Settings
}

// Open reads what storage holds. The result is always usable, and has the defaults if there is an error.
func Open(storage save.Storage) (*File, error) {
	f, read := &File{Settings: Defaults(), file: save.SettingsFile(storage)}, Defaults()
	found, err := f.file.Read(&read)
	if found {
		f.Settings = read
	}
	f.Settle()
	return f, err
}

// Settle takes the changes so far to be none of the player's, so that they aren't saved.
func (f *File) Settle() { f.known, f.tried = f.Settings, f.Settings }

// Offer lets every player's controls reach some actions.
func (f *File) Offer(table *actions.Table, offered world.Input) {
	unchanged := f.Settings == f.tried
	for slot := range world.MaxPlayers {
		f.BindingsOf(slot).Offer(table, offered)
	}
	if unchanged {
		f.tried = f.Settings
	}
}

// Save writes the settings that have changed, if any have. The rest keep what another open game has saved meanwhile.
func (f *File) Save() error {
	if f.Settings == f.tried {
		return nil
	}
	f.tried = f.Settings
	old := Defaults()
	err := f.file.Update(&old, func(found bool) {
		if found {
			merge(reflect.ValueOf(&old).Elem(), reflect.ValueOf(f.known), reflect.ValueOf(f.Settings))
		} else {
			old = f.Settings
		}
	})
	if save.Written(err) {
		f.known = f.Settings
	}
	return err
}

// merge changes in saved what differs between before and now. It walks the fields, so that no new setting is missed.
func merge(saved, before, now reflect.Value) {
	switch {
	case saved.Type() == reflect.TypeFor[controls.Bindings]():
		theirs, was := saved.Interface().(controls.Bindings), before.Interface().(controls.Bindings)
		ours := now.Interface().(controls.Bindings)
		saved.Set(reflect.ValueOf(ours.Over(&theirs, &was)))
	case saved.Kind() == reflect.Struct:
		for i := range saved.NumField() {
			merge(saved.Field(i), before.Field(i), now.Field(i))
		}
	case !now.Equal(before):
		saved.Set(now)
	}
}
