package version

// Fuses reports whether this build rounds a*b + c once and not twice, as one for arm64 does without [GCFlags].
func Fuses() bool { return multiplyAdd(1+0x1p-30, 1+0x1p-30, -(1+0x1p-29)) != 0 }

// multiplyAdd is never inlined, so that the compiler can't work the sum out itself, and has its terms in registers.
//
//go:noinline
func multiplyAdd(a, b, c float64) float64 { return a*b + c }
