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
