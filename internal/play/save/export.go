package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// backupName holds an export of what the last import replaced.
const backupName = "before-import.json"

// exported is a whole save in one file.
type exported struct {
	Header
	Game     string          `json:"game"`
	Settings json.RawMessage `json:"settings"`
	// exportedSlot is the first, and Others are the rest.
	exportedSlot
	Others []exportedSlot `json:"other_slots,omitempty"`
}

type exportedSlot struct {
	Progress json.RawMessage `json:"progress"`
	Journeys []Journey       `json:"journeys,omitempty"`
}

func (e *exported) Check() error {
	if e.Game == "" {
		return errors.New("it names no game")
	}
	if len(e.Others) >= Slots {
		return errors.New("it has too many slots")
	}
	return nil
}

// Export returns the settings and every slot of the game of this ID, as one file.
func (s *Store) Export(game string, settings Document) ([]byte, error) {
	var slots []exportedSlot
	for _, slot := range s.Slots {
		_ = slot.saveProgress() // takes in what another open game has saved; an export is most wanted when that fails
		slot.Progress.Version = version
		progress, err := json.Marshal(&slot.Progress)
		if err != nil {
			return nil, err
		}
		slots = append(slots, exportedSlot{progress, slot.journeys.all})
	}
	chosen, settingsErr := json.Marshal(settings)
	data, err := json.MarshalIndent(exported{Header{version}, game, chosen, slots[0], slots[1:]}, "", "  ")
	return append(data, '\n'), errors.Join(settingsErr, err)
}

// Import is an exported file that has been read and found sound.
type Import struct {
	game     string
	progress [Slots]Progress
	journeys [Slots]journeys
}

// Records returns how many it holds.
func (in *Import) Records() (n int) {
	for _, progress := range in.progress {
		n += len(progress.Records)
	}
	return n
}

// ReadImport checks a file that [Store.Export] wrote. Its errors are for the player.
func ReadImport(game string, data []byte, settings Document) (*Import, error) {
	var whole exported
	data, err := limit.Text(data)
	if err == nil {
		err = Decode(data, &whole)
	}
	if err == nil && whole.Game != game {
		return nil, refusal("is the save of another game")
	}
	in := &Import{game: game}
	if err == nil {
		err = Decode(whole.Settings, settings)
		for n, slot := range append([]exportedSlot{whole.exportedSlot}, whole.Others...) {
			in.journeys[n].All = slot.Journeys
			err = errors.Join(err, Decode(slot.Progress, &in.progress[n]), in.journeys[n].Check())
		}
	}
	switch {
	case errors.Is(err, errNewer):
		return nil, refusal("is from a newer version of the game")
	case err != nil:
		return nil, refusal("is damaged, or is not an exported save")
	}
	return in, nil
}

func refusal(why string) error { return fmt.Errorf("That file %s. Nothing was changed.", why) } //nolint:staticcheck // a sentence for the player

// Import takes in each slot a file's variables, its journeys and the better of each pair of
// records. What was there before is kept as an export beside the save.
func (s *Store) Import(in *Import, settings Document) error {
	for n, slot := range s.Slots {
		if slot.Progress.Variables.with(in.progress[n].Variables...).Check() != nil {
			return refusal("holds more than fits beside your own save")
		}
	}
	before, err := s.Export(in.game, settings)
	if err == nil && s.Slots[0].progress.storage != nil {
		err = s.Slots[0].progress.storage.Write(backupName, before)
	}
	if err != nil {
		return refusal("can't be imported, as there is no room or no permission to save")
	}
	for n, slot := range s.Slots {
		err = errors.Join(err, slot.take(in.progress[n], in.journeys[n].All))
	}
	return err
}

func (s *Slot) take(progress Progress, journeys []Journey) error {
	s.Progress.takeRecords(progress)
	s.Progress.Variables, s.unsaved = s.Progress.Variables.with(progress.Variables...), s.unsaved.with(progress.Variables...)
	for _, j := range journeys {
		if len(j.State) > 0 { // one that has ended must not end the player's own
			s.SaveJourney(j)
		}
	}
	return errors.Join(s.saveProgress(), s.Flush())
}

// Picked is a file that the player has chosen to import.
type Picked struct {
	Name string
	Data []byte
	// Err is for the player.
	Err error
}

var (
	errUnreadable = refusal("can't be read")
	errTooLarge   = refusal("is too large to be a save")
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
