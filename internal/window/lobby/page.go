//go:build !js

package lobby

// The desktop game is in no page.

func findPageRelay() <-chan string { return nil }
func pageAddress() string          { return "" }
func takePageRoom() string         { return "" }
func setPageRoom(string)           {}
func copier() func(string)         { return nil }
