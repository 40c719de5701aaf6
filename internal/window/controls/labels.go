package controls

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/lang"
)

var padLabels = map[Control]string{
	PadLeft: lang.Mark("Pad ←"), PadRight: lang.Mark("Pad →"), PadUp: lang.Mark("Pad ↑"), PadDown: lang.Mark("Pad ↓"),
	StickLeft: lang.Mark("Stick ←"), StickRight: lang.Mark("Stick →"), StickUp: lang.Mark("Stick ↑"), StickDown: lang.Mark("Stick ↓"),
}

// keyLabels are for the keys that print nothing, and are the same in every layout.
var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyShiftLeft: "Shift", ebiten.KeyShiftRight: "R Shift",
	ebiten.KeyControlLeft: "Ctrl", ebiten.KeyControlRight: "R Ctrl", ebiten.KeyControl: "Ctrl",
	ebiten.KeyAltLeft: "Alt", ebiten.KeyAltRight: "R Alt",
	ebiten.KeyMetaLeft: "Meta", ebiten.KeyMetaRight: "R Meta",
	ebiten.KeyEscape: "Esc", ebiten.KeyContextMenu: "Menu", ebiten.KeyPrintScreen: "Print",
	ebiten.KeyPageUp: "Page Up", ebiten.KeyPageDown: "Page Down",
	ebiten.KeyCapsLock: "Caps Lock", ebiten.KeyNumLock: "Num Lock", ebiten.KeyScrollLock: "Scroll Lock",
	ebiten.KeyNumpadAdd: "Num +", ebiten.KeyNumpadSubtract: "Num -", ebiten.KeyNumpadMultiply: "Num *",
	ebiten.KeyNumpadDivide: "Num /", ebiten.KeyNumpadDecimal: "Num .", ebiten.KeyNumpadEqual: "Num =",
	ebiten.KeyNumpadEnter: "Num Enter",
}

// usLabels stand in where the system won't tell the player's layout, as most browsers won't.
var usLabels = map[ebiten.Key]string{
	ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[",
	ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeyIntlBackslash: "<",
}

// Label returns what is printed on the control, in the player's own keyboard layout.
func (c Control) Label() string {
	switch {
	case c == 0:
		return "-"
	case padLabels[c] != "":
		return lang.Text(padLabels[c])
	case c == Key(ebiten.KeySpace): // the one key that has nothing printed on it
		return lang.Context("the space bar").Text("Space")
	case c.OnPad():
		return actions.Buttons[c-firstButton]
	}
	key := c.key()
	if keyLabels[key] != "" {
		return keyLabels[key]
	}
	if digit, found := strings.CutPrefix(key.String(), "Numpad"); found {
		return "Num " + digit
	}
	printed := strings.TrimSpace(ebiten.KeyName(key))
	switch {
	case printed != "":
		return strings.ToUpper(printed)
	case usLabels[key] != "":
		return usLabels[key]
	}
	return strings.TrimPrefix(key.String(), "Digit")
}
