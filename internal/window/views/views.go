// Package views puts the pieces of Ledge's view and of a game's own in order, and draws them.
package views

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/order"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// The layers that aren't stages of a scene, the one screen that every game has, and the menu of pages.
const (
	hudLayer     = "hud"
	menusLayer   = "menus"
	title        = "title"
	settingsMenu = "settings"
)

// Set is all the pieces of a game, in order.
type Set struct {
	// Custom is whether the game has plugins of its own.
	Custom bool
	// Transition is nil for Ledge's own.
	Transition *view.Transition
	// Kinds are the game's saved values, and Openers the screens that controls open.
	Kinds   []play.Kind
	Openers map[controls.Control]string

	layers  list[layer]
	hud     list[view.HUDItem]
	items   list[view.MenuItem]
	screens list[view.Screen]
	menus   []string
	pages   map[string]view.SettingsPage
	// EnterPage opens a page of the settings.
	EnterPage func(name string)
	hooks     []view.Plugin
}

// New arranges Ledge's own plugin and then the game's. The error has a line for each mistake.
func New(own view.Plugin, plugins []view.Plugin) (*Set, error) {
	s, c := &Set{Custom: len(plugins) > 0, Openers: map[controls.Control]string{}}, &checker{gone: map[string]*bool{}}
	s.pages = map[string]view.SettingsPage{}
	s.layers.kind, s.hud.kind, s.items.kind, s.screens.kind = "layer", "HUD item", "menu item", "screen"
	for _, stage := range render.Layers {
		s.addOwnLayer(c, stage.Name, func(c Canvas) { stage.Draw(c.Shot) })
	}
	s.addOwnLayer(c, hudLayer, s.drawHUD)
	s.addOwnLayer(c, menusLayer, func(Canvas) {})
	for _, item := range own.Menus {
		if !slices.Contains(s.menus, item.Menu) {
			s.menus = append(s.menus, item.Menu)
		}
	}
	s.add(c, own, true)
	for _, p := range plugins {
		s.add(c, p, false)
	}
	for _, p := range plugins {
		s.addPasses(c, p)
	}
	s.layers.arrange(c)
	s.hud.arrange(c)
	s.items.arrange(c)
	s.screens.arrange(c)
	s.settleMenus(c)
	for _, p := range plugins {
		s.remove(c, p)
	}
	if s.layers.pieces[s.layers.index(menusLayer)].gone {
		c.refuse("", "the layer %q can't be removed or replaced; replace the screens themselves", menusLayer)
	}
	if s.screens.index(title) >= 0 && !s.Has(title) {
		c.refuse("", "the screen %q can't be removed; replace it", title)
	}
	return s, errors.Join(c.errs...)
}

func (s *Set) addOwnLayer(c *checker, name string, draw layer) {
	s.layers.add(c, piece[layer]{Place: order.Place{Name: name}, value: draw, own: true}, "")
}

// lacking returns field if the piece is without it.
func lacking(field string, without bool) string {
	if without {
		return field
	}
	return ""
}

// among gives a layer that asks for no place the usual one.
func among(p order.Place) order.Place {
	if p.Anchor() == "" {
		p.Before = render.DebugLayer
	}
	return p
}

func (s *Set) add(c *checker, p view.Plugin, own bool) {
	for _, l := range p.Layers {
		at := among(place(l.Name, l.Before, l.After, l.Replaces))
		draw := func(c Canvas) { l.Draw(c.frame(own)) }
		s.layers.add(c, piece[layer]{Place: at, plugin: p.Name, value: draw, own: own}, lacking("Draw", l.Draw == nil))
	}
	for _, h := range p.HUD {
		at := place(h.Name, h.Before, h.After, h.Replaces)
		missing := cmp.Or(lacking("Show", h.Show == nil), lacking("known Anchor", h.Anchor > view.BottomRight))
		s.hud.add(c, piece[view.HUDItem]{Place: at, plugin: p.Name, value: h, own: own}, missing)
	}
	for _, m := range slices.Concat(s.addPages(c, p), p.Menus) {
		at := place(m.Name, m.Before, m.After, m.Replaces)
		for _, exit := range []string{m.Menu + ".quit", m.Menu + ".back"} {
			if !own && at.Anchor() == "" && c.gone[exit] != nil {
				at.Before = exit
			}
		}
		missing := cmp.Or(lacking("Show", m.Show == nil), lacking("Menu", m.Menu == "" && at.Anchor() == ""))
		s.items.add(c, piece[view.MenuItem]{Place: at, plugin: p.Name, value: m, own: own}, missing)
	}
	for _, screen := range p.Screens {
		at := order.Place{Name: screen.Name, Replaces: screen.Replaces}
		s.screens.add(c, piece[view.Screen]{Place: at, plugin: p.Name, value: screen, own: own}, "")
	}
	s.addFlow(c, p)
}

// addPages makes a menu of each of a plugin's pages of settings, and returns the rows that open them.
func (s *Set) addPages(c *checker, p view.Plugin) (rows []view.MenuItem) {
	for _, page := range p.Pages {
		name := settingsMenu + "." + page.Name
		missing := cmp.Or(lacking("Name", page.Name == ""), lacking("Title", page.Title == ""), lacking("Items", page.Items == nil))
		if missing != "" {
			c.refuse(p.Name, "the page of settings %q has no %s; give it one", cmp.Or(page.Name, page.Title), missing)
			continue
		}
		s.menus, s.pages[name] = append(s.menus, name), page
		show := func(*view.Session) view.Item { return view.Button(lang.Text(page.Title), func() { s.EnterPage(name) }) }
		rows = append(rows, view.MenuItem{Name: name, Menu: settingsMenu, Before: page.Before, After: page.After, Show: show})
	}
	return rows
}

// HasMenu reports whether there is a menu of this name.
func (s *Set) HasMenu(name string) bool { return slices.Contains(s.menus, name) }

// settleMenus puts each menu item in the menu of the one that it is placed by.
func (s *Set) settleMenus(c *checker) {
	for _, p := range s.items.pieces {
		root := p
		for root.Anchor() != "" {
			root = s.items.pieces[s.items.index(root.Anchor())]
		}
		menu := root.value.Menu
		if p.value.Menu != "" && p.value.Menu != menu {
			c.refuse(p.plugin, "the menu item %q is in %q, but %q is in %q; leave out Menu", p.Name, p.value.Menu, p.Anchor(), menu)
		} else if p == root && !slices.Contains(s.menus, menu) {
			c.refuse(p.plugin, "%v", Unknown("menu", menu, s.menus))
		}
		p.value.Menu = menu
	}
}

func (s *Set) remove(c *checker, p view.Plugin) {
	for _, name := range p.Removes {
		if gone := c.gone[name]; gone != nil {
			*gone = true
		} else {
			c.refuse(p.Name, "%v", Unknown("piece to remove called", name, slices.Collect(maps.Keys(c.gone))))
		}
	}
}

// Row is a row of a menu, with the item that it was made from and that one's name.
type Row struct {
	ui.Item
	From view.Item
	Name string
}

// Menu returns the rows that a menu has now.
func (s *Set) Menu(name string, session *view.Session) (rows []Row, err error) {
	if !s.HasMenu(name) {
		return nil, Unknown("menu", name, s.menus)
	}
	if page, ok := s.pages[name]; ok {
		for _, item := range page.Items(session) {
			if item.Label != "" {
				rows = append(rows, Row{RowOf(item), item, ""})
			}
		}
	}
	for _, p := range s.items.pieces {
		if p.gone || p.value.Menu != name {
			continue
		}
		if item := p.value.Show(session); item.Label != "" {
			rows = append(rows, Row{RowOf(item), item, p.Name})
		}
	}
	return rows, nil
}

// Screen is what a screen's name leads to.
type Screen struct {
	view.Screen
	// Role is the name of the screen that it stands for, which is its own if it replaces none.
	Role string
	// Own marks one of Ledge's.
	Own, Removed bool
}

// Screen finds a screen, or what has replaced it.
func (s *Set) Screen(name string) (Screen, error) {
	placed, at := s.screens.pieces, s.screens.index(name)
	if at < 0 || name == "" {
		var known []string
		for _, p := range placed {
			if p.Name != "" {
				known = append(known, p.Name)
			}
		}
		return Screen{}, Unknown("screen", name, known)
	}
	// A replacement follows what it replaces.
	first, last := at, at
	for placed[first].Replaces != "" {
		first--
	}
	for last+1 < len(placed) && placed[last+1].Replaces != "" {
		last++
	}
	return Screen{placed[last].value, placed[first].Name, placed[last].own, placed[last].gone}, nil
}

// Has reports whether there is a screen to show under this name.
func (s *Set) Has(screen string) bool {
	found, err := s.Screen(screen)
	return err == nil && !found.Removed
}
