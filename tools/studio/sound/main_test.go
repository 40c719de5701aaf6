package main

import (
	"math"
	"slices"
	"testing"
)

// These measure what the tool would write. The files in assets are left alone, as anyone may replace those.

// BS.1770 defines a full-scale sine of 997 Hz on one channel as -3.01.
func TestLoudnessOfTheStandardTone(t *testing.T) {
	if got := loudness(tone(sine, steady(997), 3)); math.Abs(got+3.01) > 0.3 {
		t.Errorf("got %.2f LUFS", got)
	}
}

func TestEffectsAreClean(t *testing.T) {
	for _, e := range slices.Concat(effects(), heroEffects()) {
		s := e.render()
		if first, last := s[:2].peak(), s[len(s)-2:].peak(); max(first, last) > fromDB(-50) {
			t.Errorf("%s clicks: it starts at %.4f and ends at %.4f", e.name, first, last)
		}
		if s.peak() > fromDB(ceiling+0.1) {
			t.Errorf("%s peaks at %.2f", e.name, s.peak())
		}
		if got, want := loudest(s), effectLoudness+e.level; math.Abs(got-want) > 1 {
			t.Errorf("%s is at %.1f LUFS, want %.1f", e.name, got, want)
		}
	}
}

// sharpest returns the largest second difference, which is what a click has.
func sharpest(s signal) float64 {
	most := 0.0
	for i := 2; i < len(s); i++ {
		most = max(most, math.Abs(s[i]-2*s[i-1]+s[i-2]))
	}
	return most
}

func TestMusicLoopsCleanlyAtOneLoudness(t *testing.T) {
	for _, s := range songs() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			mix, near := s.render(), samples(0.02)
			joint := len(mix[0])
			if want := s.at(checkScore(s)); joint != want {
				t.Fatalf("the mix has %d frames and the score %d, so the beat would slip", joint, want)
			}
			if got := loudness(mix[0], mix[1]); math.Abs(got-musicLoudness) > 0.5 {
				t.Errorf("it is at %.1f LUFS", got)
			}
			for _, side := range mix {
				side = append(side, side[:near]...)
				if side.peak() > fromDB(ceiling) {
					t.Errorf("it peaks at %.2f", side.peak())
				}
				at, around := sharpest(side[joint-2:joint+2]), max(sharpest(side[joint-near:joint]), sharpest(side[joint:]))
				t.Logf("joint %.4f, around it %.4f", at, around)
				if at > around {
					t.Errorf("the loop clicks: %.4f at the joint, and at most %.4f around it", at, around)
				}
			}
		})
	}
}

// checkScore reads every part, which panics at a bar of the wrong length, and returns the song's sixteenths.
func checkScore(s song) (steps int) {
	for _, sec := range s.sections {
		h := parseHarmony(sec.chords, s.bar)
		for _, p := range sec.parts {
			p.line(h)
		}
		steps += len(h.chords)
	}
	return steps
}

// A long note a semitone above a note of its chord is the surest sign of a slip in a score.
func TestTunesDoNotDwellOnAClash(t *testing.T) {
	for _, s := range songs() {
		for i, sec := range s.sections {
			h := parseHarmony(sec.chords, s.bar)
			for _, p := range sec.parts {
				for _, n := range p.line(h) {
					c := h.chords[n.start].classes
					if n.key > 0 && n.length > 4 && !slices.Contains(c, n.key%12) && slices.Contains(c, (n.key+11)%12) {
						t.Errorf("%s, section %d, bar %d: key %d clashes", s.name, i+1, n.start/s.bar+1, n.key)
					}
				}
			}
		}
	}
}
