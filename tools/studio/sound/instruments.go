package main

import "math"

// instrument plays one note that is held for some seconds. The sound may ring on after that.
type instrument func(hz, held float64) signal

// sung is a pitch whose vibrato grows as the note is held.
func sung(hz float64) curve {
	return func(t float64) float64 {
		return hz * (1 + 0.006*min(max(t-0.15, 0)*4, 1)*math.Sin(2*math.Pi*5.5*t))
	}
}

func square(hz, held float64) signal {
	return tone(pulse(0.25), sung(hz), held+0.03).lowpass(glide(5500, 2600, 0.25)).times(glide(1, 0.7, 0.2)).edges(0.005, 0.06)
}

func reed(hz, held float64) signal {
	return tone(pulse(0.5), sung(hz), held+0.03).lowpass(steady(2.8*hz)).edges(0.015, 0.07)
}

func flute(hz, held float64) signal {
	length := held + 0.06
	breath := noise(length).bandpass(steady(2*hz), 5).times(glide(0.5, 0.12, 0.12))
	return tone(triangle, sung(hz), length).plus(0, tone(sine, sung(2*hz), length).gain(0.18)).plus(0, breath).edges(0.035, 0.1)
}

func brass(hz, held float64) signal {
	length := held + 0.03
	blare := func(t float64) float64 { return hz * (1.5 + min(t/0.04, 1)*(2.5+2.5*math.Exp(-t*5))) }
	return tone(saw, sung(hz), length).plus(0, tone(saw, sung(hz*1.004), length).gain(0.5)).lowpass(blare).edges(0.012, 0.06)
}

func violins(hz, held float64) signal {
	length := held + 0.3
	return tone(saw, steady(hz*0.997), length).plus(0, tone(saw, sung(hz*1.003), length).gain(0.7)).lowpass(steady(1500)).edges(0.18, 0.4)
}

func harp(hz, held float64) signal {
	return tone(pulse(0.35), steady(hz), held+0.35).lowpass(glide(7*hz, 1.4*hz, 0.16)).ring()
}

func marimba(hz, _ float64) signal { return struck(hz, 3, 1.3, 0.035, 0.45).ring() }

func bell(hz, held float64) signal {
	return struck(hz, 4, 0.9, 0.2, held+1).plus(0, tone(sine, steady(2.003*hz), held+0.5).ring().gain(0.25)).ring()
}

// roundBass has enough overtones to be heard on a laptop.
func roundBass(hz, held float64) signal {
	edge := tone(saw, steady(hz), held).lowpass(glide(1100, 420, 0.14)).gain(-0.6)
	return tone(triangle, steady(hz), held).plus(0, edge).times(glide(1, 0.6, 0.5)).edges(0.005, 0.03)
}

func growlBass(hz, held float64) signal {
	return tone(saw, steady(hz), held).filter(glide(1900, 380, 0.12), 1.6, 1, 0, 0).drive(1.4).edges(0.004, 0.025)
}

func thump(from, to, length float64) signal {
	return tone(sine, glide(from, to, length/3), length).ring()
}

func hiss(hz, length float64) signal { return noise(length).bandpass(steady(hz), 0.9).ring() }

func kick() signal { return thump(150, 50, 0.2).plus(0, hiss(2500, 0.012).gain(0.25)) }

func snare() signal { return hiss(2800, 0.18).gain(1.6).plus(0, thump(260, 180, 0.1).gain(0.6)) }

func tom() signal { return thump(170, 95, 0.35).plus(0, hiss(900, 0.04).gain(0.4)) }

func hat() signal { return hiss(9000, 0.06).highpass(steady(6000)) }

func shaker() signal { return hiss(6500, 0.11).edges(0.018, 0.01) }

func woodblock() signal { return struck(880, 1.6, 1.2, 0.008, 0.07).ring() }

func drip() signal { return tone(sine, glide(900, 2100, 0.05), 0.07).ring() }

func cymbal() signal { return hiss(7000, 1.6).highpass(steady(3500)) }

// ocarina slides up into each note.
func ocarina(hz, held float64) signal {
	length := held + 0.08
	pitch := func(t float64) float64 { return sung(hz)(t) * glide(0.965, 1, 0.06)(t) }
	breath := noise(length).bandpass(steady(hz), 7).times(glide(1.2, 0.3, 0.1))
	return tone(sine, pitch, length).drive(1.3).plus(0, breath).edges(0.03, 0.12)
}

func kalimba(hz, _ float64) signal {
	return struck(hz, 5.4, 0.8, 0.02, 0.9).plus(0, tone(sine, steady(2*hz), 0.3).ring().gain(0.3)).ring()
}

func organ(hz, held float64) signal {
	var s signal
	for i, pipe := range []float64{1, 2, 3, 4, 6} {
		s = s.plus(0, tone(triangle, steady(hz*pipe), held+0.04).gain(1/(1+0.8*float64(i))))
	}
	return s.lowpass(steady(5000)).edges(0.012, 0.06)
}

// buzz is an overdriven lead whose tone opens like a mouth.
func buzz(hz, held float64) signal {
	length := held + 0.02
	pair := tone(saw, sung(hz), length).plus(0, tone(pulse(0.4), sung(hz/2), length).gain(0.5))
	return pair.drive(2).filter(glide(900, 2600, 0.09), 2, 1, 0, 0).edges(0.006, 0.04)
}

func conga() signal { return thump(330, 240, 0.16).plus(0, hiss(1800, 0.02).gain(0.5)) }

func anvil() signal { return metal(1047, 0.3) }

func steam() signal { return noise(0.3).bandpass(glide(3500, 6000, 0.3), 1.2).edges(0.08, 0.2) }

func surf() signal { return noise(3).bandpass(glide(500, 1600, 3), 0.8).edges(1.3, 1.7) }
