package sound_test

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/limit"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
)

var le = binary.LittleEndian

// tone is half a second of 440 Hz at half scale. The files in testdata hold it too, saved by oggenc and opusenc.
func tone(frame, rate int) float64 {
	return 0.5 * math.Sin(2*math.Pi*440*float64(frame)/float64(rate))
}

func chunk(id string, body []byte) []byte {
	return append(le.AppendUint32([]byte(id), uint32(len(body))), body...)
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

type format struct{ tag, channels, rate, bits int }

func (f format) header() []byte {
	b := le.AppendUint16(le.AppendUint16(nil, uint16(f.tag)), uint16(f.channels))
	b = le.AppendUint32(le.AppendUint32(b, uint32(f.rate)), uint32(f.rate*f.channels*f.bits/8))
	return le.AppendUint16(le.AppendUint16(b, uint16(f.channels*f.bits/8)), uint16(f.bits))
}

func (f format) samples() (b []byte) {
	for i := range f.rate / 2 * f.channels {
		switch v := tone(i/f.channels, f.rate); {
		case f.tag == 3 && f.bits == 32:
			b = le.AppendUint32(b, math.Float32bits(float32(v)))
		case f.tag == 3:
			b = le.AppendUint64(b, math.Float64bits(v))
		case f.bits == 8:
			b = append(b, byte(math.Round(128+v*128)))
		default:
			b = append(b, le.AppendUint32(nil, uint32(int32(v*(1<<31))))[4-f.bits/8:]...)
		}
	}
	return b
}

func (f format) file() []byte { return riff(chunk("fmt ", f.header()), chunk("data", f.samples())) }

var plain = format{1, 1, 44100, 16}

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func load(data []byte) ([]sound.Frame, error) {
	return sound.LoadEffect(fstest.MapFS{"a.wav": {Data: data}}, "a.wav")
}

// distance is how far frames stray from the tone, away from the ends where it starts and stops.
func distance(frames []sound.Frame) (most float64) {
	for i := 500; i < len(frames)-500; i++ {
		for _, v := range frames[i] {
			most = max(most, math.Abs(float64(v)-tone(i, sound.Rate)))
		}
	}
	return most
}

func TestEveryWayOfSavingGivesTheSameSound(t *testing.T) {
	deep := format{1, 2, 48000, 24}
	extensible := slices.Concat(format{0xfffe, 2, 48000, 24}.header(), []byte{22, 0, 24, 0, 3, 0, 0, 0, 1, 0}, make([]byte, 14))
	header, data, ogg := chunk("fmt ", plain.header()), chunk("data", plain.samples()), fixture(t, "tone.ogg")
	for name, file := range map[string][]byte{
		"8-bit":             format{1, 1, 8000, 8}.file(),
		"16-bit":            plain.file(),
		"24-bit":            deep.file(),
		"32-bit":            format{1, 2, 96000, 32}.file(),
		"float":             format{3, 2, 22050, 32}.file(),
		"double":            format{3, 1, 192000, 64}.file(),
		"extensible":        riff(chunk("fmt ", extensible), chunk("data", deep.samples())),
		"odd chunk":         riff(chunk("JUNK", []byte("abc")), []byte{0}, header, data),
		"unpadded chunk":    riff(header, chunk("LIST", []byte("abc")), data),
		"tags after":        riff(header, data, chunk("id3 ", []byte("a tag"))),
		"data first":        riff(data, header),
		"written to a pipe": riff(header, []byte("data\xff\xff\xff\xff"), plain.samples()),
		"Ogg":               ogg,
		"Ogg with an index": fixture(t, "skeleton.ogg"),
		"Ogg with ID3 tags": slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x02ab"), ogg, []byte("TAG a title")),
	} {
		frames, err := load(file)
		if err != nil || len(frames) != sound.Rate/2 || distance(frames) > 0.02 {
			t.Errorf("%s: %d frames, off by %.4f, error %v", name, len(frames), distance(frames), err)
		}
	}
}

func TestAnyRateKeepsPitchAndLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := 2 * rapid.IntRange(4000, 48000).Draw(t, "half the rate")
		frames, err := load(format{1, 1, rate, 16}.file())
		if err != nil || len(frames) != sound.Rate/2 || distance(frames) > 0.001 {
			t.Fatalf("%d frames, off by %.4f, error %v", len(frames), distance(frames), err)
		}
	})
}

func TestChannelsStayApartAndStrayFloatsAreTamed(t *testing.T) {
	var data []byte
	for _, v := range []float64{0.25, -0.5, math.NaN(), math.Inf(-1)} {
		data = le.AppendUint64(data, math.Float64bits(v))
	}
	frames, err := load(riff(chunk("fmt ", format{3, 2, 44100, 64}.header()), chunk("data", data)))
	if want := []sound.Frame{{0.25, -0.5}, {0, -1}}; err != nil || !slices.Equal(frames, want) {
		t.Errorf("got %v, %v", frames, err)
	}
}

func TestMusicLoopsWithoutAGap(t *testing.T) {
	stream, err := sound.OpenMusic(fstest.MapFS{"a.wav": {Data: format{1, 2, 32000, 16}.file()}}, "a.wav")
	if err != nil {
		t.Fatal(err)
	}
	frames := make([]sound.Frame, 5*stream.Len())
	if _, err := stream.Read(frames); err != nil || distance(frames) > 0.001 {
		t.Errorf("off by %.4f, error %v", distance(frames), err)
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	wav, ogg := plain.file(), fixture(t, "tone.ogg")
	flipped := slices.Clone(ogg)
	flipped[len(ogg)-20]++
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"is empty", nil},
		{"neither WAV nor Ogg", []byte("hello")},
		{"Git LFS", []byte("version https://git-lfs.github.com/spec/v1\n")},
		{"MP3 is not supported", []byte("ID3\x03\x00\x00\x00\x00\x00\x00\xff\xfb\x90")},
		{"FLAC is not supported", []byte("fLaC")},
		{"Ogg Opus is not supported", fixture(t, "opus.ogg")},
		{"IMA ADPCM is not supported", format{0x11, 1, 8000, 8}.file()},
		{"6 channels", format{1, 6, 8000, 16}.file()},
		{"rate is 100 Hz", format{1, 1, 100, 16}.file()},
		{"no samples", riff(chunk("fmt ", plain.header()), chunk("data", nil))},
		{"cut short", wav[:len(wav)/2]},
		{"cut short", ogg[:len(ogg)-1]},
		{"damaged", flipped},
		{"joins several", slices.Concat(ogg, ogg)},
		{"lasts 61 s", riff(chunk("fmt ", format{1, 1, 8000, 8}.header()), chunk("data", make([]byte, 61*8000)))},
		{"64 MiB", make([]byte, limit.FileSize+1)},
	} {
		if _, err := load(c.file); err == nil || !strings.HasPrefix(err.Error(), "a.wav:1:1: error: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzLoadEffect(f *testing.F) {
	f.Add(fixture(f, "tone.ogg"))
	f.Add(fixture(f, "opus.ogg"))
	for _, format := range []format{plain, {1, 2, 8000, 24}, {3, 2, 48000, 32}} {
		f.Add(riff(chunk("fmt ", format.header()), chunk("data", format.samples()[:48])))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frames, _ := load(data)
		for _, frame := range frames {
			if loudest := math.Max(math.Abs(float64(frame[0])), math.Abs(float64(frame[1]))); loudest > 1 || math.IsNaN(loudest) {
				t.Fatalf("a frame is %v", frame)
			}
		}
	})
}
