package audio

import (
	"hash/crc32"
	"io/fs"
	"time"

	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const (
	fade       = 600 * time.Millisecond
	duckedGain = 0.35
	mostTracks = 4 // the one playing, and those still fading out
)

// jukebox plays one track, and lets the earlier ones fade.
type jukebox struct {
	device device
	report func(error)
	fsys   fs.FS
	volume float64
	ducked bool

	name     string
	files    *late.FS     // what it was read through
	checksum uint32       // of its file, to tell whether a reload changed it
	source   *musicSource // nil in silence; otherwise it feeds the last voice
	voices   []voice
}

func (j *jukebox) play(name string) {
	if name != j.name {
		j.name = name
		j.start()
	}
	if j.source == nil {
		return
	}
	if err := j.voices[len(j.voices)-1].Err(); err != nil {
		j.source = nil
		j.report(err)
	}
}

func (j *jukebox) reload(fsys fs.FS) {
	j.fsys = fsys
	if _, checksum := j.find(late.Over(fsys)); checksum != j.checksum {
		j.start()
	}
}

// find returns the file of the named track, or "".
func (j *jukebox) find(files fs.FS) (file string, checksum uint32) {
	file = sound.List(j.fsys, sound.Music).Path(j.name)
	data, _ := limit.ReadFile(files, file) // opening it reports why it can't be read
	return file, crc32.ChecksumIEEE(data)
}

func (j *jukebox) start() {
	if j.source != nil {
		j.source.leaving.Store(true)
		j.source = nil
	}
	j.files = late.Over(j.fsys)
	file, checksum := j.find(j.files)
	j.checksum = checksum
	if file == "" || !j.files.Whole() {
		return
	}
	stream, err := sound.OpenMusic(j.files, file)
	if err != nil {
		j.report(err)
		return
	}
	j.source = &musicSource{stream: stream}
	j.voices = append(makeRoom(j.voices, mostTracks), j.device.start(j.source, j.gain(), readAhead))
}

func (j *jukebox) gain() float64 {
	if j.ducked {
		return j.volume * duckedGain
	}
	return j.volume
}

func (j *jukebox) applyVolume() {
	for _, v := range j.voices {
		v.SetVolume(j.gain())
	}
}
