package online

import (
	"cmp"
	"sync"
)

// inbox is the receiving half of a real [Link].
type inbox struct {
	mu       sync.Mutex
	messages [][]byte
	size     int
	err      error
}

// put reports whether there was space.
func (in *inbox) put(data []byte) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.messages) == mostUnread || in.size+len(data) > mostUnreadBytes {
		in.err = cmp.Or(in.err, errUnread)
	}
	if in.err == nil {
		in.messages, in.size = append(in.messages, data), in.size+len(data)
	}
	return in.err == nil
}

func (in *inbox) fail(err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.err = cmp.Or(in.err, err)
}

func (in *inbox) Receive() ([]byte, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.messages) == 0 {
		return nil, in.err
	}
	data := in.messages[0]
	in.messages[0] = nil
	in.messages, in.size = in.messages[1:], in.size-len(data)
	return data, nil
}
