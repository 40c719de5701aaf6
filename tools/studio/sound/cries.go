package main

// chitter is a gurgle through a shell, and then two snaps of a claw.
func chitter() signal {
	const length = 0.7
	throat := tone(saw, glide(150, 70, length).wobble(17, 0.2), length).plus(0, noise(length).gain(0.4)).drive(3)
	gurgle := throat.filter(glide(1500, 500, length).wobble(13, 0.5), 4, 0.6, 0.6, 0).edges(0.04, 0.3)
	snap := func(hz float64) signal { return click(hz).plus(0, thump(400, 140, 0.09)).drive(2).gain(1.5) }
	return gurgle.plus(0.1, bubbles(0.08, 260, 380, 300, 470, 350)).plus(0.6, snap(620)).plus(0.76, snap(520))
}

// whistle is a boiler that blows off steam, on three pipes that disagree.
func whistle() signal {
	const length = 1
	s := noise(length).bandpass(glide(2500, 5000, length), 1).gain(1.2)
	for _, hz := range []float64{233, 277, 330} {
		s = s.plus(0, tone(pulse(0.4), glide(0.75*hz, hz, 0.16).wobble(9, 0.008), length).lowpass(steady(2000)).gain(0.4))
	}
	return s.drive(1.5).edges(0.06, 0.45).plus(0, metal(131, 0.5).gain(0.6)).plus(0, thump(130, 45, 0.35))
}

// screech is a bird of prey's scream, with thunder behind it.
func screech() signal {
	const length = 0.85
	pitch := curve(func(t float64) float64 { return glide(900, 1750, 0.09)(t) * glide(1, 0.55, length)(t) })
	scream := tone(saw, pitch.wobble(63, 0.05), length).plus(0, noise(length).gain(0.5)).bandpass(glide(2600, 1500, length), 2)
	thunder := crunch(900, 90, 1).times(steady(1).wobble(11, 0.4))
	return scream.drive(3).edges(0.02, 0.5).plus(0.15, thunder.gain(1.2))
}

// warble is a large bird's two glad notes.
func warble() signal {
	note := func(from, to, length float64) signal {
		return tone(pulse(0.3), glide(from, to, length).wobble(32, 0.04), length).lowpass(steady(2600)).edges(0.01, length/2)
	}
	return note(520, 780, 0.09).plus(0.11, note(660, 1100, 0.17))
}

// drone is a hornet's wings, as it passes.
func drone() signal {
	const length = 0.45
	wings := tone(saw, glide(175, 215, length).wobble(9, 0.03), length).plus(0, tone(saw, glide(179, 221, length), length))
	return wings.bandpass(glide(900, 1600, length), 1.2).edges(0.12, 0.25)
}

// launch is a rocket that leaves its tube.
func launch() signal {
	return noise(0.55).bandpass(glide(500, 3200, 0.55), 1.5).edges(0.03, 0.4).gain(1.5).plus(0, thump(170, 55, 0.16))
}

// growl is a throat that falls from one pitch to another.
func growl(from, to, length float64) signal {
	throat := tone(saw, glide(from, to, length).wobble(27, 0.12), length).plus(0, noise(length).gain(0.3))
	return throat.drive(2.5).lowpass(glide(9*from, 6*to, length)).edges(0.03, length/2)
}

// call is a short note that slides, for what is said without words.
func call(from, to, length float64) signal {
	return tone(pulse(0.35), glide(from, to, length), length).lowpass(steady(2400)).edges(0.008, length/2)
}

// cries are the voices of the later bosses, the strider and those who find their way.
func cries() []effect {
	return []effect{
		{"crab", 2, chitter()}, {"furnace", 2, whistle()}, {"roc", 2, screech()}, {"strider", 0, warble()},
		{"buzz", -5, drone()}, {"launch", -1, launch()}, {"burst", 0, crunch(2200, 200, 0.3).plus(0, thump(190, 55, 0.2))},
		{"worm", -2, growl(85, 55, 0.5).plus(0.05, bubbles(0.07, 210, 300, 240))}, {"snarl", -4, growl(210, 130, 0.24)},
		{"yip", -6, call(700, 1150, 0.06).plus(0.075, call(950, 1350, 0.07))},
		{"alarm", -1, call(620, 660, 0.07).plus(0.08, call(930, 990, 0.2))},
		{"puzzled", -3, call(260, 240, 0.1).plus(0.11, call(250, 430, 0.2))}, {"shrug", -4, call(330, 300, 0.12).plus(0.16, call(260, 170, 0.3))},
	}
}
