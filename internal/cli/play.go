package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/lobby"
	"github.com/ledge-engine/ledge/internal/window/screens"
)

type playOptions struct {
	screens.Options
	run   *runFlags
	input string
}

// Prepare loads what the play command would with these arguments, and opens no window.
func (p Program) Prepare(args []string, stderr io.Writer) (o screens.Options, err error) {
	e, err := p.newEnv(stderr, stderr)
	if err != nil {
		return o, err
	}
	e.open = func(prepared screens.Options) error {
		o = prepared
		return nil
	}
	root := e.root()
	root.SetArgs(append([]string{"play"}, args...))
	err = root.Execute()
	if err == nil && o.Library == nil {
		err = fmt.Errorf("the arguments %q open no game", args)
	}
	return o, err
}

func (e *env) play() *cobra.Command {
	var o playOptions
	command := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Open the game, or one level",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("play takes at most one LEVEL, and got %d", len(args))
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if err := e.prepare(&o, append(args, "")[0]); err != nil {
				return err
			}
			if err := e.checkOutputs(&o); err != nil {
				return err
			}
			return e.open(o.Options)
		},
	}
	o.run = addRunFlags(command).withPlayers()
	flags := command.Flags()
	flags.StringVar(&o.Language, "language", "", "show this language, by its `CODE`, whatever the setting is; pseudo tests a layout")
	flags.BoolVar(&o.Debug, "debug", false, "start with the debug overlay on, as F1 does")
	flags.BoolVar(&o.Watch, "watch", false, "reload a Go game's content, mods, a level's files and --content when they are saved")
	flags.StringVar(&o.First.RecordTo, "record", "", "write the run to a `FILE`")
	flags.StringVar(&o.input, "input", "", "play this input `FILE` or recording, and then hand over")
	flags.StringVar(&o.Room, "online", "", "join the online room at this `ADDRESS`, as in ws://HOST:PORT/ROOM, or make it")
	flags.StringVar(&o.Screenshot, "screenshot", "", "when the input ends, save the frame as a `PNG` and exit")
	return command
}

// prepare loads what the flags name, so that every mistake is reported before a window opens.
func (e *env) prepare(o *playOptions, level string) (err error) {
	first := &o.First
	if err := o.checkRoom(); err != nil {
		return err
	}
	if o.input != "" && level == "" {
		level, err = replay.LevelOf(o.input)
		if err != nil {
			return err
		}
	}
	if o.Watch {
		e.options.Sources = content.FindSources(e.registry)
	}
	o.Library, err = e.library(level, o.input)
	if err != nil {
		return err
	}
	if _, found := o.Library.Locales.Find(o.Language); o.Language != "" && !found {
		var known []string
		for _, code := range o.Library.Languages(e.identity.Own) {
			known = append(known, code.Name)
		}
		return usagef("there is no language %.40q; use one of %s, or add a catalogue to locales, which a game in Go must embed",
			o.Language, strings.Join(known, ", "))
	}
	if o.input != "" {
		first.Script, err = replay.Load(o.input, o.Library.Actions.Added...)
		if err != nil {
			return err
		}
		first.Header = first.Script.Header
	}
	first.Header, err = o.run.over(first.Header)
	if err != nil {
		return err
	}
	example := "playground"
	if e.identity.Own {
		example = "LEVEL"
	}
	for _, flag := range []string{"record", "input", "tps", "seed", "var"} {
		if level == "" && o.Room == "" && o.run.command.Flags().Changed(flag) {
			return usagef("--%s is for one level; name it, as in: %s play %s --%[1]s ...", flag, e.identity.ID, example)
		}
	}

	o.Views = e.views
	o.Identity, o.Content, o.Report = e.identity, e.options, e.report
	watched := o.Library.Sources()
	if level != "" {
		first.Level, err = e.levelFor(first.Script, o.Library, level)
		if err != nil {
			return err
		}
		watched = append(watched, first.Level.Files...)
		_, err = first.Level.As(first.Header.As)
		if err == nil && first.Script != nil {
			err = first.Script.CheckStyles(first.Level)
		}
	} else if first.Header.As != "" {
		_, err = o.Library.Archetype(first.Header.As)
	}
	if err == nil && o.Watch && len(watched) == 0 {
		return usagef("--watch has no files to watch; run a Go game in its source's folder, add --mod DIR, give a level's path, " +
			"or in a clone add --content .")
	}
	return err
}

// checkRoom refuses what would part one player's game from the others'.
func (o *playOptions) checkRoom() error {
	flags := o.run.command.Flags()
	if !flags.Changed("online") {
		return nil
	}
	for _, flag := range []string{"watch", "input", "screenshot", "tps", "seed", "var"} {
		if flags.Changed(flag) {
			return usagef("--%s can't be used with --online; leave one of them out", flag)
		}
	}
	if _, _, err := lobby.SplitAddress(o.Room); err != nil {
		return usagef("--online: %w", err)
	}
	return nil
}

// checkOutputs lets only --record name a recording that is read: the --input file, which the run then extends, or one that
// the game looks at only to learn which styles finish a level.
func (e *env) checkOutputs(o *playOptions) error {
	record := disk.Output{Flag: "--record", Path: o.First.RecordTo}
	screenshot := disk.Output{Flag: "--screenshot", Path: o.Screenshot}
	e.readAhead = append(e.readAhead, func() { readGame(e.identity.ID, o.Library) })
	extends := disk.Same(o.input, record.Path)
	disk.Excuse(func(read string) bool { return (extends || replay.IsFile(read)) && disk.Same(read, record.Path) })
	return e.willWrite(record, screenshot)
}
