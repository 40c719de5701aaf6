// Package identity says which game a program is: Ledge itself, or a developer's own.
package identity

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/version"
)

const (
	ledgeID = "ledge"
	// longest is the limit of a name, a version and an ID, in letters. An ID of four-byte letters still fits a file's name.
	longest = 50
)

var (
	word = regexp.MustCompile(`[\pL\pM\pN]+`)
	// device matches the names that Windows allows no folder.
	device = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// Identity names a game.
type Identity struct {
	Name, Version string
	// ID is safe as the name of a file. It names the command, the folder of saves and mods, and browser storage.
	ID string
	// Icon is nil if there is none.
	Icon image.Image
	// Own is set for a developer's game that has stated its name. Its plugins are part of it, and not mods of Ledge.
	Own bool
	// Relay is where it plays online, unless the player names another. Ledge itself has none.
	Relay string
}

// Ledge returns the identity of Ledge itself.
func Ledge() Identity { return Identity{Name: "Ledge", Version: version.String(), ID: ledgeID} }

// New checks what a game states of itself. An empty id is made from the name, and icon is a PNG or nil.
func New(name, id, gameVersion string, icon []byte) (Identity, error) {
	game := Identity{
		Name: strings.TrimSpace(name), Version: cmp.Or(version.OfGame(), gameVersion, version.Unknown),
		ID: cmp.Or(id, idOf(name)), Own: true,
	}
	switch {
	case game.Name == "":
		return game, errors.New("the game has no Name; give it one, as its saves are kept by name")
	case !isLine(game.Name):
		return game, fmt.Errorf("%.60q can't be a game's Name; use one line of up to %d letters", name, longest)
	case !isLine(game.Version):
		return game, fmt.Errorf("%.60q can't be a game's Version; use one line of up to %d letters", gameVersion, longest)
	case game.ID == ledgeID:
		return game, errors.New("a game called ledge would share Ledge's saves; give it another Name or ID")
	case game.ID == "" || game.ID != idOf(game.ID) || !isLine(game.ID) || device.MatchString(game.ID):
		return game, fmt.Errorf("%.60q can't name the game's folder; set ID to small letters and digits, with hyphens between words",
			cmp.Or(id, name))
	case icon == nil:
		return game, nil
	}
	var err error
	game.Icon, err = png.Decode(bytes.NewReader(icon))
	if err != nil {
		return game, fmt.Errorf("the game's Icon can't be read (%w); give the bytes of a PNG file", err)
	}
	return game, nil
}

func idOf(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(name))
	return strings.Join(word.FindAllString(name, -1), "-")
}

func isLine(s string) bool {
	return utf8.ValidString(s) && utf8.RuneCountInString(s) <= longest && !strings.ContainsFunc(s, unicode.IsControl)
}

// About is an identity as the command about prints it, and as the release tool reads it.
type About struct {
	Name    string `json:"name"`
	ID      string `json:"id"`
	Version string `json:"version"`
	Own     bool   `json:"own"`
	// Icon is a PNG file, or empty.
	Icon []byte `json:"icon,omitempty"`
}

// About returns the identity in the form that is printed.
func (id Identity) About() (About, error) {
	about := About{Name: id.Name, ID: id.ID, Version: id.Version, Own: id.Own}
	if id.Icon == nil {
		return about, nil
	}
	var icon bytes.Buffer
	err := png.Encode(&icon, id.Icon)
	about.Icon = icon.Bytes()
	return about, err
}
