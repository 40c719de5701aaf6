package save

import (
	"io/fs"
	"sync"
)

// Storage holds named files.
type Storage interface {
	// Read fails with [fs.ErrNotExist] for a file that was never written.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or leaves it as it was.
	Write(name string, data []byte) error
	Rename(from, to string) error
	// Path says where a file is, for messages.
	Path(name string) string
}

// Memory is storage that lasts as long as the process. The zero value is empty.
type Memory struct{ files sync.Map }

// Path implements [Storage].
func (*Memory) Path(name string) string { return name }

// Read implements [Storage].
func (m *Memory) Read(name string) ([]byte, error) {
	if data, ok := m.files.Load(name); ok {
		return data.([]byte), nil
	}
	return nil, fs.ErrNotExist
}

// Write implements [Storage].
func (m *Memory) Write(name string, data []byte) error {
	m.files.Store(name, data)
	return nil
}

// Rename implements [Storage].
func (m *Memory) Rename(from, to string) error {
	data, ok := m.files.LoadAndDelete(from)
	if !ok {
		return fs.ErrNotExist
	}
	return m.Write(to, data.([]byte))
}
