// Package watch notices when content is saved on disk.
package watch
