package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
)

const rate = 22050

// note is a struck sound that dies away. Its pitch slides from hz to hz × (1 + bend).
type note struct {
	at, seconds, hz, bend float64
	// metal adds a bell's overtone, and noise is the share that is hiss.
	metal, noise, volume float64
}

// mix plays notes into a ring of samples, so that the tail of a tune leads into its start.
func mix(seconds float64, notes []note) []float64 {
	samples := make([]float64, int(seconds*rate))
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range notes {
		phase, hiss, length := 0.0, 0.0, int(n.seconds*rate)
		for i := range length {
			done := float64(i) / float64(length)
			step := 2 * math.Pi * n.hz * (1 + n.bend*done) / rate
			phase += step
			hiss += (random.Float64()*4 - 2 - hiss) * min(step, 0.5)
			tone := math.Sin(phase) + 0.3*math.Sin(2*phase) + n.metal*(1-done)*math.Sin(2.76*phase)
			left := 1 - done
			envelope := min(float64(i)/60, 1) * left * left * left
			samples[(int(n.at*rate)+i)%len(samples)] += n.volume * envelope * (tone*(1-n.noise) + hiss*n.noise)
		}
	}
	return samples
}

func wav(samples []float64) []byte {
	var out []byte
	size := uint32(2 * len(samples))
	header := []any{[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), [2]uint16{1, 1}, [2]uint32{rate, 2 * rate},
		[2]uint16{2, 16}, []byte("data"), size}
	for _, field := range header {
		out, _ = binary.Append(out, binary.LittleEndian, field) // each has a fixed size
	}
	for _, s := range samples {
		out = binary.LittleEndian.AppendUint16(out, uint16(int16(math.Tanh(s)*math.MaxInt16)))
	}
	return out
}

func bell(at, seconds, hz float64) note {
	return note{at: at, seconds: seconds, hz: hz, metal: 0.5, volume: 0.2}
}

func effects() files {
	sounds := map[string][]note{
		"swing":  {{seconds: 0.2, hz: 2200, bend: -0.8, noise: 1, volume: 0.5}},
		"cut":    {{seconds: 0.16, hz: 320, bend: -0.7, noise: 0.6, volume: 0.7}},
		"leap":   {{seconds: 0.14, hz: 130, bend: 0.7, noise: 0.4, volume: 0.35}},
		"clank":  {{seconds: 0.14, hz: 90, noise: 0.4, volume: 0.4}, {seconds: 0.1, hz: 740, metal: 1, volume: 0.08}},
		"rush":   {{seconds: 0.35, hz: 400, bend: 3, noise: 1, volume: 0.7}},
		"boom":   {{seconds: 0.6, hz: 80, bend: -0.6, noise: 0.4, volume: 0.7}, {seconds: 0.3, hz: 600, noise: 1, volume: 0.4}},
		"wound":  {{seconds: 0.3, hz: 240, bend: -0.5, metal: 1, noise: 0.3, volume: 0.4}},
		"snuff":  {{seconds: 0.9, hz: 900, bend: -0.9, noise: 1, volume: 0.5}, bell(0.1, 1, 110)},
		"kindle": {{seconds: 0.5, hz: 300, bend: 2, noise: 1, volume: 0.4}, bell(0.1, 0.8, 587)},
		"beam":   {{seconds: 0.8, hz: 196, bend: -0.1, metal: 1, noise: 0.2, volume: 0.15}},
		"toll":   {bell(0, 1.4, 147), bell(0, 1.4, 156)},
		"penny":  {bell(0, 0.12, 1397), bell(0.06, 0.3, 1760)},
		"relic":  {bell(0, 0.8, 294), bell(0.14, 0.8, 440), bell(0.28, 0.8, 587), bell(0.42, 1.2, 740)},
		// These take the place of Ledge's own.
		"menu_move":   {bell(0, 0.08, 440)},
		"menu_select": {bell(0, 0.3, 587)},
		"menu_back":   {bell(0, 0.2, 294)},
		"pause":       {bell(0, 0.4, 220)},
	}
	made := files{}
	for name, notes := range sounds {
		seconds := 0.0
		for _, n := range notes {
			seconds = max(seconds, n.at+n.seconds)
		}
		made["assets/sounds/"+name+".wav"] = wav(mix(seconds, notes))
	}
	return made
}

// The tune, in bars of three beats, and the root of each bar. A number is a step of the scale, and a dash a rest.
const (
	melody = "4 - 3  2 - 1  2 3 2  0 - -  4 - 5  6 - 7  5 6 5  4 - -  7 - 6  5 - 4  5 4 3  2 - -  3 - 4  2 - 1  0 2 1  0 - -"
	roots  = "0 5 3 0  0 2 3 4  0 3 3 5  3 5 4 0"
)

// tune plays it on bells over a broken chord, in a scale of semitones from D.
func tune(mode [7]float64, beat float64) []float64 {
	hz := func(step, octave int) float64 { return 73.42 * math.Exp2(float64(octave+step/7)+mode[step%7]/12) }
	var notes []note
	beats := strings.Fields(melody)
	for i, word := range beats {
		if step, err := strconv.Atoi(word); err == nil {
			struck := note{at: float64(i) * beat, seconds: 4 * beat, hz: hz(step, 2), metal: 0.25, volume: 0.12}
			echo := struck
			echo.at, echo.volume = struck.at+1.5*beat, 0.03
			notes = append(notes, struck, echo)
		}
	}
	for bar, word := range strings.Fields(roots) {
		root := int(word[0] - '0')
		for i, step := range []int{root, root + 4, root + 9} {
			notes = append(notes, note{at: float64(3*bar+i) * beat, seconds: 5 * beat, hz: hz(step, 0), volume: 0.09})
		}
	}
	return mix(float64(len(beats))*beat, notes)
}

func music() (files, error) {
	minor, phrygian, major := [7]float64{0, 2, 3, 5, 7, 8, 10}, [7]float64{0, 1, 3, 5, 7, 8, 10}, [7]float64{0, 2, 4, 5, 7, 9, 11}
	made := files{}
	for name, samples := range map[string][]float64{"title": tune(minor, 0.7), "duel": tune(phrygian, 0.24), "ending": tune(major, 0.5)} {
		encoder := exec.Command("oggenc", "--quiet", "--quality=1", "--serial=1", "-")
		encoder.Stdin = bytes.NewReader(wav(samples))
		ogg, err := encoder.Output()
		if err != nil {
			return nil, fmt.Errorf("encoding the music: %w", err)
		}
		made["assets/music/"+name+".ogg"] = ogg
	}
	return made, nil
}
