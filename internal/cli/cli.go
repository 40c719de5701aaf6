// Package cli is the command line. Results go to stdout, and messages to stderr.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view"
)

// The exit statuses.
const (
	success  = 0
	failure  = 1
	badUsage = 2
)

// errReported ends a command with a failure that it has already explained.
var errReported = errors.New("failed")

// usageError is a mistake in the command line, as opposed to one in the content.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// env is what every command works with.
type env struct {
	identity       identity.Identity
	registry       *registry.Registry
	options        content.Options
	stdout, stderr io.Writer
	views          []view.Plugin
	// open runs the game that play has loaded.
	open func(screens.Options) error
	// readAhead read what the command may need later, for [env.willWrite].
	readAhead []func()
}

// Program is a game, and what it is made of.
type Program struct {
	Identity   identity.Identity
	Plugins    []ledge.Plugin
	Views      []view.Plugin
	Standalone bool
}

// Run runs one command line as Ledge itself.
func Run(args []string, stdout, stderr io.Writer, plugins ...ledge.Plugin) int {
	return Program{Identity: identity.Ledge(), Plugins: plugins}.Run(args, stdout, stderr)
}

func (p Program) newEnv(stdout, stderr io.Writer) (*env, error) {
	reg, err := registry.New(append([]ledge.Plugin{ledge.Builtin()}, p.Plugins...)...)
	if err != nil {
		return nil, err
	}
	e := &env{identity: p.Identity, registry: reg, stdout: stdout, stderr: stderr}
	e.options.Standalone = p.Standalone
	e.views, e.open = p.Views, window.Run
	return e, screens.CheckViews(p.Views)
}

// Run runs one command line, without the program's name, and returns the exit status.
func (p Program) Run(args []string, stdout, stderr io.Writer) int {
	e, err := p.newEnv(stdout, stderr)
	if err != nil {
		fmt.Fprintln(stderr, err)
		return failure
	}
	disk.Begin()
	root := e.root()
	root.SetArgs(append([]string{}, args...)) // never nil, which would mean os.Args
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	command, err := root.ExecuteC()
	_, misused := errors.AsType[usageError](err)
	_, refused := errors.AsType[disk.Refusal](err)
	switch {
	case err == nil:
		return success
	case misused || refused || !started:
		fmt.Fprintf(stderr, "%s: %v\nRun '%s --help' for usage.\n", root.Name(), err, command.CommandPath())
		return badUsage
	case !errors.Is(err, errReported):
		e.report(err)
	}
	return failure
}

func (e *env) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // on Windows, a double click must start the game
	opens := "the game"
	if e.identity.Own {
		opens = e.identity.Name
	}
	root := &cobra.Command{
		Use:   e.identity.ID,
		Short: "A platformer, and the tools to mod it",
		Long: "With no command, " + e.identity.ID + " opens " + opens + ".\n\nLEVEL is the path of a file, " +
			"or the name of a level in the built-in content or a mod.",
		Version: e.identity.Version, SilenceErrors: true, SilenceUsage: true,
	}
	root.SetOut(e.stdout)
	root.SetErr(e.stderr)
	root.CompletionOptions.HiddenDefaultCmd = true
	flags := root.PersistentFlags()
	flags.StringArrayVar(&e.options.Mods, "mod", nil, "load a mod from a `DIR_OR_ZIP`; repeatable")
	flags.StringVar(&e.options.ModsFolder, "mods-folder", packs.UserFolder(e.identity.ID), "load every mod in this `DIR`; \"\" for none")
	flags.StringVar(&e.options.Base, "content", "", "read the built-in content from a `DIR`, such as a clone")

	play := e.play()
	root.RunE = play.RunE
	root.Flags().AddFlagSet(play.Flags())
	root.AddCommand(play)
	if hasTools {
		root.AddCommand(e.sim(), e.about(), e.check(), e.explain(), e.schema(), e.create(), e.solve(), e.audit(), e.soak(), e.test(),
			e.strings(), e.pack(), e.publish())
		root.AddCommand(e.relay()...)
	}
	return root
}

// report prints an error, with the program's name unless it starts with a file and line.
func (e *env) report(err error) {
	_, one := errors.AsType[diag.Problem](err)
	if _, many := errors.AsType[diag.List](err); one || many {
		fmt.Fprintln(e.stderr, err)
	} else {
		e.sayf("%s: %v", e.identity.ID, err)
	}
}

// sayf prints a line of progress or advice.
func (e *env) sayf(format string, args ...any) {
	fmt.Fprintln(e.stderr, diag.Printable(fmt.Sprintf(format, args...)))
}

// settle prints warnings, and returns the problems if any is an error.
func (e *env) settle(problems diag.List) error {
	if !problems.Failed() && len(problems) > 0 {
		fmt.Fprintln(e.stderr, problems.Error())
	}
	return problems.Err()
}

// library loads the content, with the mod that each of some paths is a part of.
func (e *env) library(paths ...string) (*content.Library, error) {
	for _, path := range paths {
		if mod := content.ModAround(path); mod != "" {
			e.options.Mods = append(e.options.Mods, mod)
		}
	}
	library, problems := content.Load(e.registry, e.options)
	e.readAhead = append(e.readAhead, func() { disk.Note(library.DiskFiles()...) })
	return library, e.settle(problems)
}

// level loads the content, and one level.
func (e *env) level(nameOrPath string) (*content.Level, error) {
	library, err := e.library(nameOrPath)
	if err != nil {
		return nil, err
	}
	return e.levelIn(library, nameOrPath)
}

// levelIn loads one level of content that is already loaded.
func (e *env) levelIn(library *content.Library, nameOrPath string) (*content.Level, error) {
	level, problems := library.Level(nameOrPath)
	if level != nil {
		e.readAhead = append(e.readAhead, func() { level.Connected() })
	}
	return level, e.settle(problems)
}

// levelFor is levelIn for a recording, which may be nil, or hold the level of that name itself.
func (e *env) levelFor(r *replay.Recording, library *content.Library, nameOrPath string) (*content.Level, error) {
	if r != nil && r.Text != "" && strings.EqualFold(r.Level, nameOrPath) {
		return r.LoadLevel(library)
	}
	return e.levelIn(library, nameOrPath)
}

// oneArgument is cobra.ExactArgs(1), with a message that says what is missing.
func oneArgument(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s, and got %d", command.Name(), what, len(args))
		}
		return nil
	}
}
