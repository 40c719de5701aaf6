package screens

import (
	"errors"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/view"
)

// NewTrial is [New] for a game's own tests: it is silent, and its save is in a folder of the test's.
func NewTrial(o Options, folder string) (*Game, error) {
	g, viewErr := newGame(o)
	store, storeErr := save.Open(save.Folder(folder))
	g.store, g.saved = store, store.Settings
	return &Game{g}, errors.Join(viewErr, storeErr)
}

// Session returns the game as its views see it.
func (f *Game) Session() *view.Session { return f.g.session }
