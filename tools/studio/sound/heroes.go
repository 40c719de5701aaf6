package main

// heroEffects are those of examples/heroes.
func heroEffects() []effect {
	return []effect{
		{"shot", -7, chirp(triangle, 1500, 420, 0.1).plus(0, hiss(3000, 0.02))},
		{"charging", -10, tone(triangle, glide(180, 900, 0.5).wobble(24, 0.04), 0.5).edges(0.15, 0.06)},
		{"charged", -6, arpeggio(chime, "E6 B6", 0.05, 0.12)},
		{"charged_shot", 0, chirp(saw, 900, 90, 0.34).plus(0, crunch(3500, 300, 0.3).gain(0.6))},
		{"berry", -4, bubbles(0.06, 420, 560, 750)},
	}
}
