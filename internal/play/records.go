package play

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
)

func levelKey(level *content.Level) string {
	if level.Made() {
		return save.MadeKey(level.ID, level.Text)
	}
	return strings.ToLower(level.ID)
}

// Modded reports whether records are kept apart from the base game's.
func (s *Session) Modded() bool { return s.mods("") != "" }

// category returns where a run's record belongs.
func (s *Session) category(level *content.Level, as string, assisted bool, players int) save.Category {
	c := save.Category{
		Level: levelKey(level), Style: strings.ToLower(names.Plain(campaign.PlayedAs(level, as))), Mods: s.mods(level.ID),
		Assisted: assisted || s.Assists().On(),
	}
	if level.Version > 1 {
		c.LevelVersion = level.Version
	}
	if players > 1 {
		c.Players, c.Style = players, ""
	}
	return c
}

// Best returns the record that an attempt with today's settings would be measured against.
func (s *Session) Best(level *content.Level, as string) (save.Record, bool) {
	return s.Slot().Best(s.category(level, as, false, s.Players))
}

// Standing returns what the player has done, with today's settings, in a level that has some number of gems.
func (s *Session) Standing(level *content.Level, as string, gems int) (standing save.Standing, today save.Category) {
	today = s.category(level, as, false, s.Players)
	return s.Slot().Standing(today, s.loaded(), gems), today
}

// judgedGhost saves each restart from playing the same ghost through again.
type judgedGhost struct {
	level *content.Level
	text  string
	fits  bool
}

// ghostFor returns the recording of the best run, if its input still finishes the level in its time.
func (s *Session) ghostFor(level *content.Level, as string) string {
	best, _ := s.Best(level, as)
	if best.Ghost == "" || !s.Choices.Ghost {
		return ""
	}
	if s.ghost.level != level || s.ghost.text != best.Ghost {
		s.ghost = judgedGhost{level, best.Ghost, run.GhostFits(level, best.Ghost)}
	}
	if !s.ghost.fits {
		return ""
	}
	return best.Ghost
}

// Outcome is a finished attempt.
type Outcome struct {
	save.Record
	Deaths    int
	Recording string
	// Ranked is whether it counts, and Before is the record that it ran against, with no time if there was none.
	Ranked bool
	Before save.Record
	// Earlier is the best time on an earlier version of the level, if there is none on this one.
	Earlier float64
}

// finish ranks the attempt. Only made levels, and those that the campaign lists, have records.
func (s *Session) finish() {
	a, slot := s.Attempt, s.Slot()
	c := s.category(a.Level, a.Header.As, a.Assisted, a.Players)
	ranked := (a.Level.InCampaign() || a.Level.Made()) && !a.Altered && a.Attended() && a.Ending().Way != engine.Warp
	o := &Outcome{Deaths: a.Player().Deaths, Ranked: ranked, Record: save.Record{
		Category: c, Seconds: a.Seconds(), Gems: a.Player().Gems, GemsInLevel: a.Census.AllGems(),
	}}
	if o.Recording = a.Recording(); a.Header.Journey == nil { // or it would hold only the last sitting
		o.Ghost = replay.WithoutText(o.Recording)
	}
	if o.Ranked {
		was := slot.Standing(c, s.loaded(), 0)
		if was.Of.LevelVersion = c.LevelVersion; was.Earlier && was.Of == c {
			o.Earlier = was.Seconds
		}
		o.Before, _ = slot.Best(c)
		if slot.Generation == a.kept.generation {
			slot.Finish(o.Record)
		}
	}
	a.Outcome, a.ended = o, true
	if a.RecordsToFile() {
		a.Again.RecordTo = "" // a retry must not overwrite a finished run
	}
	if !a.Scripted() {
		s.fail(a.StopRecording())
	}
}

// Totals are sums over some levels, however each was played.
type Totals struct {
	// Seconds adds up the best times. Untimed is how many levels have none, and Earlier how many have one only from an
	// earlier version.
	Seconds          float64
	Untimed, Earlier int
	Gems, AllGems    int
	Deaths           int
}

// Totals adds up some levels.
func (s *Session) Totals(levels []string) (t Totals) {
	progress := &s.Slot().Progress
	for _, id := range levels {
		level, _ := s.Library.Level(id) // a broken level says so when it is opened
		if level == nil {
			continue
		}
		c, count := s.category(level, "", false, 1), census.New(level.Level)
		gems := count.Gems
		for _, r := range progress.Records {
			if count.Counting() && r.Level == c.Level { // a large world was counted when it was played
				gems = max(gems, r.GemsInLevel)
			}
		}
		best := progress.Overall(c, s.loaded(), gems)
		t.Seconds, t.Gems, t.AllGems, t.Deaths = t.Seconds+best.Seconds, t.Gems+best.Gems, t.AllGems+gems, t.Deaths+progress.Deaths[c.Level]
		if best.Seconds == 0 {
			t.Untimed++
		}
		if best.Earlier {
			t.Earlier++
		}
	}
	return t
}
