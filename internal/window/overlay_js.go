package window

import (
	_ "embed"
	"fmt"
	"image"
	"slices"
	"syscall/js"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/touch"
)

//go:embed overlay.css
var overlayStyle string

// overlay shows the on-screen controls as elements of the page, which can lie beside the view as well as over it.
type overlay struct {
	// safe is an empty element that the browser keeps clear of notches.
	root, safe js.Value
	shown      []touch.Button
}

func appendElement(parent js.Value, tag string) js.Value {
	return parent.Call("appendChild", document.Call("createElement", tag))
}

func newOverlay() *overlay {
	appendElement(document.Get("head"), "style").Set("textContent", overlayStyle)
	o := &overlay{root: appendElement(document.Get("body"), "div"), safe: appendElement(document.Get("body"), "div")}
	o.root.Set("id", "touch-controls")
	o.safe.Set("id", "touch-safe")
	return o
}

func (o *overlay) screen() touch.Screen {
	body, safe := document.Get("body"), o.safe.Call("getBoundingClientRect")
	return touch.Screen{
		Size: image.Pt(body.Get("clientWidth").Int(), body.Get("clientHeight").Int()),
		Safe: image.Rect(safe.Get("left").Int(), safe.Get("top").Int(), safe.Get("right").Int(), safe.Get("bottom").Int()),
	}
}

// pictured are the actions whose buttons have a shape in place of words.
var pictured = map[controls.Action]string{
	controls.Left: "Left", controls.Right: "Right", controls.Up: "Up", controls.Down: "Down",
	controls.Pause: "Pause", controls.Rewind: "Rewind",
}

func (o *overlay) show(buttons []touch.Button) {
	if len(buttons) != len(o.shown) {
		o.root.Call("replaceChildren")
		o.shown = nil
		for range buttons {
			appendElement(o.root, "div")
		}
	}
	for i, b := range buttons {
		if o.shown != nil && o.shown[i] == b {
			continue
		}
		element, name, words := o.root.Get("children").Index(i), b.Label, b.Label
		if pictured[b.Action] != "" {
			name, words = pictured[b.Action], ""
		}
		element.Set("textContent", words)
		element.Call("setAttribute", "aria-label", name)
		element.Get("classList").Call("toggle", "held", b.Held)
		element.Get("classList").Call("toggle", "faint", b.Faint)
		element.Get("style").Set("cssText", fmt.Sprintf("left:%dpx;top:%dpx;--side:%dpx", b.Area.Min.X, b.Area.Min.Y, b.Area.Dx()))
	}
	o.shown = slices.Clone(buttons)
}
