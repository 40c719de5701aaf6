//go:build amd64 || arm64

package audio

import "github.com/ebitengine/purego"

// hushDriver stops ALSA's library printing a screen of warnings on a machine with no sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	var setHandler func(handler func())
	purego.RegisterLibFunc(&setHandler, alsa, "snd_lib_error_set_handler")
	setHandler(func() {})
}
