package audio

import (
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/ledge-engine/ledge/internal/content/sound"
)

// frameSize is the bytes of a frame as the device takes it: two little-endian float32s.
const frameSize = 8

// device mixes voices into the speakers.
type device interface {
	// live reports whether what starts now is heard now. A browser is mute until the first key press or tap.
	live() bool
	// suspend stops every voice where it is, or with false lets them go on.
	suspend(on bool)
	// start plays source, reading up to ahead before it is heard.
	start(source io.Reader, volume float64, ahead time.Duration) voice
}

// voice is one playing source. It must stay reachable for as long as it should play.
type voice interface {
	SetVolume(volume float64)
	IsPlaying() bool
	PauseAndStopReading()
	Err() error
}

// speakers uses Oto directly, because Ebitengine's audio package ends the game when there is no sound device.
type speakers struct {
	context *oto.Context
	ready   chan struct{}
}

// openSpeakers returns nil if there is no sound system. Oto allows one context in a process.
var openSpeakers = sync.OnceValue(func() device {
	// A browser feeds the device between frames, so it needs more in hand.
	latency := 40 * time.Millisecond
	if runtime.GOOS == "js" {
		latency = 60 * time.Millisecond
	}
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sound.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   latency,
	})
	if err != nil {
		return nil
	}
	return speakers{context, ready}
})

func (s speakers) live() bool {
	select {
	case <-s.ready:
		return s.context.Err() == nil
	default:
		return false
	}
}

// suspend leaves a failure to show as silence.
func (s speakers) suspend(on bool) {
	if on {
		_ = s.context.Suspend()
	} else {
		_ = s.context.Resume()
	}
}

func (s speakers) start(source io.Reader, volume float64, ahead time.Duration) voice {
	player := s.context.NewPlayer(source)
	player.SetBufferSize(framesIn(ahead) * frameSize)
	player.SetVolume(volume)
	player.Play()
	return player
}

func framesIn(d time.Duration) int {
	return int(d * sound.Rate / time.Second)
}
