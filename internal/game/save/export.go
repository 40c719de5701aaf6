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
	header
	Game     string          `json:"game"`
	Settings json.RawMessage `json:"settings"`
	Progress json.RawMessage `json:"progress"`
}

func (e *exported) check() error {
	if e.Game == "" {
		return errors.New("it names no game")
	}
	return nil
}

// Export returns the settings and progress of the game of this ID, as one file.
func (s *Store) Export(game string) ([]byte, error) {
	_ = s.saveProgress() // takes in what another open game has saved; an export is most wanted when that fails
	s.Progress.Version = version
	settings, settingsErr := json.Marshal(&s.Settings)
	progress, progressErr := json.Marshal(&s.Progress)
	data, err := json.MarshalIndent(exported{header{version}, game, settings, progress}, "", "  ")
	return append(data, '\n'), errors.Join(settingsErr, progressErr, err)
}

// Import is an exported file that has been read and found sound.
type Import struct {
	game     string
	settings Settings
	progress Progress
}

// Records returns how many it holds.
func (in *Import) Records() int { return len(in.progress.Records) }

// ReadImport checks a file that [Store.Export] wrote. Its errors are for the player.
func ReadImport(game string, data []byte) (*Import, error) {
	var whole exported
	data, err := limit.Text(data)
	if err == nil {
		err = decode(data, &whole)
	}
	if err == nil && whole.Game != game {
		return nil, refusal("is the save of another game")
	}
	in := &Import{game: game, settings: DefaultSettings()}
	if err == nil {
		err = errors.Join(decode(whole.Settings, &in.settings), decode(whole.Progress, &in.progress))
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

// Import takes a file's settings and variables, and the better of each pair of records. What was there before is
// kept as an export beside the save.
func (s *Store) Import(in *Import) error {
	variables := s.Progress.Variables.with(in.progress.Variables...)
	if variables.check() != nil {
		return refusal("holds more than fits beside your own save")
	}
	before, err := s.Export(in.game)
	if err == nil && s.progress.storage != nil {
		err = s.progress.storage.Write(backupName, before)
	}
	if err != nil {
		return refusal("can't be imported, as there is no room or no permission to save")
	}
	for _, record := range in.progress.Records {
		s.Progress.add(record)
	}
	s.Progress.Variables, s.unsaved = variables, s.unsaved.with(in.progress.Variables...)
	fullScreen := s.Settings.FullScreen // belongs to the device
	s.Settings = in.settings
	s.Settings.Version, s.Settings.FullScreen = version, fullScreen
	return errors.Join(s.saveProgress(), s.SaveSettings())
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
