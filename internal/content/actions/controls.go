package actions

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// PerDevice is how many keys an action can have, and how many buttons.
const PerDevice = 2

// Keys are named by their place on a US keyboard. They are Ebitengine's, which content can't import.
var Keys = strings.Fields(`
	A B C D E F G H I J K L M N O P Q R S T U V W X Y Z AltLeft AltRight ArrowDown ArrowLeft ArrowRight ArrowUp
	Backquote Backslash Backspace BracketLeft BracketRight CapsLock Comma ContextMenu ControlLeft ControlRight
	Delete Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 End Enter Equal Escape F1 F2 F3 F4
	F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Home Insert IntlBackslash MetaLeft
	MetaRight Minus NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
	NumpadAdd NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply NumpadSubtract PageDown PageUp
	Pause Period PrintScreen Quote ScrollLock Semicolon ShiftLeft ShiftRight Slash Space Tab`)

// Buttons are in the order of the standard gamepad layout and named as on an Xbox pad, and then the left stick.
var Buttons = strings.Fields(`A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right Home
	StickLeft StickRight StickUp StickDown`)

// device is the keyboard or the gamepad.
type device struct {
	noun            string
	names, reserved []string
	// aliases are other names, in lower case.
	aliases map[string]string
	// example is advice for a name that is like none.
	example string
}

var (
	keyboard = device{
		noun: "key", names: Keys, reserved: strings.Fields("Escape F1 F2 F3 F4 F11"),
		aliases: map[string]string{
			"shift": "ShiftLeft", "ctrl": "ControlLeft", "control": "ControlLeft", "alt": "AltLeft", "return": "Enter", "esc": "Escape",
			"left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown",
		},
		example: "name it by its place on a US keyboard, such as G, 1, Comma, Tab or ShiftLeft",
	}
	gamepad = device{noun: "button", names: Buttons, reserved: []string{"Start"}, example: "use one of " + strings.Join(Buttons, ", ")}
)

// find returns the usual spelling of a control that an action can have.
func (d device) find(written string) (string, error) {
	lower := strings.ToLower(written)
	spellings := []string{lower, d.aliases[lower], "digit" + lower}
	if d.noun == gamepad.noun {
		spellings = append(spellings, strings.TrimPrefix(lower, "pad")) // as the settings file has it
	}
	for _, name := range d.names {
		if !slices.ContainsFunc(spellings, func(s string) bool { return strings.EqualFold(s, name) }) {
			continue
		}
		if slices.Contains(d.reserved, name) {
			return "", fmt.Errorf("the %s %s is reserved; choose another", d.noun, name)
		}
		return name, nil
	}
	advice := diag.Guess(written, d.names)
	if len(written) < 4 || advice == "" { // any short name is near some other
		advice = d.example
	}
	return "", fmt.Errorf("there is no %s %.40q; %s", d.noun, written, advice)
}
