//go:build !js

package save

import (
	"os"
	"path/filepath"
)

// UserStorage returns the folder of the game of this ID, in the user's config directory.
func UserStorage(game string) (Storage, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, game)), err
}

// NoStorage is what to tell a player when [UserStorage] fails.
const NoStorage = "There is no folder to save in, so progress lasts only until you leave."
