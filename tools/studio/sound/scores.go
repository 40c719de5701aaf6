package main

import (
	"slices"
	"strings"
)

func songs() []song {
	return []song{title(), meadow(), cavern(), citadel(), boss(), ending(), ruins(), foundry(), sky(), showdown()}
}

func over(chords string, rhythm []part, parts ...part) section {
	return section{chords, slices.Concat(rhythm, parts)}
}

// withFill is a bar seven times, and then another to close the phrase.
func withFill(bar, fill string) string { return strings.Repeat(bar, 7) + fill }

// crash marks the start of eight bars of four beats.
func crash() part { return drum(cymbal, -17, 0.3, "x"+strings.Repeat(".", 127)) }

// title states the game's theme, a run-up and a leap, in D major.
func title() song {
	const leap = `A4:2 D5:2 E5:2 F#5:4 A5:6 | G5:2 F#5:2 E5:8 A4:4 | B4:2 D5:2 E5:2 F#5:4 B5:6 | A5:2 G5:2 D5:8 r:4 |`
	question := tune(leap + `F#5:6 G5:2 A5:4 D5:4 | B5:6 A5:2 G5:4 D5:4 | E5:4 F#5:2 G5:4 F#5:2 E5:2 D5:2 | E5:12 r:4`)
	answer := tune(leap + `B4:2 D5:2 G5:2 B5:6 A5:2 G5:2 | A5:4 E5:2 G5:4 F#5:2 E5:4 | D5:16 | r:12 D5:2 E5:2`)
	bridge := tune(`F#5:6 D5:2 B4:8 | C#5:4 F#5:4 A5:8 | B5:6 A5:2 G5:4 F#5:2 G5:2 | A5:12 F#5:4 |
		G5:6 E5:2 B4:4 G5:4 | F#5:6 D5:2 B4:4 D5:4 | E5:6 G5:2 C6:8 | C#6:4 A5:4 E5:4 r:4`)
	rhythm := []part{
		bass(roundBass, "1--- --1- 5--- 8-5-"),
		drum(kick, -8, 0, "x... ..x. x... ...."),
		drum(snare, -12, 0.1, withFill(".... x... .... x...", ".... x... ..x. x.xx")),
		drum(hat, -21, 0.4, "x.x. x.x. x.x. x.xx"),
		pad(figure("F#3", "x--- ---- ---- ----")),
	}
	rolling := backing(harp, figure("A3", "1-2- 3-4- 5-4- 3-2-"))
	return song{name: "title", tempo: 112, bar: 16, room: 1.6, sections: []section{
		over("D | A/C# | Bm | G | D/F# | G | Em | Asus A", rhythm, lead(square, question), rolling),
		over("D | A/C# | Bm | G | G | A7 | D | D", rhythm, lead(square, answer), double(reed, answer.second()), rolling, crash()),
		over("Bm | F#m | G | D | Em | Bm | C | A", rhythm, lead(flute, bridge), backing(marimba, figure("D4", "1.23 .23. 1.23 .432"))),
	}}
}

// meadow is a skipping tune in G major.
func meadow() song {
	const skip = `D5:2 r:2 B4:2 D5:2 G5:4 D5:4 | E5:2 G5:2 E5:2 C5:6 r:2 E5:2 | D5:2 r:2 B4:2 D5:2 G5:2 A5:2 B5:4 | A5:6 F#5:2 D5:4 r:4 |`
	question := tune(skip + `G5:2 r:2 G5:2 F#5:2 E5:4 B4:4 | C5:2 E5:2 G5:2 A5:4 G5:2 E5:4 | C#5:2 E5:2 A5:4 G5:4 E5:4 | F#5:4 E5:2 D5:6 r:4`)
	answer := tune(skip + `B5:2 r:2 B5:2 A5:2 G5:4 E5:4 | C6:4 B5:2 A5:4 E5:2 G5:4 | A5:2 G5:2 E5:2 F#5:4 D5:2 A5:4 | G5:8 r:8`)
	bridge := tune(`E5:6 G5:2 C6:8 | A5:6 F#5:2 D5:8 | D5:4 F#5:4 B5:6 A5:2 | G5:12 r:2 E5:2 |
		A5:6 G5:2 E5:4 C5:4 | D5:4 G5:4 B5:8 | C6:6 A5:2 F5:4 A5:4 | A5:4 F#5:4 D5:4 r:4`)
	play := tune(`G4:2 B4:2 E5:2 G5:2 r:2 E5:2 G5:4 | F#5:2 D5:2 B4:4 r:8 | G4:2 C5:2 E5:2 G5:2 r:2 E5:2 A5:4 | G5:2 D5:2 B4:4 r:8 |
		A4:2 C5:2 E5:2 A5:2 r:2 G5:2 E5:4 | G5:2 Eb5:2 C5:4 r:2 D5:2 Eb5:4 | D5:4 G5:4 A5:2 G5:2 D5:4 | F#5:2 E5:2 D5:2 C5:2 A4:4 r:4`)
	rhythm := []part{
		bass(roundBass, "1--. ..5. 8--. 5-3-"),
		drum(kick, -8, 0, "x... .... x... ..x."),
		drum(shaker, -19, 0.45, "x.x. x.x. x.x. x.x."),
	}
	backbeat := drum(snare, -13, 0.1, withFill(".... x... .... x...", ".... x... x.x. x.x."))
	offbeat := backing(harp, figure("B3", "..x. ..x. ..x. ..x."))
	held := pad(figure("G3", "x--- ---- ---- ----"))
	return song{name: "meadow", tempo: 132, bar: 16, swing: 0.4, room: 1.1, sections: []section{
		over("G | C | G | D | Em | C | A7 | D", rhythm, lead(square, question), offbeat, backbeat),
		over("G | C | G | D | Em | Am7 | C D | G", rhythm, lead(square, answer), double(marimba, answer.second()), offbeat, backbeat),
		over("C | D | Bm | Em | Am | G/B | F | D", rhythm, lead(flute, bridge), held,
			backing(marimba, figure("C4", "1.2. 3.2. 4.3. 2.3.")), backbeat, crash()),
		over("Em | Bm | C | G | Am | Cm | Dsus | D7", rhythm, lead(marimba, play), double(reed, play.low()), held,
			drum(woodblock, -16, -0.5, ".... x... .... x... .... x... ..x. x.x.")),
	}}
}

// cavern is a slow waltz in A minor, with the raised sixth of the Dorian mode.
func cavern() song {
	const call = `E5:6 A5:2 B5:4 | C6:8 B5:2 A5:2 | F#5:12 | r:4 D5:4 F#5:4 |`
	question := tune(call + `E5:6 C5:2 A4:4 | C5:4 E5:4 A5:4 | G5:8 D5:4 | E5:8 r:4`)
	answer := tune(call + `A5:6 G5:2 F5:4 | E5:6 D5:2 B4:4 | A4:12 | r:12`)
	bridge := tune(`F5:8 E5:2 D5:2 | A5:12 | G5:8 F5:2 E5:2 | C5:12 | D5:4 F5:4 Bb5:4 | A5:8 F5:4 | E5:6 A5:2 B5:4 | G#5:8 r:4`)
	deep := tune(`A4:8 C5:4 | B4:8 G4:4 | A4:4 C5:4 E5:4 | G5:8 r:4 | F5:6 E5:2 D5:4 | E5:6 C5:2 A4:4 | B4:4 D5:4 F5:4 | E5:8 r:4`)
	rhythm := []part{
		bass(roundBass, "1--- ---- 5-.."),
		pad(figure("E3", "x--- ---- ----")),
		drum(tom, -12, -0.1, "x... .... .... x... ..x. ...."),
		drum(drip, -20, 0.7, ".... ..x. .... .... .... ...x .... .... .... ..x. .... x..."),
	}
	ripple := backing(harp, figure("A3", "1-3- 2-4- 3-2-"))
	sand := drum(shaker, -22, 0.4, ".... x.x. x...")
	return song{name: "cavern", tempo: 100, bar: 12, room: 3.2, sections: []section{
		over("Am | Am | D | D | Fmaj7 | Fmaj7 | G | Em", rhythm, lead(bell, question), ripple),
		over("Am | Am | D | D | Dm | E7 | Am | Am", rhythm, lead(bell, answer), double(flute, answer.second().low()), ripple, sand),
		over("Dm | Dm | C | C | Bb | Bb | Esus | E", rhythm, lead(flute, bridge), backing(marimba, figure("D4", "1.23 4.3. 2.3.")), sand),
		over("F | G | Am | Em | Dm | Am | Bdim | E", rhythm, lead(reed, deep),
			double(bell, figure("E5", ".... ..3- 2-1- ---- .... ....")), ripple),
	}}
}

// citadel is a march in C minor, which turns the theme's run-up into a fanfare.
func citadel() song {
	const fanfare = `G4:3 C5:1 C5:2 D5:2 Eb5:4 G5:4 | F5:3 Eb5:1 D5:4 Bb4:8 | Ab4:3 C5:1 C5:2 D5:2 Eb5:4 Ab5:4 | G5:12 r:4 |`
	question := tune(fanfare + `Ab5:6 G5:2 F5:4 C5:4 | G5:6 F5:2 Eb5:4 C5:4 | D5:3 D5:1 F#5:4 A5:4 F#5:4 | G5:8 D5:4 B4:4`)
	answer := tune(fanfare + `F5:3 G5:1 Ab5:4 C6:6 Ab5:2 | F5:4 Ab5:4 Db5:8 | D5:3 Eb5:1 F5:4 D5:4 B4:4 | C5:12 r:4`)
	hope := tune(`Eb5:8 C5:4 Eb5:4 | F5:8 D5:4 F5:4 | G5:6 Ab5:2 Bb5:8 | C6:8 G5:8 | Ab5:6 G5:2 F5:8 | G5:6 F5:2 Eb5:8 |
		Eb5:4 F5:4 Ab5:4 C6:4 | B5:12 r:4`)
	stalk := tune(`C5:2 r:2 C5:2 Eb5:2 G5:2 r:2 Eb5:4 | Db5:2 r:2 Db5:2 F5:2 Ab5:8 | C5:2 r:2 C5:2 Eb5:2 G5:2 r:2 C6:4 | Bb5:4 F5:4 Db5:8 |
		C5:2 r:2 Eb5:2 Ab5:2 C6:4 Ab5:4 | F5:2 r:2 Ab5:2 F5:2 C5:8 | D5:4 C5:4 D5:4 G5:4 | F5:4 D5:4 B4:4 r:4`)
	rhythm := []part{
		bass(growlBass, "1-.1 1-1- 5-.1 8-5-"),
		drum(kick, -8, 0, "x... .... x... ...."),
		drum(snare, -12, 0.15, withFill(".... x.xx .... x.x.", "x.xx x.xx x.x. xxxx")),
		pad(figure("G3", "x--- ---- ---- ----")),
	}
	gears := backing(harp, figure("C4", "1.1. 2.1. 3.1. 2.12"))
	ticking := drum(hat, -22, -0.4, "..x.")
	return song{name: "citadel", tempo: 124, bar: 16, room: 2, sections: []section{
		over("Cm | Bb | Ab | G | Fm | Cm/Eb | D | G", rhythm, lead(brass, question), gears),
		over("Cm | Bb | Ab | G | Fm | Db | G7 | Cm", rhythm, lead(brass, answer), double(brass, answer.second()), gears, ticking, crash()),
		over("Ab | Bb | Eb | Cm | Fm | Cm | Ab | G", rhythm, lead(square, hope), backing(bell, figure("C4", "1-2- 3-4- 3-2- 3-2-")),
			ticking, crash()),
		over("Cm | Db | Cm | Bbm | Ab | Fm | Gsus | G7", rhythm, lead(reed, stalk.low()), double(bell, stalk),
			drum(tom, -11, -0.3, ".... ..x. .... ..xx")),
	}}
}

// boss drives three against four in E minor, leaning on the flattened second.
func boss() song {
	const taunt = `E5:3 E5:3 G5:2 B5:3 A5:3 G5:2 | F5:3 A5:3 C6:2 A5:4 F5:4 | E5:3 E5:3 G5:2 B5:3 A5:3 G5:2 | F5:3 D5:3 A4:10 |`
	question := tune(taunt + `C5:3 E5:3 G5:2 C6:4 G5:4 | A5:3 E5:3 C5:2 E5:8 | F#5:3 D#5:3 B4:2 D#5:3 F#5:3 A5:2 | B5:12 r:4`)
	answer := tune(taunt + `G5:3 E5:3 G5:2 C6:8 | B5:3 A5:3 F#5:2 D#5:4 F#5:4 | E5:12 r:4 | r:8 B4:2 D5:2 E5:2 G5:2`)
	stand := tune(`A5:12 E5:4 | G5:8 B4:8 | C5:4 F5:4 A5:6 C6:2 | B5:12 r:4 | C6:8 B5:4 A5:4 | G5:8 E5:4 G5:4 | F#5:6 A5:6 C6:4 |
		B5:8 F#5:4 D#5:4`)
	climb := tune(`E5:1 r:1 E5:1 r:1 B4:2 E5:2 r:2 G5:2 E5:4 | F5:1 r:1 F5:1 r:1 C5:2 F5:2 r:2 A5:2 F5:4 |
		F#5:1 r:1 F#5:1 r:1 C5:2 F#5:2 r:2 A5:2 F#5:4 | G5:1 r:1 G5:1 r:1 D5:2 G5:2 r:2 B5:2 G5:4 |
		A5:3 E5:3 A5:2 C6:8 | Bb5:3 F5:3 Bb5:2 D6:8 | B5:2 A5:2 F#5:2 D#5:2 A5:2 F#5:2 D#5:2 B4:2 | B4:8 r:8`)
	rhythm := []part{
		bass(growlBass, "1-1- 8-1- 1-8- 1-5-"),
		drum(kick, -6, 0, "x... ..x. x.x. ...."),
		drum(snare, -9, 0.1, withFill(".... x... .... x...", ".... x.x. xx.x xxxx")),
		drum(hat, -19, 0.4, "x.x. x.xx"),
		crash(),
	}
	stabs := backing(brass, figure("G3", "x-.x -.x- .... x-.."))
	whirl := backing(harp, figure("B3", "1234 3212"))
	held := pad(figure("E3", "x--- ---- ---- ----"))
	return song{name: "boss", tempo: 160, bar: 16, room: 1.2, sections: []section{
		over("Em | F | Em | Dm | C | Am | B7 | B", rhythm, lead(square, question), stabs),
		over("Em | F | Em | Dm | C | B7 | Em | Em", rhythm, lead(square, answer), double(brass, answer.low()), whirl),
		over("Am | Em | F | Em | Am | C | F#dim | B", rhythm, lead(brass, stand), double(square, stand.second()), whirl, held),
		over("Em | F | F#dim | G | Am | Bb | B7 | B7", rhythm, lead(square, climb), stabs, held, drum(tom, -11, -0.3, ".... .... ...x ..xx")),
	}}
}

// ending brings the title's theme home as a waltz in F major.
func ending() song {
	const leap = `C5:4 F5:2 G5:2 A5:4 | C6:8 G5:4 | D5:4 F5:2 G5:2 A5:4 | D6:8 Bb5:4 |`
	question := tune(leap + `A5:6 Bb5:2 C6:4 | Bb5:6 A5:2 G5:4 | F5:4 G5:4 F5:4 | G5:8 r:4`)
	answer := tune(leap + `Db6:6 C6:2 Bb5:4 | A5:6 F5:2 C5:4 | G5:6 A5:2 G5:4 | F5:12`)
	bridge := tune(`A5:6 F5:2 D5:4 | E5:4 A5:4 C6:4 | D6:6 C6:2 Bb5:4 | C6:8 A5:4 | Bb5:6 G5:2 D5:4 | A5:6 F5:2 D5:4 |
		G5:4 Bb5:4 Eb6:4 | E6:4 C6:4 r:4`)
	const home = "F | C/E | Dm | Bb | Bbm | F/C | C7 | F"
	rhythm := []part{
		bass(roundBass, "1--- ---- 5-3-"),
		pad(figure("F3", "x--- ---- ----")),
		backing(harp, figure("A3", "1-2- 3-4- 3-2-")),
		drum(shaker, -22, 0.4, ".... x... x.x."),
	}
	step, brush := drum(kick, -11, 0, "x... .... ...."), drum(snare, -17, 0.15, ".... x... x...")
	return song{name: "ending", tempo: 104, bar: 12, room: 2.2, sections: []section{
		over("F | C/E | Dm | Bb | F/A | Gm | Bb | C", rhythm, lead(bell, question)),
		over(home, rhythm, lead(flute, answer), double(reed, answer.second()), step),
		over("Dm | Am | Bb | F | Gm | Dm | Eb | C", rhythm, lead(reed, bridge.low()), double(bell, bridge), step, brush),
		over(home, rhythm, lead(square, answer), double(brass, answer.second().low()), step, brush),
	}}
}
