package version

// These are variables so that the compiler can't work the sum out itself.
var nearOne, minusOne = 1 + 0x1p-30, -(1 + 0x1p-29)

// Fuses reports whether this build rounds a*b + c once and not twice, as one for arm64 does without [GCFlags].
func Fuses() bool { return nearOne*nearOne+minusOne != 0 }
