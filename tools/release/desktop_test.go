package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	exeversion "github.com/tc-hib/winres/version"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

var red = color.NRGBA{0xff, 0, 0, 0xff}

// standIn is a game that only prints its arguments and fails.
func standIn(t *testing.T) release {
	t.Helper()
	root := folder(t, map[string]string{
		"go.mod":  "module tiny\ngo 1.26.0\n",
		"main.go": "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(os.Args[1]); os.Exit(2) }",
	})
	icon := assets.PNG(image.NewPaletted(image.Rect(0, 0, 16, 16), color.Palette{red}))
	game := identity.About{Name: `Tom & <Jé>/"2"`, ID: "tom-jé", Version: "1.20.3-beta", Icon: icon}
	return release{root: root, main: root, out: t.TempDir(), game: game}
}

func isRed(data []byte, side int) bool {
	picture := must(png.Decode(bytes.NewReader(data)))
	return picture.Bounds().Dx() == side && color.NRGBAModel.Convert(picture.At(0, side-1)) == red
}

func TestAMacGetsABundle(t *testing.T) {
	r := standIn(t)
	path := must(r.writeArchive("darwin/arm64", must(r.dressed("darwin/arm64", []byte("program")))))
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path))))))
	headers, data := map[string]*tar.Header{}, map[string][]byte{}
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		_, name, _ := strings.Cut(header.Name, "/")
		headers[name], data[name] = header, must(io.ReadAll(archive))
	}
	const contents = `Tom & <Jé>_"2".app/Contents/`
	var plist struct {
		Keys   []string `xml:"dict>key"`
		Values []string `xml:"dict>string"`
	}
	must(0, xml.Unmarshal(data[contents+"Info.plist"], &plist))
	value := func(key string) string { return plist.Values[slices.Index(plist.Keys, "CFBundle"+key)] }
	if value("Name") != r.game.Name || value("Identifier") != "game.ledge.tom-jc3a9" || value("Version") != "1.20.3" {
		t.Errorf("Info.plist holds %q", plist)
	}
	program := contents + "MacOS/" + value("Executable")
	if string(data[program]) != "program" || headers[program].Mode != 0o755 || headers["tom-jé"].Linkname != program {
		t.Errorf("the program is %+v, and its link %+v", headers[program], headers["tom-jé"])
	}
	icons := data[contents+"Resources/"+value("IconFile")]
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Errorf("the icon starts with %q", icons[:8])
	}
	sides := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if !isRed(rest[8:], sides[string(rest[:4])]) {
			t.Errorf("%s isn't the game's icon at its size", rest[:4])
		}
	}
}

func TestAWindowsProgramHasItsIconAndVersionAndNoConsole(t *testing.T) {
	slow.Test(t)
	r := standIn(t)
	files := must(r.dressed("windows/amd64", must(r.build("windows/amd64", spare{}))))
	for i, want := range []uint16{pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		if got := must(pe.NewFile(bytes.NewReader(files[i].data))).OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != want {
			t.Errorf("%s has the subsystem %d", files[i].name, got)
		}
	}
	exe := must(pe.NewFile(bytes.NewReader(files[0].data)))
	listed := exe.OptionalHeader.(*pe.OptionalHeader64).DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_RESOURCE]
	if section := exe.Section(".rsrc"); section == nil || section.VirtualAddress != listed.VirtualAddress {
		t.Fatalf("the resources are at %+v, and their section is %+v", listed, section)
	}
	resources := must(winres.LoadFromEXE(bytes.NewReader(files[0].data)))
	must(resources.GetIcon(winres.ID(1)))
	if !isRed(resources.Get(winres.RT_ICON, winres.ID(1), 0), 256) {
		t.Error("the largest icon isn't the game's")
	}
	info := must(exeversion.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), 0)))
	texts := info.Table().GetMainTranslation()
	if info.FileVersion != [4]uint16{1, 20, 3} || texts["ProductName"] != r.game.Name || texts["ProductVersion"] != r.game.Version {
		t.Errorf("the version is %v, with %q", info.FileVersion, texts)
	}
	if left := must(os.ReadDir(r.root)); len(left) != 2 {
		t.Errorf("the developer's folder holds %v", left)
	}
}

func TestTheConsoleProgramPassesOnOutputAndStatus(t *testing.T) {
	slow.Test(t)
	r := standIn(t)
	must(0, os.WriteFile(filepath.Join(r.out, "a.exe"), must(r.build(host, spare{})), 0o755))
	must(0, os.WriteFile(filepath.Join(r.out, "a.com"), must(r.buildConsole(host)), 0o755))
	console := exec.CommandContext(t.Context(), filepath.Join(r.out, "a.com"), `my "mod" & co`)
	if printed, _ := console.Output(); string(printed) != console.Args[1] || console.ProcessState.ExitCode() != 2 {
		t.Errorf("it printed %q, and ended with %v", printed, console.ProcessState)
	}
}

func TestOnlyAVersionsLeadingNumbersCountAsNumbers(t *testing.T) {
	for version, want := range map[string]string{"1.2.3.4": "1.2.3", "v2 beta": "2", "3fa9c1": "0", "devel": "0", "1234567": "0"} {
		if got := (release{game: identity.About{Version: version}}).numericVersion(); got != want {
			t.Errorf("%s gives %s", version, got)
		}
	}
}
