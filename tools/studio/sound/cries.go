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

// cries are the voices of the later bosses, and of the strider.
func cries() []effect {
	return []effect{{"crab", 2, chitter()}, {"furnace", 2, whistle()}, {"roc", 2, screech()}, {"strider", 0, warble()}}
}
