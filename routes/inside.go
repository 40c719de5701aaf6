package routes

import "github.com/ledge-engine/ledge/internal/inside"

// side has the operations that only Ledge's own packages use.
type side struct{}

func init() { inside.Offer(side{}) }
