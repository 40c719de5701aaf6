package worldmap

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// mapPage is a page of the world map, with what is known of each of its levels.
type mapPage struct {
	Page
	levels []mapLevel
}

type mapLevel struct {
	id, title      string
	open, finished bool
	// level and count are nil if it is broken.
	level *content.Level
	count *census.Census
	// style is what stands in for its player, if anything does, and sheet is the sprite of whoever plays.
	style, sheet string
	standing     save.Standing
	// remark says why its time isn't the one to beat, if it isn't.
	remark string
}

func (s *Screen) readPage(pages []content.World, number int) *mapPage {
	// The extras lie off the path.
	onRoute := func(page int) bool {
		return page >= 0 && page < len(pages) && len(pages[page].Levels) > 0 &&
			campaign.IndexOf(s.Play.Rules().Route(), pages[page].Levels[0]) >= 0
	}
	p := &mapPage{Page: Page{
		Number: number, Picture: pages[number].Map,
		Entered: onRoute(number) && onRoute(number-1), Continues: onRoute(number) && onRoute(number+1),
	}}
	for _, id := range pages[number].Levels {
		level, problems := s.Play.Library.Level(id)
		s.Fail(problems.Err())
		l := mapLevel{id: id, title: id, open: s.Play.Rules().IsOpen(id), finished: s.Play.Finished(id), level: level}
		if level != nil {
			l.title, l.count, l.style = lang.Text(level.Name), census.New(level.Level), s.Play.Rules().StyleFor(level)
			l.sheet = s.SheetOf(campaign.PlayedAs(level, l.style))
		}
		p.levels = append(p.levels, l)
	}
	s.markStops(p)
	return p
}

// countGems reads one more room of the page's levels, if any is left.
func (s *Screen) countGems(p *mapPage) {
	for _, l := range p.levels {
		if l.count != nil && l.count.Step() != nil {
			break
		}
	}
	s.markStops(p) // the records change too, as when someone joins
}

func (s *Screen) markStops(p *mapPage) {
	p.Stops = p.Stops[:0]
	for i := range p.levels {
		l := &p.levels[i]
		if l.level != nil {
			standing, today := s.Play.Standing(l.level, l.style, l.count.Gems)
			l.standing, l.remark = standing, s.remarkOn(standing, today)
		}
		p.Stops = append(p.Stops, l.stop())
	}
}

func (l *mapLevel) stop() Stop {
	stop := Stop{Mark: l.mark(), Faint: l.remark != ""}
	if l.level != nil {
		stop.Theme = l.level.Theme
	}
	if l.finished {
		stop.Gems = l.gems()
	} else if l.open {
		stop.Title = l.title
	}
	if l.standing.Seconds > 0 {
		stop.Time = ui.Clock(l.standing.Seconds)
	}
	return stop
}

func (l *mapLevel) mark() Mark {
	switch {
	case !l.open:
		return Locked
	case l.gems() != "" && l.standing.Gems == l.count.Gems:
		return Perfect
	case l.finished:
		return Done
	case l.count != nil && slices.ContainsFunc(l.count.Rooms, hasBoss):
		return Boss
	}
	return Open
}

func hasBoss(room *world.Level) bool { return engine.Places(room, components.BossBar) }

// gems returns those found and those to find, or nothing if the level has none or is still being counted.
func (l *mapLevel) gems() string {
	if l.count == nil || l.count.Counting() || l.count.Gems == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", l.standing.Gems, l.count.Gems)
}

// remarkOn says how the run that stands for a level differs from one with today's settings.
func (s *Screen) remarkOn(standing save.Standing, today save.Category) string {
	var remarks []string
	of := standing.Of
	add := func(applies bool, remark string) {
		if applies && standing.Seconds > 0 {
			remarks = append(remarks, remark)
		}
	}
	add(of.Players != today.Players && of.Players == 0, lang.Text("alone"))
	add(of.Players != today.Players && of.Players > 0, lang.Plural("with {n} player", "with {n} players", of.Players))
	add(of.Players == today.Players && of.Style != today.Style, lang.Text("as {style}", s.Play.Rules().StyleTitle(of.Style)))
	add(of.Assisted && !today.Assisted, lang.Text("with assists"))
	add(!of.Assisted && today.Assisted, lang.Text("without assists"))
	add(of.Mods != today.Mods, lang.Text("with other mods"))
	add(standing.Earlier, lang.Text("from an earlier version"))
	return strings.Join(remarks, ", ")
}
