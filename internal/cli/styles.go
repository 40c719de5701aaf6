package cli

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
)

// noteSwap says so if the game's menus start a level with another player than its own, which the tools use.
func (e *env) noteSwap(level *content.Level) {
	style := level.StyleFor("")
	if style == "" || strings.EqualFold(style, level.Player()) || !level.InCampaign() {
		return
	}
	e.sayf("%s: note: the game's menus start this level as %s, the campaign's first style, and not as %s; to prove that, "+
		"solve it with --as %[2]s",
		level.File, style, level.Player())
}
