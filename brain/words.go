package brain

import (
	"reflect"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Condition is a test in a transition or a rule. Its struct holds only settings, which entities share.
type Condition interface{ Holds(c Context) bool }

// Action is something that a state or a rule does. Its struct holds only settings, which entities share.
type Action interface{ Do(c Context) }

// Measure is a number that YAML can put in any number of any word. Its struct holds only settings, which entities share.
type Measure interface{ Measure(c Context) float64 }

// Context is what a condition or action works on.
type Context struct {
	World  *world.World
	Entity *world.Entity
	Body   *physics.Body
	// Brain is the entity's state machine or, in a rule, a stand-in that the entity's rules share.
	Brain *Data
	// Player is the living player that it minds: the one that a condition has just found, the one who carries it, or else
	// the nearest. It is nil while there is none.
	Player *world.Entity

	trial *trial
	// acting is set for actions, which see what those before them have attached.
	acting bool
	// inScene is set for the steps of a scene.
	inScene bool
}

// Entering reports whether this is the first tick of the state, or of the rule.
func (c Context) Entering() bool { return c.Brain.Since == c.World.Tick() }

// Walk moves the entity toward side at speed: through its Motor if it has one, and directly if not.
func (c Context) Walk(side physics.Side, speed float64) {
	c.takeReins()
	if side != 0 {
		c.Body.Facing = side
	}
	if motor := components.Motor.Get(c.Entity); motor != nil {
		motor.Walk(side, speed)
	} else {
		c.Body.Vel.X = side.Times(speed)
	}
}

// NewCondition makes the struct T a condition that YAML can name. Its settings are tagged as a component's are.
// `name: value` is short for setting its first one.
func NewCondition[T Condition](name, doc string) world.Word {
	return world.Word{Name: name, Doc: doc, Type: reflect.TypeFor[T](), Of: reflect.TypeFor[Condition]()}
}

// NewAction is [NewCondition] for an action.
func NewAction[T Action](name, doc string) world.Word {
	return world.Word{Name: name, Doc: doc, Type: reflect.TypeFor[T](), Of: reflect.TypeFor[Action]()}
}

// NewMeasure is [NewCondition] for a measure.
func NewMeasure[T Measure](name, doc string) world.Word {
	return world.Word{Name: name, Doc: doc, Type: reflect.TypeFor[T](), Of: reflect.TypeFor[Measure]()}
}

// Words lists the built-in conditions, actions and measures.
func (side) Words() []world.Word {
	return append(measures(), []world.Word{
		NewCondition[*seesPlayer]("sees_player", "A living player is in range, with no tile or solid body in between."),
		NewCondition[*sensed]("sensed", "Its Senses see a player or hear a noise, or have lately."),
		NewCondition[*distance]("distance", "A living player is within these distances, seen or not."),
		NewCondition[*after]("after", "It has been in this state for a time. In a rule, that time has passed since the rule last fired."),
		NewCondition[*wallAhead]("wall_ahead", "A wall is just in front of it."),
		NewCondition[*ledgeAhead]("ledge_ahead", "It stands with no floor just in front of it."),
		NewCondition[*grounded]("grounded", "It stands on something, and isn't about to jump."),
		NewCondition[*upsideDown]("upside_down", "It falls up."),
		NewCondition[*arrived]("arrived", "In this state, its hunt is there, its dive, return_home or walk_to has ended, or its Path has reached an end or where it was sent."),
		NewCondition[*noWay]("no_way", "Its hunt, flee or return_home has no way there, or nobody to go to."),
		NewCondition[*hurt]("hurt", "It has been hurt in this state."),
		NewCondition[*healthBelow]("health_below", "Its health is under a number."),
		NewCondition[*chance]("chance", "Seeded luck, tried afresh each time that it is tested."),
		NewCondition[*touched]("touched", "Something has just begun to touch it, or has entered it. That is the other party."),
		NewCondition[*touching]("touching", "Something touches it, or is inside it. That is the other party."),
		NewCondition[*parted]("left", "Something has just stopped touching it, or has left it. That is the other party."),
		NewCondition[*stoodOn]("stood_on", "Something stands on it or, if it isn't solid, has weight and is inside it. That is the other party."),
		NewCondition[*stomped]("stomped", "It has just been stomped. The stomper is the other party."),
		NewCondition[*happened]("event", "An event has just happened to it, or to another."),
		NewCondition[*heard]("heard", "A signal was sent in the tick before. The sender is the other party."),
		NewCondition[*variable]("variable", "A variable is within bounds: by default, 1 or more."),
		NewCondition[*compare]("compare", "A number is within bounds, which may be computed too."),
		NewCondition[*pressed]("pressed", "An action has just been pressed."),
		NewCondition[*released]("released", "An action has just been let go."),
		NewCondition[*held]("held", "An action is held."),
		NewCondition[*near]("near", "Something is within reach, seen or not. That is the other party."),
		NewCondition[*facedBy]("faced_by", "Something faces its way. That is the other party."),
		NewCondition[*count]("count", "The number of some entities is within bounds: by default, 1 or more."),
		NewCondition[*moving]("moving", "It is moving, or moving one way."),
		NewCondition[*facing]("facing", "It faces left, or right."),
		NewCondition[*steering]("steering", "A direction is held."),
		NewCondition[*doing]("doing", "Its Motor is doing a move."),
		NewCondition[*probe]("probe", "Something is at a place beside it."),
		NewCondition[*fits]("fits", "There is room, where it is, for it to have a size."),
		NewCondition[*has]("has", "It has a component, turned on. For Body, it is tangible."),
		NewCondition[*riding]("riding", "It rides a Mount, or is one that is ridden. The other of the two is the other party."),
		NewCondition[*ask]("ask", "A condition holds for another entity."),
		NewCondition[*all]("all", "Every one of these holds."),
		NewCondition[*anyOf]("any", "At least one of these holds."),
		NewCondition[*not]("not", "This doesn't hold."),

		NewAction[*patrol]("patrol", "Lets its Patrol walk, for the rest of the state."),
		NewAction[*followPath]("follow_path", "Lets a Path move it, for the rest of the state: onward, back, or to a point."),
		NewAction[*stop]("stop", "Stands still, or hovers. A Patrol or Path waits until patrol or follow_path."),
		NewAction[*face]("face", "Turns."),
		NewAction[*chase]("chase", "Moves toward the player. A sensor flies, as does one with Flight; a body that can't fall stops at ledges."),
		NewAction[*hunt]("hunt", "Finds a way to something by its own moves, and follows it. With none, it goes as near as it can."),
		NewAction[*flee]("flee", "Moves away from the player, as chase does toward."),
		NewAction[*charge]("charge", "Runs the way that it faces, whatever is there."),
		NewAction[*jump]("jump", "Makes a full jump with its Motor, if it stands on something."),
		NewAction[*holdKeys]("hold", "Holds actions on its Motor for a tick, as a player would. So it crouches, climbs, glides or dashes."),
		NewAction[*dive]("dive", "Flies straight to where the player was when the state began."),
		NewAction[*returnHome]("return_home", "Goes back to where it was placed. It flies if it can't fall."),
		NewAction[*shoot]("shoot", "Spawns an archetype at its front, moving."),
		NewAction[*spawn]("spawn", "Spawns an archetype, facing the same way."),
		NewAction[*play]("play", "Plays an animation, for the rest of the state."),
		NewAction[*sound]("sound", "Plays a sound."),
		NewAction[*noise]("noise", "Makes a noise that Senses hear. It plays no sound."),
		NewAction[*send]("send", "Sends a signal, which is heard in the next tick."),
		NewAction[*setVariable]("set", "Gives a variable a value: by default, 1."),
		NewAction[*addToVariable]("add", "Adds to a variable: by default, 1."),
		NewAction[*say]("say", "Opens a dialogue with the player, after any that is open."),
		NewAction[*scene]("scene", "Locks the players, and does some actions one after another, after any scene that is on."),
		NewAction[*pause]("wait", "Lets time pass before the next step of a scene."),
		NewAction[*walkTo]("walk_to", "Walks something to a place: straight, unless it has a Navigator. It gives up where it is stuck."),
		NewAction[*lookAt]("look_at", "Points the view at something."),
		NewAction[*lockInput]("lock_input", "Keeps players' keys from them, until they die or leave the room at the latest."),
		NewAction[*unlockInput]("unlock_input", "Ends what lock_input began."),
		NewAction[*finishLevel]("finish_level", "Finishes the level, as a goal does."),
		NewAction[*goToLevel]("go_to_level", "Leaves the level for another."),
		NewAction[*restartLevel]("restart_level", "Begins the level again, as Restart in the pause menu does."),
		NewAction[*gameOver]("game_over", "Ends the attempt with the game-over screen, however many lives are left."),
		NewAction[*give]("give", "Gives components, or changes their settings, for good or for a time."),
		NewAction[*take]("take", "Turns a component off, for good or for a time."),
		NewAction[*hide]("hide", "Makes something invisible and intangible for a time."),
		NewAction[*branch]("if", "Does some actions if a condition holds, and others if not."),
		NewAction[*enable]("enable", "Turns one of its components on, from the next tick."),
		NewAction[*disable]("disable", "Turns one of its components off, from the next tick."),
		NewAction[*heal]("heal", "Gives health back, up to the most that it can have."),
		NewAction[*refill]("refill", "Gives back air jumps, and whatever its abilities run on."),
		NewAction[*despawn]("despawn", "Removes anything but a player from the world, with no death."),
		NewAction[*become]("become", "Turns into another archetype, with the same name, place, speed and facing. It works on the dead too. A player keeps their wounds, gifts and what they carry."),
		NewAction[*push]("push", "Sets or adds to the speed of anything but a static body or a platform, on one axis or both."),
		NewAction[*flip]("flip", "Turns a body over where it is, so that it falls the other way. It keeps its velocity."),
		NewAction[*claim]("claim", "Takes an action away from a Motor. A rule that does this is tried before the Motor acts."),
		NewAction[*teleport]("teleport", "Moves to another entity at once. Arriving doesn't count as a new touch of that."),
		NewAction[*attach]("attach", "Has another entity carry or wear it. Meanwhile it is intangible, and that entity is its parent. Its rule or transition waits until the parent has room."),
		NewAction[*detach]("detach", "Lets go of what is attached. Follow it with push, to throw."),
		NewAction[*impulse]("impulse", "Gives a prop an impulse, which moves a light one more than a heavy one."),
		NewAction[*join]("join", "Makes a joint, unless there is one like it already."),
		NewAction[*unjoin]("unjoin", "Breaks every joint that holds it, or that is fixed to it."),
	}...)
}
