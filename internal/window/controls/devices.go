package controls

import (
	"image"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Stick is a deflection from -1 to 1 on each axis, with y up.
type Stick struct{ X, Y float64 }

// Pad is one connected gamepad.
type Pad struct {
	ID         ebiten.GamepadID
	Buttons    []Control
	Move, Look Stick
}

// Devices is the state of the keyboard, mouse and gamepads in one frame.
type Devices struct {
	// Keys were down at some time in the frame, and Struck went down in it.
	Keys, Struck []ebiten.Key
	// Typed is the text that the keys made.
	Typed []rune
	Pads  []Pad
	// Cursor is in the pixels of the view.
	Cursor image.Point
	// Clicked is set when the left button goes down, and Down while it is.
	Clicked, Down, RightClicked bool
	// Wheel is how many pixels the wheel has pulled a list down.
	Wheel   int
	Touch   Touch
	Focused bool
	// Interrupted is set if something has taken the player away since the last frame, though they may be back.
	Interrupted bool
}

// Poll reads the devices. Pads are listed afresh, so they may come and go at any time.
func Poll() Devices {
	d := Devices{
		Keys:    inpututil.AppendPressedKeys(nil),
		Struck:  inpututil.AppendJustPressedKeys(nil),
		Typed:   ebiten.AppendInputChars(nil),
		Cursor:  image.Pt(ebiten.CursorPosition()),
		Clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Focused: ebiten.IsFocused(),

		Down:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		RightClicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Wheel:        readWheel(),
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		pad := Pad{
			ID:   id,
			Move: readStick(id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
			Look: readStick(id, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
		}
		for _, b := range inpututil.AppendPressedStandardGamepadButtons(id, nil) {
			pad.Buttons = append(pad.Buttons, firstButton+Control(b))
		}
		d.Pads = append(d.Pads, pad)
	}
	return d
}

func readStick(id ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) Stick {
	return Stick{ebiten.StandardGamepadAxisValue(id, x), -ebiten.StandardGamepadAxisValue(id, y)}
}

func readWheel() int {
	_, turned := ebiten.Wheel()
	if runtime.GOOS == "js" {
		return int(turned / 2) // a browser counts pixels, about 100 to a notch
	}
	return int(turned * 50)
}

// Erase stands among the typed letters for Backspace.
const Erase = '\b'

// Typing takes away the keys that make text, so that they work no menu.
func (d *Devices) Typing() {
	if slices.Contains(d.Struck, ebiten.KeyBackspace) {
		d.Typed = append(d.Typed, Erase)
	}
	types := func(k ebiten.Key) bool {
		return k >= ebiten.KeyA && k <= ebiten.KeyZ || k == ebiten.KeySpace || k == ebiten.KeyBackspace
	}
	d.Keys, d.Struck = slices.DeleteFunc(slices.Clone(d.Keys), types), slices.DeleteFunc(slices.Clone(d.Struck), types)
}
