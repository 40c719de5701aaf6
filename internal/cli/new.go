package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/scaffold"
)

func (e *env) create() *cobra.Command {
	command := &cobra.Command{
		Use:   "new",
		Short: "Write a working mod, or a game in Go, to start from",
		RunE:  func(*cobra.Command, []string) error { return usagef("say what to write: new mod DIR, or new game DIR") },
	}
	command.AddCommand(e.newMod(), e.newGame())
	return command
}

func (e *env) newMod() *cobra.Command {
	var editor string
	command := &cobra.Command{
		Use:   "mod DIR",
		Short: "Write a mod with an enemy, a level and schemas for an editor",
		Args:  oneArgument("DIR"),
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("editor") {
				return e.newModFor(editor, args[0])
			}
			library, err := e.libraryToShare()
			if err != nil {
				return err
			}
			level, err := scaffold.Mod(args[0], library)
			if err == nil {
				e.sayf("Wrote a mod. Try:")
				e.sayNextSteps(level, args[0])
			}
			return err
		},
	}
	command.Flags().StringVar(&editor, "editor", "", "make its level a map, in a project for this `EDITOR`: tiled or ldtk")
	return command
}

// libraryToShare loads the content with some more mods, and without the installed ones, which a new mod's users won't have.
func (e *env) libraryToShare(mods ...string) (*content.Library, error) {
	options := e.options
	options.Mods, options.ModsFolder = slices.Concat(options.Mods, mods), ""
	library, problems := content.Load(e.registry, options)
	return library, e.settle(problems)
}

func (e *env) sayNextSteps(level, folder string) {
	e.sayf("  %s play %s --mod %s --watch", e.identity.ID, level, shellWord(folder))
	e.sayf("  %s check --strict %s", e.identity.ID, shellWord(folder))
}

func (e *env) newGame() *cobra.Command {
	var clone string
	command := &cobra.Command{
		Use:   "game DIR",
		Short: "Write a Go module with its own name and icon, a custom enemy, a level, tests and a README",
		Args:  oneArgument("DIR"),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := scaffold.Game(args[0], clone); err != nil {
				return err
			}
			e.sayf("Wrote a game. Try:")
			e.sayf("  cd %s", shellWord(args[0]))
			if clone == "" {
				e.sayf("  go mod edit -replace %s=PATH_OF_YOUR_CLONE", scaffold.Module)
				e.sayf("  go mod tidy")
			}
			e.sayf("  go test ./...")
			e.sayf("  go run .")
			return nil
		},
	}
	command.Flags().StringVar(&clone, "replace", "", "build against the `CLONE` of Ledge in this folder")
	return command
}

var plainPath = regexp.MustCompile(`^[\w./:-]+$`)

// shellWord returns a path as it must be typed for a shell to take it as one word, and a command not as a flag.
func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	if plainPath.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
