package main

// click is a small hard part that snaps into place.
func click(hz float64) signal {
	return struck(hz, 1.6, 1.6, 0.008, 0.05).ring().plus(0, hiss(2*hz, 0.015))
}

// metal is a bar that has been struck. Its overtones are out of tune with each other, as a real one's are.
func metal(hz, length float64) signal {
	s := hiss(4*hz, 0.02)
	for i, ratio := range []float64{1, 1.51, 2.76, 4.07, 5.4} {
		n := float64(i)
		s = s.plus(0, tone(sine, steady(hz*ratio), length/(1+n/4)).ring().gain(1/(1+n/2)))
	}
	return s
}

// ratchet is a run of clicks, whose pitch moves from one to another.
func ratchet(from, to float64, clicks int, gap float64) signal {
	var s signal
	pitch := glide(from, to, float64(clicks))
	for i := range clicks {
		s = s.plus(float64(i)*gap, click(pitch(float64(i))))
	}
	return s
}

// grind is stone that slides on stone.
func grind(from, to, length float64) signal {
	return noise(length).bandpass(glide(from, to, length), 1.4).drive(5).times(steady(1).wobble(29, 0.6)).edges(0.02, length/3)
}

// blaze is a flame that flutters in moving air.
func blaze(from, to, length float64) signal {
	return noise(length).lowpass(glide(from, to, length)).drive(3).times(steady(1).wobble(41, 0.45)).edges(length/8, length*0.7)
}

// bubbles are rising blips, each fainter than the last.
func bubbles(gap float64, pitches ...float64) signal {
	var s signal
	for i, hz := range pitches {
		n := float64(i)
		s = s.plus(n*gap, tone(sine, glide(hz, 2.2*hz, 0.06), 0.08).ring().gain(1/(1+n/3)))
	}
	return s
}

// stones are pieces that tumble down one after another.
func stones() signal {
	s := crunch(2200, 300, 0.36).times(steady(1).wobble(26, 0.6))
	for i, hz := range []float64{260, 190, 330, 160, 220} {
		n := float64(i)
		s = s.plus(0.055*n, thump(1.6*hz, hz, 0.07).plus(0, hiss(5*hz, 0.03)).gain(0.8-0.13*n))
	}
	return s
}

// creak is a joint that sticks and slips, heard through the wood around it.
func creak() signal {
	const length = 0.32
	slips := func() signal { return tone(saw, glide(48, 105, length).wobble(7, 0.15), length).highpass(steady(500)) }
	return slips().bandpass(glide(620, 800, length), 7).plus(0, slips().bandpass(steady(1450), 9)).drive(12).edges(0.04, 0.1)
}

// syllable is a murmur with a vowel in it.
func syllable(from, to, vowel, length float64) signal {
	return tone(pulse(0.3), glide(from, to, length), length).filter(steady(vowel), 3, 0.6, 0.6, 0).edges(0.008, length/2)
}

// thingEffects are the sounds of mechanisms, power-ups, creatures and props.
func thingEffects() []effect {
	return []effect{
		{"switch", -2, click(700).plus(0.04, chirp(pulse(0.5), 587, 600, 0.05).gain(0.5)).plus(0.09, chime(880, 0.04))},
		{"switch_off", -4, click(560).plus(0.04, chirp(pulse(0.5), 587, 570, 0.05).gain(0.5)).plus(0.09, chime(392, 0.02))},
		{"tick", -10, click(1320)},
		{"door_open", -2, grind(260, 700, 0.34).gain(0.6).plus(0, ratchet(300, 620, 6, 0.05))},
		{"door_shut", -1, grind(700, 300, 0.12).gain(0.4).plus(0.09, thump(190, 60, 0.22).drive(2)).plus(0.09, metal(170, 0.24).gain(0.4))},
		{"key", -2, metal(1760, 0.1).gain(0.3).plus(0.02, arpeggio(chime, "B5 F#6 D6 B6", 0.05, 0.1))},
		{"unlock", -1, ratchet(900, 1300, 2, 0.045).plus(0.11, thump(330, 140, 0.08)).plus(0.15, arpeggio(chime, "A5 D6", 0.06, 0.08).gain(0.6))},
		{"teleport", -2, tone(triangle, glide(260, 2100, 0.36).wobble(26, 0.22), 0.4).edges(0.03, 0.22).
			plus(0, whoosh(700, 6000, 0.4).gain(0.4))},
		{"belt", -12, metal(210, 0.08).lowpass(steady(1400)).plus(0.05, click(330).gain(0.5))},
		{"flip", -9, tone(sine, glide(320, 980, 0.14).wobble(28, 0.06), 0.16).edges(0.01, 0.08)},
		{"skid", -8, whoosh(5200, 3000, 0.2).plus(0, tone(sine, glide(2300, 1750, 0.2).wobble(47, 0.02), 0.2).edges(0.02, 0.14).gain(0.25))},
		{"gust", -7, noise(0.55).bandpass(glide(480, 900, 0.55).wobble(1.5, 0.35), 3.5).edges(0.2, 0.3)},
		{"splash", -2, noise(0.34).bandpass(glide(3200, 1100, 0.34), 0.8).drive(3).ring().plus(0, thump(300, 110, 0.1).gain(0.7)).
			plus(0.06, bubbles(0.055, 420, 640, 510, 820).gain(0.5))},
		{"crumble", -3, stones()},
		{"prize", -1, thump(300, 150, 0.08).plus(0.04, arpeggio(square, "G4 D5 G5 B5 D6", 0.045, 0.1).gain(0.5))},
		{"armour", 0, metal(587, 0.2).gain(0.5).plus(0.05, arpeggio(brass, "D4 A4 D5", 0.07, 0.18))},
		{"armour_break", 1, crunch(7000, 1200, 0.18).plus(0, metal(830, 0.25).gain(0.6)).plus(0.08, metal(620, 0.2).gain(0.4)).
			plus(0.17, metal(440, 0.2).gain(0.3))},
		{"ember", 0, blaze(500, 3000, 0.4).gain(0.5).plus(0.03, arpeggio(chime, "E5 G#5 B5 E6", 0.055, 0.1))},
		{"fire", -4, blaze(3400, 600, 0.16).plus(0, chirp(triangle, 760, 240, 0.11))},
		{"crystal", -2, metal(2093, 0.16).gain(0.35).plus(0, arpeggio(chime, "G5 C6 G6 C7", 0.03, 0.12))},
		{"kick", -1, thump(480, 160, 0.08).drive(2).plus(0, click(950)).plus(0.03, chirp(pulse(0.5), 620, 1050, 0.07).gain(0.4))},
		{"lift", -5, chirp(triangle, 220, 520, 0.11).plus(0, hiss(1100, 0.04))},
		{"squelch", -2, tone(saw, glide(190, 80, 0.2), 0.2).plus(0, noise(0.2).gain(0.6)).filter(glide(1900, 350, 0.2).wobble(24, 0.4),
			5, 0.3, 1, 0).drive(1).edges(0.004, 0.12).plus(0.08, bubbles(0.05, 300, 430).gain(0.7))},
		{"fuse", -7, noise(0.45).bandpass(steady(5200), 1.5).times(steady(1).wobble(19, 0.4).wobble(53, 0.5)).edges(0.01, 0.2).
			plus(0, hiss(2000, 0.05))},
		{"blast", 3, crunch(5000, 110, 0.7).plus(0, thump(150, 38, 0.55).drive(3)).plus(0.12, stones().gain(0.2)).drive(1.3)},
		{"wisp", -7, tone(sine, glide(700, 520, 0.45).wobble(1.4, 0.2).wobble(9, 0.025), 0.45).
			plus(0, noise(0.45).bandpass(steady(1400), 6)).edges(0.12, 0.25)},
		{"skitter", -12, ratchet(1900, 1500, 4, 0.034)},
		{"thud", 1, thump(140, 42, 0.32).drive(3).plus(0, crunch(1500, 140, 0.26).gain(0.7))},
		{"flame", -8, blaze(1500, 450, 0.32)},
		{"talk", -8, syllable(250, 300, 950, 0.06).plus(0.07, syllable(330, 270, 1500, 0.07))},
		{"choose", -5, arpeggio(chime, "E5 B5", 0.045, 0.03).plus(0, click(990).gain(0.3))},
		{"knock", -5, struck(310, 1.47, 2.2, 0.014, 0.13).ring().plus(0, thump(240, 130, 0.1)).plus(0, hiss(1600, 0.025)).drive(1.5)},
		{"clang", -2, metal(349, 0.42).plus(0, thump(300, 150, 0.06))},
		{"creak", -9, creak()},
	}
}
