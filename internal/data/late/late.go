//go:build !js

// Package late knows which embedded files a web release is still fetching. The release tool cuts them out of the
// program, and the page writes each back into its memory when it arrives. Anywhere else, every file is there.
package late

// Ready reports whether a file can be read. Asking for one that can't moves it to the front of the queue.
func Ready(string) bool { return true }

// Wait returns when a file can be read.
func Wait(string) {}
