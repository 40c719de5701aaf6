package engine

import "github.com/ledge-engine/ledge/world"

// WordSystems are the systems of package brain, which package systems names and puts in order.
type WordSystems struct{ Talk, Think, Direct, Claims, Rules, Perceive, KeepEvents world.System }

// RoomSystems are those of package rooms.
type RoomSystems struct{ Edges, Origins, Seat, Payers world.System }
