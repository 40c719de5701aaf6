package brain

import "github.com/ledge-engine/ledge/internal/inside"

// side has the operations that only Ledge's own packages use. Each package declares those that it needs.
type side struct{}

func init() { inside.Offer(side{}) }
