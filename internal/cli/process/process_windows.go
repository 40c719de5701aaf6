package process

import (
	"os"

	"golang.org/x/sys/windows"
)

// replaced keeps the first files from being collected, which would close their handles.
var replaced []*os.File

// A release has no console of its own, so it joins that of the prompt which started it, if one did.
func init() {
	const parent = ^uint32(0)
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parent)); joined == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		var mode uint32
		if _, err := (*stream).Stat(); err == nil && windows.GetConsoleMode(windows.Handle((*stream).Fd()), &mode) != nil {
			continue // it goes to a file or a pipe
		}
		// Go writes Unicode properly only to what was a console when it was opened.
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			replaced, *stream = append(replaced, *stream), console
		}
	}
}

func isHeard() bool {
	_, err := os.Stderr.Stat()
	return err == nil
}

func alert(title, text string) {
	caption, _ := windows.UTF16PtrFromString(title) // with none, it is "Error"
	message, _ := windows.UTF16PtrFromString(text)
	_, _ = windows.MessageBox(0, message, caption, windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // there is nobody else to tell
}
