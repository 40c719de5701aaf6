package main

import (
	"math"
	"slices"
)

// Levels, in LUFS and dBFS. Effects sit above the music, and there is room for both at once.
const (
	musicLoudness  = -21
	effectLoudness = -17
	ceiling        = -3
)

// stereo is a left and a right channel.
type stereo [2]signal

// powers returns the power of each tenth of a second as the ear weighs it, after the K-weighting of ITU-R BS.1770.
func powers(channels ...signal) []float64 {
	block := samples(0.1)
	blocks := make([]float64, len(channels[0])/block+1)
	const shelfQ, shelfGain = 0.707, 1.585
	for _, channel := range channels {
		weighted := slices.Clone(channel).filter(steady(1682), shelfQ, 1, math.Sqrt(shelfGain)/shelfQ, shelfGain).filter(steady(38), 0.5, 0, 0, 1)
		for i, v := range weighted {
			blocks[i/block] += v * v / float64(block)
		}
	}
	return blocks
}

func lufs(power float64) float64 { return 10*math.Log10(power) - 0.691 }

// loudness averages over the time that something sounds, so that rests don't count.
func loudness(channels ...signal) float64 {
	blocks := powers(channels...)
	gate := slices.Max(blocks) / 100
	sum, count := 0.0, 0.0
	for _, p := range blocks {
		if p > gate {
			sum, count = sum+p, count+1
		}
	}
	return lufs(sum / count)
}

// loudest measures an effect by its loudest tenth of a second, played on both speakers.
func loudest(s signal) float64 { return lufs(slices.Max(powers(s, s))) }

// reverb returns the sound of a room alone: echoes that lose their treble, then smeared. Each side has its own delays.
func reverb(dry signal, decay float64, side int) signal {
	wet := make(signal, len(dry))
	for _, delay := range []int{1153, 1289, 1399, 1523, 1657, 1783} {
		line := make(signal, delay+side*31)
		feedback, dull := fromDB(-60*seconds(len(line))/decay), 0.0
		for i, v := range dry {
			echo := &line[i%len(line)]
			wet[i] += *echo / 6
			dull += 0.5 * (*echo - dull)
			*echo = v + dull*feedback
		}
	}
	for _, delay := range []int{587, 421, 263} {
		line := make(signal, delay+side*17)
		for i, v := range wet {
			echo := &line[i%len(line)]
			wet[i] = *echo - v/2
			*echo = v + wet[i]/2
		}
	}
	return wet.highpass(steady(220))
}

// master removes rumble and sets the loudness.
func (m stereo) master() stereo {
	for side := range m {
		m[side] = m[side].looped(func(s signal) signal { return s.highpass(steady(30)) })
	}
	gain := fromDB(musicLoudness - loudness(m[0], m[1]))
	return stereo{m[0].gain(gain), m[1].gain(gain)}
}
