package levels

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
)

// mostRows keeps a file of bare line breaks from costing gigabytes.
const mostRows = 1_000_000

// row is one line of a drawing, without trailing spaces.
type row struct {
	text string
	pos  diag.Pos
}

// tileOf gives the tile of a character, unless the legend has given it another meaning.
var tileOf = map[rune]physics.Tile{
	'.': physics.Empty, ' ': physics.Empty, '\u00a0': physics.Empty, '#': physics.Solid, '=': physics.OneWay, 'H': physics.Ladder,
	'^': physics.Spikes, 'v': physics.CeilingSpikes, '/': physics.SlopeUp, '\\': physics.SlopeDown,
}

var tilesHeader = regexp.MustCompile(`^((?i:tiles) *:) *[|>][-+]?([1-9]?)[-+]?\s*(#.*)?\n?$`)

// cutTiles takes the block under `tiles: |` out of text, and leaves its lines blank. YAML would take the indentation
// from the first row, and read a less indented row of # as a comment. The rows are nil if there is no such block.
func cutTiles(text []byte, whole diag.Pos, problems *diag.List) (rest []byte, rows []row, err error) {
	var header [][]byte
	start, end, line, indent := 0, 0, 0, 0
	for next := range bytes.Lines(text) {
		line++
		if header == nil {
			if next[0]|' ' == 't' {
				header = tilesHeader.FindSubmatch(next)
			}
			start, end = end, end+len(next)
			continue
		}
		trimmed := strings.TrimRightFunc(string(next), unicode.IsSpace)
		if trimmed != "" && trimmed[0] != ' ' && trimmed[0] != '\t' {
			if last := len(rows) - 1; last >= 0 && trimmed[0] == '#' && len(trimmed) == len(rows[last].text)-indent &&
				strings.Trim(trimmed, `#.=^v/\H<>{}`) == "" {
				problems.Warnf(diag.Pos{File: whole.File, Line: line}, "this row isn't indented, so it is read as a comment; indent it like the others")
			}
			break
		}
		if len(rows) == mostRows {
			return nil, nil, diag.Errorf(whole, "this level has more than the limit of %d rows; split it", mostRows)
		}
		if spaces := len(trimmed) - len(strings.TrimLeft(trimmed, " ")); trimmed != "" && (indent == 0 || spaces < indent) {
			indent = spaces
		}
		rows, end = append(rows, row{trimmed, diag.Pos{File: whole.File, Line: line, Builtin: whole.Builtin}}), end+len(next)
	}
	if header == nil {
		return text, nil, nil
	}
	if stated := header[2]; len(stated) > 0 {
		indent = min(indent, int(stated[0]-'0'))
	}
	for i := range rows {
		r := &rows[i]
		r.text, r.pos.Column = strings.TrimPrefix(r.text, strings.Repeat(" ", min(indent, len(r.text)))), indent+1
	}
	return slices.Concat(text[:start], header[1], bytes.Repeat([]byte("\n"), len(rows)+1), text[end:]), trimBlank(rows), nil
}

// rowsOf reads tiles that are written as a quoted text or a list of them.
func rowsOf(d *decode.Decoder, tiles *source.Entry) (rows []row) {
	if tiles == nil {
		return nil
	}
	n := tiles.Value
	for _, item := range n.Elements() {
		text, _ := d.Text(item, "a row of tiles", item.Pos)
		pos := item.Pos
		if item.Quoted {
			pos.Column++
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
			rows = append(rows, row{strings.TrimRightFunc(line, unicode.IsSpace), pos})
			if len(rows) > mostRows {
				d.Problems.Errorf(item.Pos, "this level has more than the limit of %d rows; split it", mostRows)
				return nil
			}
		}
	}
	if n.Is(source.Scalar) && !n.Quoted && (n.Pos.Line != tiles.Pos.Line || strings.Contains(n.Value, " ")) {
		d.Problems.Errorf(n.Pos, "YAML has run these rows together; write `tiles: |`, with the rows on the lines under it")
	}
	return trimBlank(rows)
}

func trimBlank(rows []row) []row {
	for len(rows) > 0 && rows[0].text == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].text == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func (level *draft) readTiles(rows []row, legend map[rune]placed, problems *diag.List) {
	width, spawns, dotted := 0, 0, false
	for _, r := range rows {
		width, dotted = max(width, utf8.RuneCountInString(r.text)), dotted || strings.Contains(r.text, ".")
		if width*len(rows) > limit.Tiles {
			problems.Errorf(r.pos, "this level has more than the limit of %d tiles; split it", limit.Tiles)
			return
		}
		for _, letter := range r.text {
			if legend[letter].recipe != nil {
				spawns++
				if spawns > limit.Entities {
					problems.Add(r.pos, tooManyEntities(r.pos))
					return
				}
			}
		}
	}
	level.Grid, level.entities = physics.NewGrid(width, len(rows)), make([]placed, 0, spawns)
	unknown, badSlopes := map[rune]bool{}, 0
	for i, r := range rows {
		if r.text == "" && dotted {
			problems.Warnf(r.pos, "this blank line is read as an empty row of tiles; delete it, or write a . on it")
		}
		x, y := 0, len(rows)-1-i
		for at, letter := range r.text {
			e, inLegend := legend[letter]
			e.pos, e.at, e.height = r.pos, physics.Vec{X: float64(x) + 0.5, Y: float64(y)}, 1
			e.pos.Column += x
			switch tile, isTile := tileOf[letter]; {
			case e.recipe != nil:
				level.entities = append(level.entities, e)
			case inLegend: // its entry has an error
			case isTile:
				level.Grid.Set(x, y, tile)
			case wedges[letter] != physics.Slope{}:
				first := at == 0 || r.text[at-1] != r.text[at]
				if first && badSlopes < diag.MostProblems && !level.readWedge(r.text[at:], x, y, r.pos, problems) {
					badSlopes++
				}
			case !unknown[letter] && len(unknown) < diag.MostProblems:
				unknown[letter] = true
				problems.Errorf(e.pos, "%q is neither a tile nor in the legend; %s", letter, tileAdvice(letter))
			}
			x++
		}
	}
	level.standOnSlopes()
}

func tileAdvice(letter rune) string {
	if letter == '\t' {
		return "use spaces, not tabs"
	}
	return `use one of # . = ^ / \ H < > { }, or add it to the legend`
}
