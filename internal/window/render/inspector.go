package render

import (
	"cmp"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The inspector lists an entity's components, and beside them the fields of the chosen one.
const (
	listWidth   = 98
	fieldsWidth = 176
	// clickReach lets a click catch something small or quick, in tiles.
	clickReach = 0.25
)

type inspector struct {
	id        world.ID
	component string
	// onRight keeps the panel off an entity that was clicked on the left. It then replaces the systems' times.
	onRight bool
	// box is the panel as it was last drawn.
	box image.Rectangle
}

// Inspect handles a click at a pixel of the screen. On an entity it opens the inspector, on a component's name
// it shows that component, and anywhere else it closes the inspector. It reports whether the inspector is open.
func (s *Scene) Inspect(x, y int) bool {
	in, at := &s.inspector, display.Point(image.Pt(x, y))
	if e := s.world.Find(in.id); e != nil && at.In(in.box) {
		row := 0
		for c := range e.Components() {
			row++
			if row == (at.Y-panelTop-2)/rowHeight && at.X < in.box.Min.X+listWidth {
				in.component = c.Name()
			}
		}
		return true
	}
	s.survey()
	*in = inspector{component: in.component}
	p := s.PlaceOf(image.Pt(x, y))
	for _, e := range slices.Backward(s.near) {
		if e.Body.Box().Grown(clickReach).Overlaps(physics.Box{Min: p, Max: p}) {
			in.id, in.onRight = e.ID, at.X < display.Centre
			return true
		}
	}
	return false
}

// PlaceOf returns the place in the level that a pixel of the screen shows.
func (s *Scene) PlaceOf(pixel image.Point) physics.Vec {
	return camera.Place(pixel.Add(s.camera.View(1).Min))
}

func (f *Shot) drawPanels() {
	inspected := f.world.Find(f.inspector.id)
	if inspected == nil || !f.inspector.onRight {
		f.drawTimes()
	}
	if inspected != nil {
		f.drawInspector(inspected)
	}
}

func (f *Shot) drawInspector(e *world.Entity) {
	in, left := &f.inspector, 2
	if in.onRight {
		left = display.Width - listWidth - fieldsWidth - left
	}
	outline(fill, f.dst, f.rectangle(e.Body.Box().Moved(f.place(e.Body).Sub(e.Body.Pos))).Inset(-3), 1, gold)

	var list []world.AnyComponent
	chosen, value := world.Body.Name(), reflect.ValueOf(*e.Body)
	for c, v := range e.Components() {
		list = append(list, c)
		if c.Name() == in.component {
			chosen, value = c.Name(), v
		}
	}
	fields := describeFields(f.world, value)
	if chosen == world.Variables.Name() {
		fields = nil
		for name, value := range e.Variables() {
			fields = append(fields, field{name: string(name), value: strconv.Itoa(value)})
		}
	}
	in.box = image.Rect(0, 0, listWidth+fieldsWidth, (1+max(len(list), len(fields)))*rowHeight+6).Add(image.Pt(left, panelTop))
	panel(f.dst, in.box, ink)
	write := func(s string, x, row, width int, style text.Style) {
		text.Draw(f.dst, shortened(s, width), in.box.Min.X+x, panelTop+1+row*rowHeight, style)
	}
	write(e.Name()+" ("+e.Archetype()+")", 4, 0, in.box.Dx()-8, text.Style{Color: gold})
	for i, c := range list {
		if c.Name() == chosen {
			ui.Fill(f.dst, image.Rect(2, 2, listWidth-2, rowHeight+2).Add(in.box.Min).Add(image.Pt(0, (1+i)*rowHeight+1)), slate)
		}
		style := text.Style{Color: paper}
		if !e.Has(c) {
			style.Color = grey
		}
		write(c.Name(), 4, 1+i, listWidth-6, style)
	}
	for i, field := range fields {
		style := text.Style{Color: cyan}
		if field.setting {
			style.Color = grey
		}
		write(field.name, listWidth, 1+i, fieldsWidth, style)
		write(field.value, in.box.Dx()-4, 1+i, fieldsWidth-10-text.Width(field.name), text.Style{Color: paper, Align: text.Right})
	}
}

func shortened(s string, width int) string {
	if text.Width(s) <= width && !strings.Contains(s, "\n") {
		return s
	}
	return text.Wrap(s, width-text.Width("…")-1)[0] + "…"
}

type field struct {
	name, value string
	setting     bool
}

// describeFields lists a component's running state and then its settings.
func describeFields(w *world.World, component reflect.Value) []field {
	if rules, ok := component.Interface().(brain.RulesData); ok {
		return describeRules(&rules)
	}
	var state, settings []field
	for f, value := range component.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case name != "":
			settings = append(settings, field{name, describe(w, value), true})
		case f.IsExported():
			state = append(state, field{f.Name, describe(w, value), false})
		}
	}
	return append(state, settings...)
}

func describeRules(rules *brain.RulesData) (fields []field) {
	for i := range rules.List {
		status := "waiting"
		switch holds, spent := rules.Status(i); {
		case spent:
			status = "spent"
		case holds:
			status = "holds"
		}
		fields = append(fields, field{fmt.Sprint("rule ", i+1), status, false})
	}
	return fields
}

func describe(w *world.World, value reflect.Value) string {
	number := func(x float64) string {
		return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 3, 64), "0"), ".")
	}
	switch v := value.Interface().(type) {
	case float64:
		return number(v)
	case physics.Vec:
		return number(v.X) + ", " + number(v.Y)
	case []string:
		return cmp.Or(strings.Join(v, ", "), "–")
	case world.Timer:
		if v.Running(w) {
			return "running"
		}
		return "stopped"
	case interface{ Choices() []string }:
		if n, _ := strconv.Atoi(fmt.Sprintf("%d", v)); n >= 0 && n < len(v.Choices()) {
			return v.Choices()[n]
		}
	}
	if kind := value.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return fmt.Sprintf("%d items", value.Len())
	}
	return cmp.Or(fmt.Sprint(value), "–")
}
