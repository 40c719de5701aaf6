package wire

import (
	"crypto/rand"
	"strings"
	"unicode"
)

const (
	// CodeAlphabet leaves out the letters that look like others.
	CodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// CodeLength gives 50 bits.
	CodeLength = 10
	// MaxRoom is the longest name of a room.
	MaxRoom = 64
)

// NewCode returns a name for a room that can't be guessed.
func NewCode() string {
	code := make([]byte, CodeLength)
	_, _ = rand.Read(code) // it never fails
	for i, b := range code {
		code[i] = CodeAlphabet[int(b)%len(CodeAlphabet)]
	}
	return string(code)
}

// ParseCode reads a code as people type it: in any case, in groups, and with letters for 0 and 1.
func ParseCode(typed string) (code string, ok bool) {
	code = strings.NewReplacer("-", "", "O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(strings.Join(strings.Fields(typed), "")))
	return code, len(code) == CodeLength && strings.Trim(code, CodeAlphabet) == ""
}

// RoomIn returns the room that the last part of a URL's path names, in any letter case.
func RoomIn(path string) (room string, ok bool) {
	path = strings.TrimSuffix(path, "/")
	room = strings.ToUpper(path[strings.LastIndex(path, "/")+1:])
	return room, room != "" && len(room) <= MaxRoom && strings.Trim(room, CodeAlphabet+"ILOU-_") == ""
}

// CleanName makes a player's name fit to show.
func CleanName(name string) string { return Clean(name, MaxName) }

// Clean returns the start of a text as one line, with nothing in it that drives a terminal or turns the text around it.
func Clean(text string, most int) string {
	var kept []rune
	for _, r := range strings.TrimSpace(text) {
		if len(kept) == most {
			break
		}
		if unicode.IsGraphic(r) {
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}
