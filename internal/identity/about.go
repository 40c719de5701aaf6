package identity

import (
	"bytes"
	"image/png"
)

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
