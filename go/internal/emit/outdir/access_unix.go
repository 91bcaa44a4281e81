//go:build linux || darwin

package outdir

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// accessRules describes who may use a folder. Linux keeps access lists and SELinux labels in extended attributes.
func accessRules(dir string) (string, bool) {
	var info unix.Stat_t
	if unix.Lstat(dir, &info) != nil {
		return "", false
	}
	rules := fmt.Sprint(info.Mode, info.Uid, info.Gid)
	buffer := make([]byte, 1<<16)
	size, _ := unix.Listxattr(dir, buffer) // Not every file system has any.
	for _, name := range slices.Sorted(strings.SplitSeq(string(buffer[:max(size, 0)]), "\x00")) {
		if size, err := unix.Getxattr(dir, name, buffer); err == nil {
			rules += fmt.Sprintf(" %s=%x", name, buffer[:size])
		}
	}
	return rules, true
}

// isForeign reports whether another user has taken a name in a folder that all may write to.
func isForeign(dir string) bool {
	var info unix.Stat_t
	return unix.Lstat(dir, &info) == nil && int(info.Uid) != os.Geteuid()
}
