package main

import "strings"

// The scores of the Ruins, the Foundry and the Sky.

// everyFew strikes once in some bars.
func everyFew(bars, bar int) string { return "x" + strings.Repeat(".", bars*bar-1) }

// ruins sways in threes and twos over hand drums, in D Dorian.
func ruins() song {
	const call = `A4:3 D5:3 E5:2 F5:6 E5:1 D5:1 | B4:3 D5:3 G5:10 | A5:3 G5:3 F5:2 E5:3 F5:3 D5:2 | E5:6 C5:2 G4:4 r:4 |`
	question := tune(call + `F5:3 G5:3 A5:2 D6:6 C6:2 | A5:6 G5:2 F5:4 C5:4 | D5:3 G5:3 B5:2 A5:4 G5:4 | E5:12 r:4`)
	answer := tune(call + `D5:3 F5:3 A5:2 Bb5:6 A5:2 | G5:3 E5:3 C5:2 E5:4 G5:4 | D5:16 | r:10 A4:2 C5:2 D5:2`)
	bridge := tune(`F5:6 A5:6 D6:4 | C6:6 G5:6 E5:4 | E5:3 G5:3 A5:2 C6:6 B5:2 | A5:12 r:4 |
		Bb5:6 A5:2 G5:4 D5:4 | F5:6 E5:2 D5:4 A4:4 | Bb4:3 Eb5:3 G5:2 Bb5:4 G5:4 | A5:8 C#5:4 r:4`)
	rhythm := []part{
		bass(roundBass, "1--- --5- ---- 8-5-"),
		pad(figure("F3", "x--- ---- ---- ----")),
		drum(tom, -10, -0.1, "x... ..x. .... ...."),
		drum(conga, -14, 0.35, withFill("...x .... x.x. .x..", "...x ..x. x.xx .xxx")),
		drum(surf, -22, -0.3, everyFew(2, 16)),
	}
	pools := backing(kalimba, figure("A3", "1..3 ..2. 4..3 ..2."))
	seeds := drum(shaker, -21, 0.5, "x.xx")
	return song{name: "ruins", tempo: 98, bar: 16, room: 2.6, sections: []section{
		over("Dm | G | Dm | C | Bbmaj7 | F | G | Asus A", rhythm, lead(ocarina, question), pools, drum(shaker, -20, -0.2, "x... ..x.")),
		over("Dm | G | Dm | C | Bb | C | Dm | Dm", rhythm, lead(ocarina, answer), double(marimba, answer.second()), pools, seeds),
		over("Bbmaj7 | C | Am7 | Dm | Gm | Dm | Eb | A", rhythm, lead(reed, bridge.low()), double(kalimba, bridge),
			backing(harp, figure("D4", "1234 3212 3454 3232")), seeds),
	}}
}

// foundry limps like a machine with a tooth missing: seven eighths to the bar, in F minor.
func foundry() song {
	const riff = `F4:2 r:1 F4:1 Ab4:2 F4:2 C5:2 B4:2 Bb4:2 | Ab4:2 F4:2 Eb4:2 F4:4 r:4 | F4:2 r:1 F4:1 Ab4:2 F4:2 Db5:2 C5:2 Ab4:2 |
		Bb4:4 G4:4 Eb4:4 r:2 |`
	question := tune(riff + `F5:4 Eb5:2 C5:2 Eb5:2 F5:4 | Ab5:4 F5:2 Eb5:2 C5:6 | Db5:2 F5:2 Bb5:4 Ab5:2 F5:4 | G5:4 E5:4 C5:4 r:2`)
	answer := tune(riff + `Db5:2 F5:2 Bb5:4 Ab5:2 F5:4 | Gb5:4 Db5:4 Bb4:6 | C5:2 E5:2 G5:2 Bb5:2 G5:2 E5:4 | F5:8 r:6`)
	shift := tune(`Ab5:8 F5:6 | G5:8 Bb5:6 | C6:4 Bb5:4 G5:2 Eb5:4 | F5:8 r:2 Ab5:2 C6:2 |
		Db6:8 Bb5:6 | C6:4 Ab5:4 Eb5:6 | D5:4 G5:4 B5:6 | C6:8 r:6`)
	hammers := tune(`C5:2 C5:2 r:2 F5:2 r:2 Ab5:2 F5:2 | Db5:2 Db5:2 r:2 Gb5:2 r:2 Bb5:2 Gb5:2 | C5:2 C5:2 r:2 F5:2 r:2 Ab5:2 C6:2 |
		Bb5:4 Gb5:4 Db5:6 |
		Db5:2 Db5:2 r:2 F5:2 r:2 Ab5:2 F5:2 | Eb5:2 Eb5:2 r:2 G5:2 r:2 Bb5:2 G5:2 | G5:4 F5:4 C5:6 | E5:2 G5:2 Bb5:2 G5:2 E5:2 C5:2 r:2`)
	rhythm := []part{
		bass(growlBass, "1-.1 8-1- 1-5-8-"),
		drum(kick, -7, 0, "x..x .... x...x."),
		drum(snare, -11, 0.1, withFill(".... x... ..x...", ".... x.x. xxx.xx")),
		drum(anvil, -17, -0.45, ".... x... ...... .... x... ..x.x."),
		drum(steam, -21, 0.55, ".... .... ...... .... .... x....."),
	}
	pistons := backing(marimba, figure("F4", "1.12 1.13 1.2.3."))
	ticking := drum(hat, -21, 0.4, "x.x. x.x. x.xxx.")
	held := pad(figure("F3", "x--- ---- ------"))
	return song{name: "foundry", tempo: 118, bar: 14, room: 1.3, sections: []section{
		over("Fm | Fm | Db | Eb | Fm | Ab | Bbm | C", rhythm, lead(buzz, question), pistons),
		over("Fm | Fm | Db | Eb | Bbm | Gb | C7 | Fm", rhythm, lead(buzz, answer), double(brass, answer.second()), pistons, ticking),
		over("Db | Eb | Cm | Fm | Bbm | Ab | G | C", rhythm, lead(brass, shift), backing(organ, figure("Ab3", "x-.. x-.. x-x-..")), held, ticking,
			drum(cymbal, -17, 0.3, everyFew(8, 14))),
		over("Fm | Gb | Fm | Gb | Db | Eb | Csus | C7", rhythm, lead(square, hammers), double(buzz, hammers.low()), held,
			drum(tom, -11, -0.3, ".... ..x. ....xx")),
	}}
}

// sky soars in six-eight, in A major with the raised fourth of the Lydian mode.
func sky() song {
	const soar = `E5:4 A5:2 C#6:6 | D#6:4 B5:2 F#5:6 | E5:4 A5:2 C#6:4 E6:2 | D#6:6 B5:6 |`
	question := tune(soar + `C#6:4 B5:2 G#5:4 E5:2 | A5:4 G#5:2 F#5:6 | F#5:2 A5:2 D6:2 C#6:4 A5:2 | B5:8 r:4`)
	answer := tune(soar + `D6:4 C#6:2 A5:4 F#5:2 | G#5:2 A5:2 B5:2 E5:4 G#5:2 | A5:12 | r:6 E5:2 F#5:2 G#5:2`)
	drift := tune(`A5:6 F#5:6 | G#5:6 B5:6 | G#5:4 E5:2 C#5:4 E5:2 | F#5:10 r:2 | D5:2 F#5:2 B5:2 A5:4 F#5:2 |
		E5:2 G#5:2 C#6:2 B5:4 G#5:2 | A5:6 D6:6 | B5:10 r:2`)
	above := tune(`C5:4 F5:2 A5:6 | B5:4 G5:2 D5:6 | E5:4 A5:2 C#6:6 | r:6 C#6:2 B5:2 A5:2 | C6:6 A5:4 F5:2 | D6:6 B5:4 G5:2 |
		A5:6 B5:6 | G#5:6 E5:4 r:2`)
	rhythm := []part{
		bass(roundBass, "1--- -. 5--- 8-"),
		pad(figure("A3", "x----- ------")),
		backing(harp, figure("A3", "1-2-3- 5-4-3-")),
		drum(shaker, -20, 0.45, "x.x.x. x.x.xx"),
	}
	step, snap := drum(kick, -9, 0, "x..... ....x."), drum(snare, -14, 0.1, withFill("...... x.....", "...... x.x.xx"))
	swell := drum(cymbal, -18, 0.3, everyFew(8, 12))
	glints := double(bell, figure("E5", "...... ...... ...... 1-2-3-"))
	return song{name: "sky", tempo: 102, bar: 12, room: 2.4, sections: []section{
		over("A | B/A | A | B/A | C#m | F#m | D | E", rhythm, lead(flute, question), glints, step),
		over("A | B/A | A | B/A | D | E | A | A", rhythm, lead(flute, answer), double(brass, answer.second().low()), step, snap, swell),
		over("D | E | C#m | F#m | Bm7 | C#m7 | Dmaj7 | E", rhythm, lead(bell, drift), double(reed, drift.low()), step),
		over("F | G | A | A | F | G | Esus | E", rhythm, lead(brass, above), double(square, above.second()), step, snap, swell),
	}}
}

// showdown gallops under an organ in D minor, and the game's theme breaks through in its third part.
func showdown() song {
	const threat = `D5:6 A5:6 G5:2 F5:2 | E5:2 F5:2 G5:2 E5:2 C#5:4 A4:4 | D5:6 A5:6 C6:4 | B5:8 G5:4 D5:4 |`
	question := tune(threat + `Bb5:6 A5:2 G5:4 D5:4 | A5:6 G5:2 F5:4 D5:4 | E5:2 G#5:2 B5:2 D6:2 B5:4 G#5:4 | A5:12 r:4`)
	answer := tune(threat + `Bb5:4 D6:4 Bb5:4 F5:4 | G5:4 Bb5:4 Eb6:8 | C#6:4 A5:4 G5:4 E5:4 | D5:12 r:4`)
	hope := tune(`C5:2 F5:2 G5:2 A5:4 C6:6 | Bb5:2 A5:2 G5:8 C5:4 | D5:2 F5:2 G5:2 A5:4 D6:6 | C6:2 Bb5:2 F5:8 r:4 |
		G5:6 A5:2 Bb5:4 D6:4 | A5:6 F5:2 D5:4 F5:4 | E5:4 G5:4 Bb5:8 | A5:8 C#6:8`)
	toccata := tune(`D5:2 A4:2 F5:2 A4:2 E5:2 A4:2 D5:2 A4:2 | Eb5:2 Bb4:2 G5:2 Bb4:2 F5:2 Bb4:2 Eb5:2 Bb4:2 |
		E5:2 C5:2 G5:2 C5:2 Bb5:2 C5:2 G5:2 E5:2 | F5:2 C5:2 Ab5:2 C5:2 G5:2 C5:2 F5:2 C5:2 |
		F#5:2 D5:2 A5:2 D5:2 C6:2 D5:2 A5:2 F#5:2 | G5:2 D5:2 Bb5:2 D5:2 D6:4 Bb5:4 | B5:4 G#5:4 D6:8 | C#6:2 A5:2 G5:2 E5:2 C#5:2 A4:2 r:4`)
	rhythm := []part{
		bass(growlBass, "1-11 1-11 8-11 5-11"),
		drum(kick, -6, 0, "x... x... x... x..x"),
		drum(snare, -9, 0.1, withFill(".... x... .... x...", "..x. x.xx x.xx xxxx")),
		drum(hat, -20, 0.4, "x.xx"),
		crash(),
	}
	pipes := backing(organ, figure("F3", "x--- --x- ---- x-x-"))
	held := pad(figure("A3", "x--- ---- ---- ----"))
	return song{name: "showdown", tempo: 152, bar: 16, room: 1.7, sections: []section{
		over("Dm | A/C# | Dm/C | G/B | Gm/Bb | Dm/A | E7 | A", rhythm, lead(brass, question), pipes),
		over("Dm | A/C# | Dm/C | G/B | Bb | Eb | A7 | Dm", rhythm, lead(buzz, answer), double(brass, answer.second()), pipes),
		over("F | C/E | Dm | Bb | Gm | Dm | Edim | A", rhythm, lead(square, hope), double(brass, hope.low()), held,
			backing(harp, figure("A3", "1234 5432"))),
		over("Dm | Eb | C7 | Fm | D7 | Gm | G#dim | A7", rhythm, lead(organ, toccata), double(bell, figure("D5", "1--- ---- ---- ----")), held,
			drum(tom, -11, -0.3, "x..x ..x. .... x.xx")),
	}}
}
