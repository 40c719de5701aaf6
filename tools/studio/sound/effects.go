package main

import (
	"slices"
	"strings"
)

// effect is a sound, and its level in dB against the others: what is heard often is quieter.
type effect struct {
	name  string
	level float64
	sound signal
}

func (e effect) render() signal {
	s := e.sound.highpass(steady(35)).lowpass(steady(10000)).edges(0.001, 0.008)
	return s.gain(min(fromDB(effectLoudness+e.level-loudest(s)), fromDB(ceiling)/s.peak()))
}

func chirp(wave waveform, from, to, length float64) signal {
	return tone(wave, glide(from, to, length), length).lowpass(steady(4200)).times(glide(1, 0.25, length)).edges(0.003, length/3)
}

func whoosh(from, to, length float64) signal {
	return noise(length).bandpass(glide(from, to, length), 1.8).edges(length/5, length*0.7).gain(3)
}

// crunch is a burst of noise that loses its treble as it dies.
func crunch(from, to, length float64) signal {
	return noise(length).lowpass(glide(from, to, length)).drive(4).ring()
}

// arpeggio plays notes gap seconds apart, and holds the last.
func arpeggio(i instrument, names string, gap, last float64) signal {
	var s signal
	notes := strings.Fields(names)
	for n, name := range notes {
		held := gap
		if n == len(notes)-1 {
			held = last
		}
		s = s.plus(float64(n)*gap, i(hertz(key(name)), held))
	}
	return s
}

func chime(hz, held float64) signal { return struck(hz, 2, 1.1, 0.06, held+0.14).ring() }

func splinters() signal {
	s := crunch(4500, 700, 0.2).plus(0, thump(220, 110, 0.1))
	for i, hz := range []float64{420, 690, 530, 810, 610} {
		n := float64(i)
		s = s.plus(0.015*n+0.008*n*n, struck(hz, 1.47, 2.5, 0.015, 0.08).ring().gain(0.9-0.15*n))
	}
	return s
}

func roar() signal {
	const length = 1.1
	pitch := curve(func(t float64) float64 { return glide(70, 125, 0.25)(t) * glide(1, 0.45, length)(t) })
	throat := tone(saw, pitch.wobble(31, 0.12), length).plus(0, noise(length).gain(0.6)).drive(3)
	mouth := func(t float64) float64 { return glide(350, 1700, 0.2)(t) * glide(1, 0.25, length)(t) }
	return throat.filter(mouth, 2.5, 1, 0.4, 0).times(steady(1).wobble(23, 0.3)).edges(0.06, 0.55)
}

func fanfare() signal {
	const gap = 0.11
	return arpeggio(square, "A4 D5 E5 F#5 A5 D6", gap, 0.7).
		plus(0, arpeggio(reed, "F#4 A4 C#5 D5 F#5 A5", gap, 0.7).gain(0.45)).
		plus(5*gap, roundBass(hertz(key("D3")), 0.7).gain(0.6)).
		plus(5*gap, arpeggio(chime, "D6 F#6 A6 D7", 0.09, 0.6).gain(0.35))
}

func effects() []effect { return slices.Concat(basicEffects(), moveEffects(), thingEffects(), cries()) }

// basicEffects are the sounds of the hero, the enemies and the menus.
func basicEffects() []effect {
	return []effect{
		{"jump", -3, chirp(pulse(0.5), 270, 620, 0.13)},
		{"air_jump", -3, chirp(pulse(0.25), 400, 700, 0.07).plus(0.055, chirp(pulse(0.25), 560, 1150, 0.13)).
			plus(0, whoosh(1200, 3500, 0.18).gain(0.35))},
		{"wall_jump", -3, hiss(1700, 0.05).gain(2.5).plus(0.012, chirp(pulse(0.35), 330, 800, 0.12))},
		{"land", -8, thump(210, 85, 0.1).plus(0, hiss(750, 0.08).gain(1.5))},
		{"dash", -2, whoosh(3800, 800, 0.24).plus(0, chirp(saw, 520, 170, 0.13).gain(0.35))},
		{"slam", -2, chirp(pulse(0.4), 950, 190, 0.22).gain(0.5).plus(0, whoosh(2600, 500, 0.24))},
		{"slam_land", 2, thump(170, 45, 0.45).drive(2).plus(0, crunch(3000, 140, 0.5).gain(0.8))},
		{"stomp", 0, thump(420, 110, 0.11).drive(2).plus(0, hiss(1300, 0.04)).plus(0.05, chirp(triangle, 380, 980, 0.12))},
		{"crate", 0, splinters()},
		{"hurt", 1, tone(saw, glide(620, 190, 0.24).wobble(38, 0.14), 0.24).lowpass(steady(3500)).edges(0.002, 0.14).
			plus(0, crunch(5000, 900, 0.09))},
		{"die", 1, crunch(5000, 300, 0.3).plus(0.06, arpeggio(square, "A5 F5 D5 Bb4", 0.075, 0.075).gain(0.6)).
			plus(0.36, chirp(pulse(0.25), 415, 110, 0.35).gain(0.6))},
		{"respawn", -3, arpeggio(chime, "D4 A4 D5 E5 A5", 0.05, 0.2).plus(0, whoosh(500, 5000, 0.35).gain(0.25))},
		{"gem", -2, arpeggio(chime, "A5 E6 A6", 0.045, 0.22)},
		{"checkpoint", 0, arpeggio(chime, "D5 F#5 A5 D6", 0.08, 0.55).plus(0.24, flute(hertz(key("A4")), 0.3).gain(0.3))},
		{"goal", 2, fanfare()},
		{"spring", -1, tone(pulse(0.5), glide(150, 640, 0.2).wobble(21, 0.2), 0.5).lowpass(glide(3000, 900, 0.5)).ring()},
		{"shoot", -3, thump(330, 90, 0.16).drive(2).plus(0, crunch(3500, 400, 0.17).gain(0.7)).
			plus(0, chirp(pulse(0.5), 1100, 260, 0.08).gain(0.3))},
		{"warn", -3, chirp(pulse(0.3), 740, 790, 0.07).plus(0.09, chirp(pulse(0.3), 1047, 1110, 0.11))},
		{"charge", -2, tone(saw, glide(85, 230, 0.4), 0.42).filter(glide(500, 2200, 0.4), 2, 1, 0, 0).times(steady(1).wobble(17, 0.7)).
			edges(0.02, 0.14)},
		{"bonk", 0, struck(230, 2.76, 2.6, 0.04, 0.28).ring().plus(0, thump(520, 150, 0.07)).
			plus(0.14, arpeggio(chime, "E6 C#6 E6", 0.07, 0.05).gain(0.15))},
		{"dive", -3, tone(triangle, glide(1700, 480, 0.42).wobble(28, 0.03), 0.42).edges(0.03, 0.22).plus(0, whoosh(3000, 900, 0.42).gain(0.5))},
		{"boss_hit", 3, crunch(6000, 250, 0.4).plus(0, struck(147, 1.41, 5, 0.14, 0.55).ring()).plus(0.04, chirp(saw, 420, 90, 0.35).gain(0.6))},
		{"boss_roar", 3, roar()},
		{"crush", 1, crunch(1800, 200, 0.32).times(steady(1).wobble(34, 0.8)).plus(0, thump(130, 48, 0.3).drive(3)).
			plus(0.05, chirp(saw, 300, 70, 0.16).gain(0.5))},
		{"menu_move", -9, chirp(triangle, 880, 900, 0.05)},
		{"menu_select", -4, arpeggio(chime, "D5 A5", 0.06, 0.1)},
		{"menu_back", -6, arpeggio(chime, "A4 D4", 0.06, 0.06)},
		{"pause", -5, arpeggio(chime, "A5 E5 A4", 0.07, 0.16)},
	}
}

// moveEffects are the sounds of the abilities that no built-in style has.
func moveEffects() []effect {
	return []effect{
		{"crouch", -11, whoosh(1500, 500, 0.09).plus(0.02, thump(190, 110, 0.06).gain(0.5))},
		{"slide", -5, noise(0.4).bandpass(glide(2400, 600, 0.4), 1.2).times(steady(1).wobble(41, 0.3)).edges(0.015, 0.3)},
		{"grip", -7, hiss(2100, 0.03).gain(2).plus(0.005, thump(340, 170, 0.07))},
		{"mantle", -7, whoosh(600, 1900, 0.16).plus(0.03, chirp(triangle, 260, 440, 0.12).gain(0.7))},
		{"scrabble", -15, hiss(1500, 0.035).gain(2).plus(0, thump(280, 190, 0.03).gain(0.5))},
		{"tired", -6, chirp(triangle, 520, 390, 0.1).plus(0.12, chirp(triangle, 420, 250, 0.17)).plus(0, whoosh(1400, 700, 0.28).gain(0.3))},
		{"glide", -6, thump(150, 95, 0.08).plus(0, whoosh(500, 1700, 0.1)).plus(0.06, whoosh(1500, 900, 0.35).gain(0.45))},
	}
}
