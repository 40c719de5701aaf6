package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ledge-engine/ledge/internal/content/sound"
)

// studio is a device that mixes when a test listens, with a clock that moves only then.
type studio struct {
	voices   []*track
	mute     bool
	now      time.Time
	problems []error
}

type track struct {
	source io.Reader
	volume float64
	ended  bool
	err    error
}

func (t *track) SetVolume(v float64)  { t.volume = v }
func (t *track) IsPlaying() bool      { return !t.ended }
func (t *track) PauseAndStopReading() { t.ended = true }
func (t *track) Err() error           { return t.err }

func (s *studio) live() bool { return !s.mute }

func (s *studio) suspend(on bool) { s.mute = on }

func (s *studio) start(source io.Reader, volume float64, _ time.Duration) voice {
	s.voices = append(s.voices, &track{source: source, volume: volume})
	return s.voices[len(s.voices)-1]
}

// listen returns the left and right levels at the end of d, as fractions of one steady file at full volume.
func (s *studio) listen(d time.Duration) (levels [2]float64) {
	s.now = s.now.Add(d)
	for _, t := range s.voices {
		if t.ended {
			continue
		}
		data := make([]byte, framesIn(d)*frameSize)
		_, err := io.ReadFull(t.source, data)
		t.ended = err != nil
		for side := range levels {
			sample := math.Float32frombits(binary.LittleEndian.Uint32(data[len(data)-frameSize+4*side:]))
			levels[side] += float64(sample) * t.volume / headroom / 0.5
		}
	}
	return levels
}

func (s *studio) expect(t *testing.T, after time.Duration, left, right float64) {
	t.Helper()
	if got := s.listen(after); math.Abs(got[0]-left) > 0.01 || math.Abs(got[1]-right) > 0.01 {
		t.Errorf("heard %.2f, want [%.2f %.2f]", got, left, right)
	}
}

// steady is a stereo WAV of one second, in which each side is at half scale or silent.
func steady(left, right byte) *fstest.MapFile {
	data := []byte("RIFF\x00\x00\x00\x00WAVEfmt " +
		"\x10\x00\x00\x00\x01\x00\x02\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x08\x00data\x88\x58\x01\x00")
	for range sound.Rate {
		data = append(data, 128+64*left, 128+64*right)
	}
	return &fstest.MapFile{Data: data}
}

const moment = 10 * time.Millisecond

func setUp() (*Player, *studio, fstest.MapFS) {
	fsys := fstest.MapFS{
		"assets/sounds/hum.wav": steady(1, 1), "assets/sounds/broken.wav": {},
		"assets/music/left.wav": steady(1, 0), "assets/music/right.wav": steady(0, 1), "assets/music/broken.ogg": {},
	}
	s := &studio{now: time.Unix(0, 0)}
	return newPlayer(s, fsys, func(err error) { s.problems = append(s.problems, err) }, func() time.Time { return s.now }), s, fsys
}

func TestACrowdOfOneEffectIsNoLouderThanOne(t *testing.T) {
	p, s, _ := setUp()
	for range 10_000 {
		p.Play("hum")
	}
	s.expect(t, retrigger, 1, 1)
	p.Play("hum")
	s.expect(t, moment, 2, 2)
	s.expect(t, time.Second, 0, 0)
}

func TestVoicesAreCapped(t *testing.T) {
	p, s, _ := setUp()
	for range 3 * mostEffects {
		p.Play("hum")
		s.now = s.now.Add(retrigger)
	}
	s.expect(t, moment, mostEffects, mostEffects)
}

func TestEffectsPanAndFadeWithDistance(t *testing.T) {
	for _, c := range [][4]float64{{-1, 0, 1, 0.4}, {0.5, 0.9, 0.7, 1}, {0, 1.3, 0.5, 0.5}, {2, 0, 0, 0}} {
		p, s, _ := setUp()
		p.PlayAt("hum", c[0], c[1])
		s.expect(t, moment, c[2], c[3])
	}
}

func TestAFarEffectDoesNotSilenceANearOne(t *testing.T) {
	p, s, _ := setUp()
	p.PlayAt("hum", 0, 1.54)
	p.Play("hum")
	s.expect(t, moment, 1.1, 1.1)
}

func TestEffectsDoNotQueueWhileTheDeviceIsMute(t *testing.T) {
	p, s, _ := setUp()
	s.mute = true
	p.Play("hum")
	s.mute = false
	s.expect(t, moment, 0, 0)
}

func TestMusicLoopsAndCrossFades(t *testing.T) {
	p, s, _ := setUp()
	p.Music("left")
	s.expect(t, fade/2, 0.5, 0)
	p.Music("left")
	s.expect(t, 3*time.Second, 1, 0)
	p.Music("right")
	s.expect(t, fade/4, 0.75, 0.25)
	s.expect(t, fade, 0, 1)
	p.Music("")
	s.expect(t, 2*fade, 0, 0)
	if !s.voices[0].ended || !s.voices[1].ended {
		t.Error("faded music is still being decoded")
	}
}

func TestVolumesActOnWhatIsPlaying(t *testing.T) {
	p, s, _ := setUp()
	p.Music("left")
	p.Play("hum")
	p.SetVolumes(0.5, 0)
	s.expect(t, fade, 0.25, 0.25)
	p.SetVolumes(-1, 7)
	s.expect(t, moment, 1, 0)
	p.Duck(true)
	s.expect(t, moment, duckedGain, 0)
}

func TestReloadRestartsOnlyChangedMusic(t *testing.T) {
	p, s, fsys := setUp()
	p.Music("left")
	p.Play("hum")
	p.Reload(fsys)
	if s.expect(t, 2*time.Second, 1, 0); len(s.voices) != 2 {
		t.Error("the same music started again")
	}
	fsys["assets/music/left.wav"], fsys["assets/sounds/hum.wav"] = steady(0, 1), steady(0, 1)
	p.Reload(fsys)
	p.Play("hum")
	s.expect(t, fade, 0, 2)
}

func TestEachBrokenFileIsReportedOnce(t *testing.T) {
	p, s, _ := setUp()
	for range 3 {
		p.Play("broken")
		p.Play("absent")
		p.Music("broken")
	}
	p.Music("left")
	s.voices[0].err = errors.New("it broke halfway")
	p.Music("left")
	p.Music("left")
	if len(s.problems) != 3 {
		t.Errorf("reported %v", s.problems)
	}
}
