package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The parts of the WebAssembly format that Go's linker writes its data with.
const (
	wasmHeader  = 8
	dataSection = 11
	i32Const    = 0x41
	endOfOffset = 0x0b
)

var errWasm = errors.New("the program's data isn't laid out as Go 1.26 does it; update Ledge")

// segment is some of a program's first memory. Its bytes are those of the program, not a copy.
type segment struct {
	address int
	data    []byte
}

// memory is what a program starts with. The linker leaves out runs of zeros, so one file may span many segments.
type memory struct {
	segments []segment
	image    []byte
}

func readMemory(program []byte) (*memory, error) {
	rest := bytes.NewBuffer(program)
	rest.Next(wasmHeader)
	for {
		id, _ := rest.ReadByte() // at the end, the size fails too
		size, err := binary.ReadUvarint(rest)
		if err != nil {
			return nil, errWasm
		}
		section := rest.Next(int(size))
		if id == dataSection {
			return readSegments(bytes.NewBuffer(section))
		}
	}
}

func readSegments(section *bytes.Buffer) (*memory, error) {
	count, err := binary.ReadUvarint(section)
	if err != nil {
		return nil, errWasm
	}
	m := &memory{}
	for range count {
		opening := section.Next(2)
		address, addressErr := binary.ReadUvarint(section) // signed, and never negative
		closing := section.Next(1)
		size, sizeErr := binary.ReadUvarint(section)
		if addressErr != nil || sizeErr != nil || !bytes.Equal(opening, []byte{0, i32Const}) || !bytes.Equal(closing, []byte{endOfOffset}) {
			return nil, errWasm
		}
		s := segment{int(address), section.Next(int(size))}
		m.image = append(m.image, make([]byte, max(s.address+len(s.data)-len(m.image), 0))...)
		copy(m.image[s.address:], s.data)
		m.segments = append(m.segments, s)
	}
	return m, nil
}

// cut puts zeros in place of some data in the program, which then compress to almost nothing. It returns their address.
func (m *memory) cut(data []byte) (address int, found bool) {
	address = bytes.Index(m.image, data)
	if address < 0 {
		return 0, false
	}
	for _, s := range m.segments {
		from, to := max(address-s.address, 0), min(address+len(data)-s.address, len(s.data))
		if from < to {
			clear(s.data[from:to])
		}
	}
	return address, true
}
