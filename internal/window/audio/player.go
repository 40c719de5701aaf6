// Package audio plays the game's sound effects and music. With no sound device it is silent, and the game plays on.
package audio

import (
	"io/fs"
	"math"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/late"
)

const (
	mostEffects = 16                    // at once; the oldest gives way
	retrigger   = 45 * time.Millisecond // copies of an effect closer than this would only sum to a louder one
	earshot     = 1.6                   // in half-views from the centre
	widestPan   = 0.6
	headroom    = 0.8 // leaves room to sum music and effects
	readAhead   = 200 * time.Millisecond
)

// Player plays the sounds of one file system. Use it from one goroutine. A nil Player is silent.
type Player struct {
	device device
	report func(error)
	now    func() time.Time

	fsys          fs.FS
	effects       *names.Files
	clips         map[string]*clip // by file
	voices        []voice
	effectsVolume float64
	music         jukebox
}

// clip is a decoded effect, with no frames if its file is broken.
type clip struct {
	frames []sound.Frame
	played time.Time
	gain   float64 // of that playing
}

// New returns a player at full volume. It calls report, from within its methods, once for each broken file that is used.
func New(fsys fs.FS, report func(error)) *Player {
	d := openSpeakers()
	if d == nil {
		return nil
	}
	return newPlayer(d, fsys, report, time.Now)
}

func newPlayer(d device, fsys fs.FS, report func(error), now func() time.Time) *Player {
	p := &Player{device: d, report: report, now: now, music: jukebox{device: d, report: report, files: late.Over(fsys)}}
	p.SetVolumes(1, 1)
	p.Reload(fsys)
	return p
}

// Reload takes sounds from fsys from now on. The music starts again only if its file has changed.
func (p *Player) Reload(fsys fs.FS) {
	if p == nil {
		return
	}
	p.fsys, p.effects, p.clips = fsys, sound.List(fsys, sound.Effect), map[string]*clip{}
	p.music.reload(fsys)
}

// SetVolumes sets both volumes, each from 0 to 1 as a slider shows it.
func (p *Player) SetVolumes(effects, music float64) {
	if p == nil {
		return
	}
	p.effectsVolume, p.music.volume = amplitude(effects), amplitude(music)
	for _, v := range p.voices {
		v.SetVolume(p.effectsVolume)
	}
	p.music.applyVolume()
}

// amplitude squares a slider, so that its steps sound more nearly equal.
func amplitude(slider float64) float64 {
	slider = min(max(slider, 0), 1)
	return slider * slider * headroom
}

// Music fades to the named music, and loops it. The same name again does nothing, and an unknown one fades to silence.
func (p *Player) Music(name string) {
	if p != nil {
		p.music.play(name)
	}
}

// Update starts music that was still being fetched when it was asked for. Call it on every frame.
func (p *Player) Update() {
	if p != nil && p.music.files.Arrived() {
		p.music.start()
	}
}

// Duck makes the music quieter, or lets it back.
func (p *Player) Duck(on bool) {
	if p != nil {
		p.music.ducked = on
		p.music.applyVolume()
	}
}

// Suspend stops all sound where it is, or with false lets it go on.
func (p *Player) Suspend(on bool) {
	if p != nil {
		p.device.suspend(on)
	}
}

// Play plays the named effect. An unknown name plays nothing.
func (p *Player) Play(name string) {
	p.PlayAt(name, 0, 0)
}

// PlayAt plays an effect at an offset from the centre of the view, whose edges are at -1 and 1.
// It pans with x, and fades out beyond the edges.
func (p *Player) PlayAt(name string, x, y float64) {
	gain := min((earshot-max(math.Abs(x), math.Abs(y)))/(earshot-1), 1)
	if p == nil || gain <= 0 {
		return
	}
	c, now := p.clip(name), p.now()
	if c == nil || len(c.frames) == 0 || !p.device.live() {
		return
	}
	// A faint copy from beyond the view must not take the place of a near one.
	if now.Sub(c.played) < retrigger && gain < 2*c.gain {
		return
	}
	c.played, c.gain = now, gain
	p.voices = makeRoom(p.voices, mostEffects)
	pan := min(max(x, -1), 1) * widestPan
	source := &effectSource{frames: c.frames, left: float32(gain * min(1-pan, 1)), right: float32(gain * min(1+pan, 1))}
	p.voices = append(p.voices, p.device.start(source, p.effectsVolume, readAhead))
}

func (p *Player) clip(name string) *clip {
	file := p.effects.Path(name)
	if file != "" && p.clips[file] == nil {
		files := late.Over(p.fsys)
		frames, err := sound.LoadEffect(files, file)
		if !files.Whole() {
			return nil
		}
		if err != nil {
			p.report(err)
		}
		p.clips[file] = &clip{frames: frames}
	}
	return p.clips[file]
}

// makeRoom forgets the voices that have ended, and stops the oldest if another would make more than most.
func makeRoom(voices []voice, most int) []voice {
	voices = slices.DeleteFunc(voices, func(v voice) bool { return !v.IsPlaying() })
	if len(voices) < most {
		return voices
	}
	voices[0].PauseAndStopReading()
	return slices.Delete(voices, 0, 1)
}
