//go:build !linux || !(amd64 || arm64)

package audio

func hushDriver() {}
