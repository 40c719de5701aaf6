package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/version"
	"github.com/ledge-engine/ledge/world"
)

// Recorder writes a run as it is played.
type Recorder struct {
	perBlock int
	// names are those of the actions, in the order of their bits.
	names []string
	// start is who played before the first step.
	start world.Party
	steps []step
	// text is the header and each whole second. ends has its length after the header, and after each second.
	text []byte
	ends []int
	file *os.File
	// extends is the file of [Extend], and least is the ticks that it held. It is open only while the whole
	// seconds hold as many.
	extends string
	least   int
}

type step struct {
	party   world.Party
	hash    uint64
	changes []Change
}

// NewRecorder returns a recorder that keeps the run in memory, for [Recorder.Bytes].
func NewRecorder(h Header) *Recorder {
	r := &Recorder{perBlock: cmp.Or(h.TPS, world.DefaultTPS), names: actions.Names(h.Actions)}
	line := func(key, value string) {
		if value != "" {
			r.text = append(r.text, directiveLine(key, value, "")...)
		}
	}
	line("format", strconv.Itoa(Format))
	line("rules", strconv.Itoa(version.Rules))
	line("level", h.Level)
	for row := range strings.SplitSeq(h.Text, "\n") {
		if h.Text != "" {
			r.text = fmt.Appendf(r.text, "%s%q\n", textLine, row)
		}
	}
	if h.Version > 1 {
		line("version", strconv.Itoa(h.Version))
	}
	line("as", h.As)
	r.start, r.text = cmp.Or(h.Party, world.PartyOf(1)), appendStart(r.text, h)
	for _, name := range h.Without {
		line("without", name)
	}
	for _, mod := range h.Mods {
		line("mod", mod)
	}
	line("actions", strings.Join(r.names[len(r.names)-len(h.Actions):], " "))
	line("tps", strconv.Itoa(r.perBlock))
	line("seed", strconv.FormatUint(h.Seed, 10))
	if h.Invincible {
		r.text = fmt.Appendf(r.text, "%s invincible\n", directive)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Variables)) {
		// A 0 counts only where it overrules the journey's value.
		if value := h.Variables[name]; value != 0 || h.Journey != nil && h.Journey.Variables[name] != 0 {
			r.text = fmt.Appendf(r.text, "%s var %s %d\n", directive, name, value)
		}
	}
	if h.Journey != nil {
		journey, _ := json.Marshal(h.Journey) // a world has started from it, so its places are numbers
		r.text = fmt.Appendf(r.text, "%s journey %s\n", directive, journey)
	}
	r.ends = []int{len(r.text)}
	return r
}

const textLine = directive + " text "

// WithoutText returns a recording less its level's text, for whoever has that level.
func WithoutText(recording string) string {
	isText := func(line string) bool { return strings.HasPrefix(line, textLine) }
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(recording)), isText), "")
}

// directiveLine writes a line of the header, with its value in quotes if it would otherwise be read as another.
func directiveLine(key, value, comment string) string {
	quoted := strconv.Quote(value)
	if quoted[1:len(quoted)-1] != value || strings.ContainsAny(value, "#'`") || strings.TrimSpace(value) != value {
		value, comment = quoted, ""
	}
	return fmt.Sprintf("%s %s %s%s\n", directive, key, value, comment)
}

// Create returns a recorder that also writes each second to a file, so that a crash loses only the last.
func Create(path string, h Header) (*Recorder, error) {
	r := NewRecorder(h)
	var err error
	r.file, err = disk.Create(path)
	if err != nil {
		return nil, err
	}
	return r, r.mirror(r.text, 0)
}

// Add records the tick that w has just run, and the changes made before it. If w has gone back in time, it first
// forgets what came after.
func (r *Recorder) Add(w *world.World, changes ...Change) error {
	err := r.CutBack(w.Tick() - 1)
	r.steps = append(r.steps, step{w.Party(), w.Hash(), changes})
	if len(r.steps)%r.perBlock != 0 {
		return err
	}
	start := len(r.text)
	r.text = r.appendOpen(r.text)
	r.ends = append(r.ends, len(r.text))
	if r.mayTakeOver() {
		return errors.Join(err, r.takeOver(r.text))
	}
	return errors.Join(err, r.mirror(r.text[start:], start))
}

// LastHash returns the hash of the tick that was added last.
func (r *Recorder) LastHash() uint64 { return r.steps[len(r.steps)-1].hash }

// mayTakeOver reports whether the run has caught up with a file that it extends and hasn't yet replaced.
func (r *Recorder) mayTakeOver() bool {
	return r.extends != "" && r.file == nil && len(r.steps) >= r.least
}

// CutBack forgets everything after a tick.
func (r *Recorder) CutBack(tick int) error {
	r.steps = r.steps[:min(tick, len(r.steps))]
	seconds := len(r.steps) / r.perBlock
	if seconds+1 >= len(r.ends) {
		return nil
	}
	r.ends, r.text = r.ends[:seconds+1], r.text[:r.ends[seconds]]
	switch {
	case r.file == nil:
		return nil
	case seconds*r.perBlock < r.least:
		return r.closeFile()
	}
	return r.file.Truncate(int64(len(r.text)))
}

// Bytes returns the whole recording, which expects the outcome that w has reached.
func (r *Recorder) Bytes(w *world.World) []byte {
	outcome, ending := OutcomeOf(w), "unfinished"
	if outcome.FinishedAt > 0 {
		ending = "finishes"
	}
	return fmt.Appendf(r.appendOpen(slices.Clone(r.text)), "%s expect %s\n%[1]s expect deaths %[3]d\n%[1]s expect gems %[4]d\n",
		directive, ending, outcome.Deaths, outcome.Gems)
}

// Close completes the file, if there is one, as [Recorder.Bytes] has it at w's tick.
func (r *Recorder) Close(w *world.World) error {
	err := r.CutBack(w.Tick())
	switch {
	case r.mayTakeOver():
		err = errors.Join(err, r.takeOver(r.Bytes(w)))
	case r.file != nil:
		err = errors.Join(err, r.mirror(r.Bytes(w)[len(r.text):], len(r.text)))
	}
	r.extends = ""
	return errors.Join(err, r.closeFile())
}

func (r *Recorder) closeFile() error {
	file := r.file
	if file == nil {
		return nil
	}
	r.file = nil
	return file.Close()
}

func (r *Recorder) mirror(data []byte, offset int) error {
	if r.file == nil {
		return nil
	}
	_, err := r.file.WriteAt(data, int64(offset))
	return err
}

// appendOpen writes the steps since the last whole second.
func (r *Recorder) appendOpen(text []byte) []byte {
	open := r.steps[(len(r.ends)-1)*r.perBlock:]
	if len(open) == 0 {
		return text
	}
	var digests strings.Builder
	held, was := 0, r.start
	if done := len(r.steps) - len(open); done > 0 {
		was = r.steps[done-1].party
	}
	for i, s := range open {
		digests.WriteString(digest(s.hash))
		for _, c := range s.changes {
			text = fmt.Appendf(text, "%s set %s %d\n", directive, c.Name, c.Value)
		}
		text, was = appendSeatings(text, was, s.party), s.party
		held++
		if i+1 == len(open) || open[i+1].party != s.party || len(open[i+1].changes) > 0 {
			text = append(text, strings.TrimSpace(fmt.Sprint(held, " ", spellParty(s.party, r.names)))+"\n"...)
			held = 0
		}
	}
	return fmt.Appendf(text, "%s hash %v\n", directive, check{len(r.steps), open[len(open)-1].hash, digests.String()})
}

// StepAll advances w by one tick in which every player holds the same actions.
func StepAll(w *world.World, held world.Input) {
	party := w.Party()
	for slot := range party {
		party[slot].Held = held // an empty seat's is dropped
	}
	w.StepParty(party)
}

// Record has every player hold some inputs on w, which is at tick 0, and returns the recording.
func Record(h Header, w *world.World, inputs []world.Input) []byte {
	r := NewRecorder(h)
	for _, input := range inputs {
		StepAll(w, input)
		_ = r.Add(w) // only a file can fail
	}
	return r.Bytes(w)
}
