package controls

import (
	"image"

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
	Pads         []Pad
	// Cursor is in the pixels of the view.
	Cursor  image.Point
	Clicked bool
	Focused bool
}

// Poll reads the devices. Pads are listed afresh, so they may come and go at any time.
func Poll() Devices {
	d := Devices{
		Keys:    inpututil.AppendPressedKeys(nil),
		Struck:  inpututil.AppendJustPressedKeys(nil),
		Cursor:  image.Pt(ebiten.CursorPosition()),
		Clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Focused: ebiten.IsFocused(),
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
