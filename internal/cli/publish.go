package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/tools/site"
)

func (e *env) publish() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "publish WEB MOD... -o DIR",
		Short: "Write a copy of a released web folder, with mods in it",
		Long: "Write a copy of a released web folder, with mods in it.\n\n" +
			"Each MOD is a folder or a zip, and is checked and packed as by pack. Name the mods that they require too.\n" +
			"They take the place of any that WEB has. Nothing is uploaded: put DIR on any static host.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("publish takes a web folder and at least one MOD")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return e.writeSite(args[0], args[1:], out) },
	}
	command.Flags().StringVarP(&out, "output", "o", "", "write the web folder to this `DIR`, which may be WEB itself")
	return command
}

func (e *env) writeSite(from string, mods []string, out string) error {
	if out == "" {
		return usagef("name the folder to write, as in: %s publish %s %s -o site", e.identity.ID, from, mods[0])
	}
	if !site.MayWrite(out) {
		return usagef("-o %s holds something other than a web folder; name a new or empty folder", out)
	}
	web, err := site.Read(from, out)
	if err != nil {
		return err
	}
	if b := web.Build; b.ID != e.identity.ID || b.Version != e.identity.Version {
		e.sayf("warning: %s is %s %s, and the mods are checked by %s %s; play the result before you upload it",
			from, b.ID, b.Version, e.identity.ID, e.identity.Version)
	}
	options := e.options
	options.Mods, options.ModsFolder = nil, ""
	for _, path := range slices.Concat(e.options.Mods, mods) {
		if !slices.ContainsFunc(options.Mods, func(other string) bool { return disk.SamePlace(other, path) }) {
			options.Mods = append(options.Mods, path)
		}
	}
	zips, err := e.packed(options, options.Mods...)
	if err != nil {
		return err
	}
	var titles []string
	for _, z := range zips {
		web.AddMod(z.FileName(), z.Data)
		titles = append(titles, z.title())
	}
	if err := web.Write(out); err != nil {
		return err
	}
	_, err = fmt.Fprintln(e.stdout, diag.Printable(fmt.Sprintf("Wrote %s, with %s", out, strings.Join(titles, ", "))))
	return err
}
