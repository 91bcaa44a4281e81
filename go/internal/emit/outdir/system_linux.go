package outdir

import (
	"path/filepath"

	"golang.org/x/sys/unix"
)

func exchange(a, b string) error {
	return unix.Renameat2(unix.AT_FDCWD, a, unix.AT_FDCWD, b, unix.RENAME_EXCHANGE)
}

func isPinned(dir string) bool {
	var own, parent unix.Statx_t
	if unix.Statx(unix.AT_FDCWD, dir, 0, 0, &own) == nil && unix.Statx(unix.AT_FDCWD, filepath.Dir(dir), 0, 0, &parent) == nil {
		if own.Attributes&unix.STATX_ATTR_MOUNT_ROOT != 0 || own.Dev_major != parent.Dev_major || own.Dev_minor != parent.Dev_minor {
			return true
		}
	}
	return unix.Access(filepath.Dir(dir), unix.W_OK) != nil
}
