package main

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image"
	"regexp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

var (
	// notInBundleName matches what would split the bundle's name, or hide it.
	notInBundleName = regexp.MustCompile(`^\.|[/\\:]`)
	notInBundleID   = regexp.MustCompile(`[^a-z0-9-]+`)
)

// macFiles returns the app bundle, and a link to its program for a terminal.
func (r release) macFiles(program []byte) ([]file, error) {
	picture, err := r.icon()
	if err != nil {
		return nil, err
	}
	contents := notInBundleName.ReplaceAllString(r.game.Name, "_") + ".app/Contents/"
	inside := contents + "MacOS/" + r.game.ID
	return []file{
		{name: contents + "Info.plist", data: r.infoPlist()},
		{name: contents + "Resources/icon.icns", data: icns(picture)},
		{name: inside, data: program, executable: true},
		{name: r.game.ID, linkTo: inside, executable: true},
	}, nil
}

func (r release) infoPlist() []byte {
	id := notInBundleID.ReplaceAllStringFunc(r.game.ID, func(letters string) string { return fmt.Sprintf("%x", letters) })
	plist := bytes.NewBufferString(xml.Header +
		`<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">` +
		"\n<plist version=\"1.0\">\n<dict>\n")
	for _, entry := range [][2]string{
		{"CFBundleDisplayName", r.game.Name},
		{"CFBundleExecutable", r.game.ID},
		{"CFBundleIconFile", "icon.icns"},
		{"CFBundleIdentifier", "game.ledge." + id},
		{"CFBundleInfoDictionaryVersion", "6.0"},
		{"CFBundleName", r.game.Name},
		{"CFBundlePackageType", "APPL"},
		{"CFBundleShortVersionString", r.numericVersion()},
		{"CFBundleVersion", r.numericVersion()},
		{"LSApplicationCategoryType", "public.app-category.games"},
	} {
		fmt.Fprintf(plist, "\t<key>%s</key><string>", entry[0])
		_ = xml.EscapeText(plist, []byte(entry[1])) // memory can't fail
		plist.WriteString("</string>\n")
	}
	plist.WriteString("\t<key>NSHighResolutionCapable</key><true/>\n</dict>\n</plist>\n")
	return plist.Bytes()
}

// icns returns Apple's file of icons: a chunk that holds a chunk of PNG for each size.
func icns(picture image.Image) []byte {
	chunk := func(kind string, data []byte) []byte {
		return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(len(data)+8)), data)
	}
	var chunks []byte
	for i, kind := range []string{"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"} {
		chunks = append(chunks, chunk(kind, assets.PNG(scaled(picture, 32<<i)))...)
	}
	return chunk("icns", chunks)
}
