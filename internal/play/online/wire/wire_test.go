package wire

import "testing"

func TestCodesUseTheWholeAlphabetAndAreReadAsTyped(t *testing.T) {
	codes, letters := map[string]bool{}, map[rune]bool{}
	for range 200 {
		code := NewCode()
		room, named := RoomIn("/" + code)
		if parsed, ok := ParseCode(code); !ok || !named || parsed != code || room != code || codes[code] {
			t.Fatalf("%q is read as %q and %q, or came twice", code, parsed, room)
		}
		codes[code] = true
		for _, letter := range code {
			letters[letter] = true
		}
	}
	if len(letters) != 32 {
		t.Errorf("they use %d letters", len(letters))
	}
	if code, ok := ParseCode(" abcde-oIl 9z\r\n"); !ok || code != "ABCDE0119Z" {
		t.Errorf("got %q", code)
	}
	for _, bad := range []string{"", "ABCDE", "ABCDE/0119", "ABCDE0119ZZ", "ABCDU0119Z"} {
		if _, ok := ParseCode(bad); ok {
			t.Errorf("%q passes", bad)
		}
	}
}
