package save

import (
	"encoding/json"
	"errors"
	"io/fs"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/lang"
)

// exported is a whole save in one file.
type exported struct {
	Header
	Game     string          `json:"game"`
	Settings json.RawMessage `json:"settings"`
	// exportedSlot is the first, and Others are the rest.
	exportedSlot
	Others []exportedSlot  `json:"other_slots,omitempty"`
	Shared json.RawMessage `json:"shared,omitempty"`
}

type exportedSlot struct {
	Progress json.RawMessage `json:"progress"`
	// Journeys are only in version 2.
	Journeys []journeyV2 `json:"journeys,omitempty"`
}

func (e *exported) slots() []exportedSlot { return append([]exportedSlot{e.exportedSlot}, e.Others...) }

func (e *exported) Check() error {
	if e.Game == "" || len(e.Others) >= Slots {
		return errors.New("it names no game, or has too many slots")
	}
	return nil
}

// Export returns the settings and every slot of the game of this ID, as one file. A slot from a newer version goes in
// unread, unless it has been played in since.
func (s *Store) Export(game string, settings Document) ([]byte, error) {
	chosen, err := encode(settings, SettingsVersion)
	var slots []exportedSlot
	for n := range Shared + 1 {
		slot := s.Slot(n)
		data, unwritten := encode(new(slot.Progress), Version)
		if slot.Trouble == Newer && slot.Empty() {
			data = slot.data
		}
		slots, err = append(slots, exportedSlot{Progress: data}), errors.Join(err, unwritten)
	}
	if err != nil {
		return nil, err
	}
	whole := exported{Game: game, Settings: chosen, exportedSlot: slots[0], Others: slots[1:Slots]}
	if !s.Shared.Empty() || s.Shared.Trouble == Newer {
		whole.Shared = slots[Shared].Progress
	}
	return encode(&whole, Version)
}

// Import is an exported file that has been read and found sound.
type Import struct {
	Slots  [Slots]Progress
	Shared Progress
	// Newer marks the slots that only a newer version can read.
	Newer [Slots]bool
	// HasSettings is false for the file of a single slot.
	HasSettings bool
}

// ReadImport checks a file that [Store.Export] wrote, and reads its settings. It also takes one slot's own file, such
// as a damaged copy that was repaired. Its errors are for the player.
func ReadImport(game string, data []byte, settings Document) (*Import, error) {
	var whole exported
	in := new(Import)
	data, err := limit.Text(data)
	switch {
	case err != nil:
	case json.Unmarshal(data, &whole) == nil && whole.Progress == nil:
		in.Slots[0], err = readProgress(data, nil)
	case whole.Game != game && whole.Game != "":
		return nil, Sentence(lang.Mark("That file is the save of another game. Nothing was changed."))
	default:
		in.HasSettings, err = true, errors.Join(Decode(data, &whole, Version), Decode(whole.Settings, settings, SettingsVersion))
		for n := 0; err == nil && n <= len(whole.Others); n++ {
			slot := whole.slots()[n]
			if in.Slots[n], err = readProgress(slot.Progress, slot.Journeys); errors.Is(err, errNewer) {
				in.Newer[n], err = true, nil
			}
		}
		if err == nil && whole.Shared != nil {
			if in.Shared, err = readProgress(whole.Shared, nil); errors.Is(err, errNewer) {
				err = nil // it stays in the file, as a newer slot does
			}
		}
	}
	switch {
	case errors.Is(err, errNewer):
		return nil, Sentence(lang.Mark("That file is from a newer version of the game. Nothing was changed."))
	case err != nil:
		return nil, Sentence(lang.Mark("That file is damaged, or is not an exported save. Nothing was changed."))
	}
	return in, nil
}

// Picked is a file that the player has chosen to import.
type Picked struct {
	Name string
	Data []byte
	// Err is for the player.
	Err error
}

var (
	errUnreadable error = Sentence(lang.Mark("That file can't be read. Nothing was changed."))
	errTooLarge   error = Sentence(lang.Mark("That file is too large to be a save. Nothing was changed."))
)

// PickedFrom reads a file of a folder, such as one that was dropped on the window.
func PickedFrom(folder fs.FS, name string) Picked {
	data, err := limit.ReadFile(folder, name)
	switch {
	case errors.Is(err, limit.ErrTooLarge):
		return Picked{Err: errTooLarge}
	case err != nil:
		return Picked{Err: errUnreadable}
	}
	return Picked{Name: name, Data: data}
}
