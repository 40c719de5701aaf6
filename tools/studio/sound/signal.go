package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/sound"
)

const rate = sound.Rate

// signal is one channel of samples. Its methods change it in place, and return it for chaining.
type signal []float64

// curve is a value that changes with the seconds since a sound began.
type curve func(t float64) float64

func samples(seconds float64) int { return int(math.Round(seconds * rate)) }

func seconds(samples int) float64 { return float64(samples) / rate }

func fromDB(db float64) float64 { return math.Pow(10, db/20) }

func steady(v float64) curve { return func(float64) float64 { return v } }

// glide moves at an even musical pace, and then stays.
func glide(from, to, seconds float64) curve {
	return func(t float64) float64 { return from * math.Pow(to/from, min(t/seconds, 1)) }
}

// wobble adds vibrato, whose depth is a fraction of the value.
func (c curve) wobble(hz, depth float64) curve {
	return func(t float64) float64 { return c(t) * (1 + depth*math.Sin(2*math.Pi*hz*t)) }
}

// waveform gives the sample at a phase from 0 to 1, which moves by step on each sample.
type waveform func(phase, step float64) float64

func sine(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) }

func triangle(phase, _ float64) float64 { return 4*math.Abs(math.Mod(phase+0.75, 1)-0.5) - 1 }

// saw rounds its jump over two samples, which removes most of the aliasing.
func saw(phase, step float64) float64 {
	v := 2*phase - 1
	if d := 1 - phase/step; d > 0 {
		v += d * d
	}
	if d := 1 - (1-phase)/step; d > 0 {
		v -= d * d
	}
	return v
}

func pulse(width float64) waveform {
	return func(phase, step float64) float64 { return saw(phase, step) - saw(math.Mod(phase+width, 1), step) }
}

func tone(wave waveform, hz curve, length float64) signal {
	s := make(signal, samples(length))
	phase := 0.0
	for i := range s {
		step := hz(seconds(i)) / rate
		s[i] = wave(phase, step)
		phase += step
		if phase >= 1 {
			phase--
		}
	}
	return s
}

// struck is a sine bent by another at ratio times its pitch. The bend dies away, as in wood or metal.
func struck(hz, ratio, bend, mellow, length float64) signal {
	s := make(signal, samples(length))
	for i := range s {
		t := seconds(i)
		angle := 2 * math.Pi * hz * t
		s[i] = math.Sin(angle + bend*math.Exp(-t/mellow)*math.Sin(ratio*angle))
	}
	return s
}

func noise(length float64) signal {
	s := make(signal, samples(length))
	random := rand.New(rand.NewPCG(uint64(len(s)), 1))
	for i := range s {
		s[i] = 2*random.Float64() - 1
	}
	return s
}

func (s signal) times(c curve) signal {
	for i := range s {
		s[i] *= c(seconds(i))
	}
	return s
}

func (s signal) gain(g float64) signal { return s.times(steady(g)) }

// edges fades both ends to zero, so that they don't click.
func (s signal) edges(attack, release float64) signal {
	end := seconds(len(s) - 1)
	return s.times(func(t float64) float64 { return min(t/attack, 1) * min((end-t)/release, 1) })
}

// ring is the envelope of something hit: it falls by 36 dB over the signal's length.
func (s signal) ring() signal {
	length := seconds(len(s))
	return s.times(glide(1, fromDB(-36), length)).edges(0.0015, length/6)
}

func (s signal) drive(amount float64) signal {
	for i, v := range s {
		s[i] = math.Tanh(v * amount)
	}
	return s
}

// plus mixes in another signal, and grows to hold it.
func (s signal) plus(at float64, other signal) signal {
	start := samples(at)
	s = append(s, make(signal, max(start+len(other)-len(s), 0))...)
	for i, v := range other {
		s[start+i] += v
	}
	return s
}

// around mixes in another signal, whose tail wraps to the start as it will when s loops.
func (s signal) around(start int, other signal, gain float64) {
	for i, v := range other {
		s[(start+i)%len(s)] += v * gain
	}
}

// looped applies an effect with a memory as if s had already played once.
func (s signal) looped(effect func(signal) signal) signal {
	return effect(slices.Concat(s, s))[len(s):]
}

func (s signal) peak() float64 { return max(slices.Max(s), -slices.Min(s)) }

func (s signal) lowpass(hz curve) signal { return s.filter(hz, 0.8, 1, 0, 0) }

func (s signal) highpass(hz curve) signal { return s.filter(hz, 0.7, 0, 0, 1) }

func (s signal) bandpass(hz curve, q float64) signal { return s.filter(hz, q, 0, 1/q, 0) }

// filter is a state-variable filter, which stays stable while it sweeps. It mixes its three outputs.
func (s signal) filter(hz curve, q, low, band, high float64) signal {
	var first, second float64
	for i, in := range s {
		g := math.Tan(math.Pi * min(hz(seconds(i)), 16000) / rate)
		h := (in - (1/q+g)*first - second) / (1 + g*(g+1/q))
		b := g*h + first
		l := g*b + second
		first, second = g*h+b, g*b+l
		s[i] = low*l + band*b + high*h
	}
	return s
}
