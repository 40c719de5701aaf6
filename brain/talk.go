package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Dialogue is what is being said. It is read-only.
type Dialogue struct {
	Speaker *world.Entity
	// Listener is the player who turns the pages. Any others play on.
	Listener *world.Entity
	// Title is who is speaking, Text the page, and Since the tick in which that was turned to.
	Title, Text string
	Since       int
	// More is whether another page follows.
	More bool
	// Choices are offered with the last page, and Choice is the one that is selected.
	Choices []Choice
	Choice  int
}

// Choice is an answer in a dialogue.
type Choice struct {
	Text string   `yaml:"text" required:"true" short:"true" ref:"text" doc:"What the player reads."`
	Do   []Action `yaml:"do" doc:"What choosing it does. The player is the other party, and say goes on with the dialogue."`
	Name string   `yaml:"name" ref:"answer" doc:"The kind of the event dialogue_ended if this is chosen. Without one, that is the text."`
}

// The events of a dialogue.
var (
	Said  = world.NewEvent[Line]("said", "It turned to a page of its dialogue.")
	Chose = world.NewEvent[Line]("chose", "The player chose an answer in its dialogue.")
	// DialogueEnded happens to the speaker and to the listener.
	DialogueEnded = world.NewEvent[Parting]("dialogue_ended",
		"A dialogue in which it spoke or listened is over. The kind is the answer that was chosen, or else finished or interrupted.")
)

// Parting is the details of [DialogueEnded].
type Parting struct {
	// With is the other party, or nil if that is gone.
	With *world.Entity `json:"with,omitempty"`
	Kind string        `json:"kind"`
}

// Variant returns the kind, for [world.Event.Kind].
func (p Parting) Variant() string { return p.Kind }

// OtherEntity returns the other party, for the rules that answer the event.
func (p Parting) OtherEntity() *world.Entity { return p.With }

// Line is the details of [Said] and [Chose].
type Line struct {
	Text string `json:"text"`
}

// conversation is the open dialogue. It is a part of the simulation, so that a run with one replays.
type conversation struct {
	Speaker, Listener   world.ID
	Page, Choice, Since int `keep:"true"`
	// Muted is what was held in the last tick. After the dialogue, a key that closed it does nothing until it is let go.
	Muted  world.Input
	script *say `shared:"true"`
}

var conversations = world.NewResource[conversation]("Conversation").Routine()

// Talking returns the dialogue that is open, if one is. Its texts are as they were written: draw each through lang.Spoken.
func Talking(w *world.World) (Dialogue, bool) {
	talk := conversations.Peek(w)
	speaker := w.Find(talk.Speaker)
	if talk.script == nil || speaker == nil {
		return Dialogue{}, false
	}
	pages := talk.script.Pages
	d := Dialogue{Speaker: speaker, Listener: w.Find(talk.Listener), Title: talk.script.Title, Text: pages[talk.Page],
		Since: talk.Since, More: talk.Page+1 < len(pages)}
	if !d.More {
		d.Choices, d.Choice = slices.Clone(talk.script.Choices), talk.Choice
	}
	return d, true
}

type say struct {
	Pages   []string `yaml:"pages" required:"true" ref:"text" doc:"Shown one at a time. An action in braces, such as {jump}, becomes the player's own key for it, and a variable, such as {game.coins}, its value."`
	Title   string   `yaml:"title" ref:"text" doc:"Who is speaking."`
	Choices []Choice `yaml:"choices" doc:"Up to 6 answers, offered with the last page."`
}

func (s *say) Prepare() error {
	const mostChoices = 6
	switch {
	case len(s.Pages) == 0:
		return world.BadSetting{Path: []string{"pages"}, Problem: "this dialogue has no pages; give it one"}
	case len(s.Choices) > mostChoices:
		return world.BadSetting{Path: []string{"choices"}, Problem: "this dialogue has more than the limit of 6 choices; ask in two steps"}
	}
	return nil
}

func (*say) UsesActions() []world.Action { return []world.Action{"ledge:use"} }

// turn is a dialogue that waits for another to end, or for a player to be alive.
type turn struct {
	Speaker, Listener world.ID
	script            *say `shared:"true"`
}

var queue = world.NewList[turn]("Dialogues").Routine()

func (s *say) Do(c Context) {
	talk, waiting, next := conversations.Get(c.World), queue.Get(c.World), turn{c.Entity.ID, idOf(c.Player), s}
	same := func(old turn) bool { return old.script == s }
	switch {
	case talk.script == nil && c.Player != nil:
		talk.open(c.World, c.Entity, latest(c.Player), s)
	case talk.script == s || c.finding().moment >= firstPress || slices.ContainsFunc(*waiting, same): // a press can be repeated
	default:
		*waiting = append(*waiting, next)
	}
}

func (talk *conversation) open(w *world.World, speaker, listener *world.Entity, s *say) {
	*talk = conversation{Speaker: speaker.ID, Listener: listener.ID, Since: w.Tick(), Muted: heldBy(w, listener), script: s}
	Said.Emit(w, speaker, Line{engine.WithValues(w, s.Pages[0], speaker, listener)})
}

// goOn opens the next dialogue that waits. One whose speaker went as it began, as a pickup does, is the listener's own.
func (talk *conversation) goOn(w *world.World) {
	if waiting := queue.Get(w); talk.script == nil && len(*waiting) > 0 {
		next := (*waiting)[0]
		listener := w.Find(next.Listener)
		if listener == nil || !components.Alive(listener) {
			listener = components.NearestPlayer(w, physics.Vec{})
		}
		if listener != nil {
			*waiting = slices.Delete(*waiting, 0, 1)
			talk.open(w, cmp.Or(w.Find(next.Speaker), listener), listener, next.script)
		}
	}
	if talk.script != nil && talk.Page == 0 && w.Tick() <= talk.Since+1 {
		if speaker := w.Find(talk.Speaker); speaker == nil || !components.Alive(speaker) {
			talk.Speaker = talk.Listener
		}
	}
}

// heldBy returns what a player holds, before a dialogue takes it.
func heldBy(w *world.World, e *world.Entity) world.Input {
	if player := components.Player.GetEvenOff(e); player != nil {
		return w.InputOf(player.Slot)
	}
	return 0
}

// confirms are the actions that turn a page. Jump is one, as every player has a key for it.
const confirms = world.Use | world.Jump

// converse is the system that gives the player's input to an open dialogue, in place of their Motor. The world goes on
// meanwhile, and the dialogue ends if either party dies or the player is hurt.
func converse(w *world.World) {
	talk := conversations.Get(w)
	talk.goOn(w)
	if talk.script == nil && talk.Muted == 0 {
		return
	}
	listener := w.Find(talk.Listener)
	motor := components.Motor.Get(listener)
	held := heldBy(w, listener)
	pressed, muted := held&^talk.Muted, talk.Muted&confirms&held
	if talk.script != nil {
		muted = held
	}
	if motor != nil {
		motor.Intent &^= muted
	}
	talk.Muted = muted
	if talk.script == nil {
		return
	}
	speaker, life := w.Find(talk.Speaker), components.Life.Get(listener)
	switch {
	case speaker == nil || listener == nil || !components.Alive(speaker) || !components.Alive(listener) || life != nil &&
		life.HurtAt > talk.Since:
		talk.end(w, "interrupted")
	case pressed.Has(confirms) || engine.Shows.Get(w).Skipping && (talk.Page+1 < len(talk.script.Pages) || len(talk.script.Choices) == 0):
		talk.turnPage(w, speaker, listener)
	case talk.Page == len(talk.script.Pages)-1 && len(talk.script.Choices) > 0:
		count := len(talk.script.Choices)
		talk.Choice = (talk.Choice - int(pressed.Y()) + count) % count
	}
}

// EndTalk closes any dialogue that is open.
func (side) EndTalk(w *world.World) { conversations.Get(w).end(w, "interrupted") }

func (talk *conversation) end(w *world.World, kind string) {
	speaker, listener := w.Find(talk.Speaker), w.Find(talk.Listener)
	if talk.script != nil && speaker != nil && speaker != listener {
		DialogueEnded.Emit(w, speaker, Parting{listener, kind})
	}
	if talk.script != nil && listener != nil {
		DialogueEnded.Emit(w, listener, Parting{speaker, kind})
	}
	*talk = conversation{Listener: talk.Listener, Muted: talk.Muted}
}

func (talk *conversation) turnPage(w *world.World, speaker, listener *world.Entity) {
	script, choice := talk.script, talk.Choice
	if talk.Page+1 < len(script.Pages) {
		talk.Page, talk.Since = talk.Page+1, w.Tick()
		Said.Emit(w, speaker, Line{engine.WithValues(w, script.Pages[talk.Page], speaker, listener)})
		return
	}
	if len(script.Choices) == 0 {
		talk.end(w, "finished")
		return
	}
	answer := script.Choices[choice]
	Chose.Emit(w, speaker, Line{answer.Text})
	talk.end(w, cmp.Or(answer.Name, answer.Text))
	mind := &Data{Since: w.Tick(), Other: listener.ID}
	do(Context{World: w, Entity: speaker, Body: speaker.Body, Brain: mind, Player: listener}, answer.Do)
}
