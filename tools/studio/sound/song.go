package main

import "math"

// song is sections in a loop.
type song struct {
	name     string
	tempo    float64 // quarter notes a minute
	bar      int     // sixteenths
	swing    float64 // how late the second eighth of a beat comes, in sixteenths
	room     float64 // seconds of reverberation
	sections []section
}

type section struct {
	chords string
	parts  []part
}

// part is one player. Its level is a measured loudness, in dB against the lead, so any instrument can take any role.
type part struct {
	line       line
	instrument instrument
	level      float64
	pan        float64 // -1 is left
	wet        float64 // how much goes to the room
	echo       float64 // how much repeats a dotted eighth later, from the other side
}

func lead(i instrument, l line) part { return part{l, i, 0, -0.05, 0.4, 0.2} }

func double(i instrument, l line) part { return part{l, i, -7, 0.35, 0.5, 0.1} }

func pad(l line) part { return part{l, violins, -9, 0.2, 0.9, 0} }

func backing(i instrument, l line) part { return part{l, i, -7.5, -0.45, 0.45, 0.25} }

func bass(i instrument, text string) part { return part{bassline(text), i, -4, 0, 0, 0} }

// drum strikes at each x of a pattern.
func drum(hit func() signal, level, pan float64, text string) part {
	strike := func(byte, chord) []int { return []int{0} }
	return part{pattern(text, strike), func(_, _ float64) signal { return hit() }, level, pan, 0.25, 0}
}

// at returns the sample on which a sixteenth falls.
func (s song) at(step int) int {
	late := [4]float64{0, 0.5, 1, 0.5}[step%4] * s.swing
	return samples((float64(step) + late) * 15 / s.tempo)
}

// render mixes the song so that whatever rings past its end sounds at its start.
func (s song) render() stereo {
	var harmonies []harmony
	steps := 0
	for _, sec := range s.sections {
		h := parseHarmony(sec.chords, s.bar)
		harmonies, steps = append(harmonies, h), steps+len(h.chords)
	}
	length := s.at(steps)
	mix, room := stereo{make(signal, length), make(signal, length)}, make(signal, length)
	step := 0
	for i, sec := range s.sections {
		for _, p := range sec.parts {
			track, start := s.perform(p, harmonies[i]), s.at(step)
			room.around(start, track, p.wet)
			mix.place(start, track, p.pan, 1)
			mix.place(start+samples(45/s.tempo), track, math.Copysign(0.7, -p.pan), p.echo)
		}
		step += len(harmonies[i].chords)
	}
	for side := range mix {
		mix[side].around(0, room.looped(func(dry signal) signal { return reverb(dry, s.room, side) }), 0.6)
	}
	return mix.master()
}

func (s song) perform(p part, h harmony) signal {
	var track signal
	for _, n := range p.line(h) {
		start, end := s.at(n.start), s.at(n.start+n.length)
		track = track.plus(seconds(start), p.instrument(hertz(n.key), 0.94*seconds(end-start)).gain(n.force))
	}
	return track.gain(fromDB(p.level - loudness(track)))
}

func (m stereo) place(start int, track signal, pan, gain float64) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	m[0].around(start, track, gain*left)
	m[1].around(start, track, gain*right)
}
