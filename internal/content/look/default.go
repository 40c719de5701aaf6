package look

import (
	"image"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Default is the look of a game that sets none.
var Default = func() Look {
	menus := decode.Into[Menus](&decode.Decoder{Problems: new(diag.List)}, nil, "menus", diag.Pos{})
	menus.Zoom = 1
	return Look{Screen: image.Pt(Width, Height), Tile: Tile, Menus: menus}
}()
