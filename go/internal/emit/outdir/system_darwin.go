package outdir

import (
	"path/filepath"

	"golang.org/x/sys/unix"
)

func exchange(a, b string) error { return unix.RenamexNp(a, b, unix.RENAME_SWAP) }

func isPinned(dir string) bool {
	var own, parent unix.Stat_t
	if unix.Stat(dir, &own) == nil && unix.Stat(filepath.Dir(dir), &parent) == nil && own.Dev != parent.Dev {
		return true
	}
	return unix.Access(filepath.Dir(dir), unix.W_OK) != nil
}
