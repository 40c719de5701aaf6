//go:build !windows && !darwin

package process

func isHeard() bool { return true }

func alert(string, string) {}
