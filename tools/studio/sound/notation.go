package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The scores are constants of this program, so a mistake in one panics, as in regexp.MustCompile.

// note is a MIDI key, with its start and length in sixteenths.
type note struct {
	key, start, length int
	force              float64
}

func hertz(key int) float64 { return 440 * math.Pow(2, float64(key-69)/12) }

// pitchClass reads the "F#" of "F#m" or "F#5", as semitones above C.
func pitchClass(text string) (class int, rest string) {
	class = strings.IndexByte("C D EF G A B", text[0])
	if class < 0 {
		panic(fmt.Sprintf("%q does not start with a note", text))
	}
	if rest, sharp := strings.CutPrefix(text[1:], "#"); sharp {
		return class + 1, rest
	}
	if rest, flat := strings.CutPrefix(text[1:], "b"); flat {
		return class - 1, rest
	}
	return class, text[1:]
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic(err)
	}
	return n
}

// key reads a name such as "F#5".
func key(name string) int {
	class, octave := pitchClass(name)
	return class + 12*(number(octave)+1)
}

// chord is pitch classes, root first, over a bass note.
type chord struct {
	classes []int
	bass    int
}

var qualities = map[string][]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}, "sus": {0, 5, 7}, "dim": {0, 3, 6},
}

func parseChord(text string) chord {
	name, over, inverted := strings.Cut(text, "/")
	root, quality := pitchClass(name)
	c := chord{bass: root}
	if inverted {
		c.bass, _ = pitchClass(over)
	}
	for _, interval := range qualities[quality] {
		c.classes = append(c.classes, (root+interval)%12)
	}
	if c.classes == nil {
		panic(fmt.Sprintf("%q is not a chord", text))
	}
	return c
}

// above returns the nth note of the chord from floor upward. One floor for all chords makes the voices move by small steps.
func (c chord) above(floor, n int) int {
	for k := floor; ; k++ {
		if slices.Contains(c.classes, k%12) {
			n--
			if n == 0 {
				return k
			}
		}
	}
}

// harmony is the chord at each sixteenth of a section.
type harmony struct {
	bar    int
	chords []chord
}

// parseHarmony reads bars such as "D | G A", whose chords share their bar equally.
func parseHarmony(text string, bar int) harmony {
	h := harmony{bar: bar}
	for measure := range strings.SplitSeq(text, "|") {
		names := strings.Fields(measure)
		for step := range bar {
			h.chords = append(h.chords, parseChord(names[step*len(names)/bar]))
		}
	}
	return h
}

// line gives a part's notes over a section's chords.
type line func(h harmony) []note

// tune reads bars of name:sixteenths, such as "A4:4 r:4 D5:8 | ...", in which r is a rest.
func tune(text string) line {
	return func(h harmony) []note {
		var notes []note
		step := 0
		for i, measure := range strings.Split(text, "|") {
			for word := range strings.FieldsSeq(measure) {
				name, length, _ := strings.Cut(word, ":")
				if name != "r" {
					notes = append(notes, note{key(name), step, number(length), accent(step)})
				}
				step += number(length)
			}
			if step != (i+1)*h.bar {
				panic(fmt.Sprintf("bar %q is not %d sixteenths long", measure, h.bar))
			}
		}
		if step != len(h.chords) {
			panic(fmt.Sprintf("tune %q is not as long as its chords", text))
		}
		return notes
	}
}

func accent(step int) float64 { return [4]float64{1, 0.75, 0.88, 0.75}[step%4] }

// low is the same line an octave down.
func (l line) low() line {
	return func(h harmony) []note {
		notes := l(h)
		for i := range notes {
			notes[i].key -= 12
		}
		return notes
	}
}

// second is a second voice: the chord's nearest note that is at least a third below the tune.
func (l line) second() line {
	return func(h harmony) []note {
		notes := l(h)
		for i, n := range notes {
			k := n.key - 3
			for !slices.Contains(h.chords[n.start].classes, k%12) || n.key-k == 6 {
				k--
			}
			notes[i].key = k
		}
		return notes
	}
}

// pattern repeats one character a sixteenth: "." rests, "-" holds, and keys says what any other plays.
func pattern(text string, keys func(symbol byte, c chord) []int) line {
	return func(h harmony) []note {
		text := strings.ReplaceAll(text, " ", "")
		if len(h.chords)%len(text) != 0 {
			panic(fmt.Sprintf("pattern %q does not fit its section", text))
		}
		text = strings.Repeat(text, len(h.chords)/len(text))
		var notes []note
		for step, symbol := range []byte(text) {
			if symbol == '.' || symbol == '-' {
				continue
			}
			length := len(text) - step - len(strings.TrimLeft(text[step+1:], "-"))
			for _, k := range keys(symbol, h.chords[step]) {
				notes = append(notes, note{k, step, length, accent(step)})
			}
		}
		return notes
	}
}

// figure plays the chords from a lowest note: a digit is that note of the chord, and x is the whole chord.
func figure(lowest, text string) line {
	return pattern(text, func(symbol byte, c chord) []int {
		if symbol != 'x' {
			return []int{c.above(key(lowest), number(string(symbol)))}
		}
		var keys []int
		for n := range c.classes {
			keys = append(keys, c.above(key(lowest), n+1))
		}
		return keys
	})
}

// bassline plays 1 for the bass note, 8 for its octave, and 3 or 5 for the chord's next notes above it.
func bassline(text string) line {
	return pattern(text, func(symbol byte, c chord) []int {
		root := chord{classes: []int{c.bass}}.above(key("A1"), 1)
		switch symbol {
		case '3':
			return []int{c.above(root, 2)}
		case '5':
			return []int{c.above(root, 3)}
		case '8':
			return []int{root + 12}
		}
		return []int{root}
	})
}
