package view

// Ending is how an attempt at a level came to an end, for [Plugin.OnEnd].
type Ending struct {
	Way Way
	// Next is the level that a rule has named to go to, if one has.
	Next string
	// Seconds is the time on the clock. Gems and Deaths are those of the players together.
	Seconds      float64
	Gems, Deaths int
}

// Way is a way for an attempt to end.
type Way uint8

// The ways.
const (
	// Finished is by a goal, or the action finish_level.
	Finished Way = iota
	// GameOver is by the last life, or the action game_over.
	GameOver
	// Warped is by the action go_to_level, and Restarted by restart_level.
	Warped
	Restarted
)

// Transition hides a change of level or of screen, in place of Ledge's wave of tiles.
type Transition struct {
	// Seconds is how long it takes in all. The change comes half way. 0 is a cut.
	Seconds float64
	// Draw, unless nil, is drawn over the screen, as done goes from 0 to 1.
	Draw func(f *Frame, done float64)
}

// SettingsPage is a page of your own among the settings. Keep its values in a [Saved] that is for [AllSlots].
type SettingsPage struct {
	// Name makes the menu item "settings.NAME", which opens it.
	Name string
	// At most one of these names another page, such as "settings.sound". Without one it goes last.
	Before, After string
	Title         string
	// Items is asked on every frame for its rows.
	Items func(s *Session) []Item
}
