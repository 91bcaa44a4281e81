package source

import (
	"os"

	"golang.org/x/sys/unix"
)

// openPlain opens a name without symbolic links in one system call, where os.Root takes two for each
// folder on the way. It returns nil for whatever else, which is left to os.Root.
func openPlain(dir *os.File, name string) (file *os.File) {
	how := unix.OpenHow{Flags: uint64(openFlags | unix.O_CLOEXEC), Resolve: unix.RESOLVE_BENEATH | unix.RESOLVE_NO_SYMLINKS}
	if conn, err := dir.SyscallConn(); err == nil {
		_ = conn.Control(func(at uintptr) {
			if fd, err := unix.Openat2(int(at), name, &how); err == nil {
				file = os.NewFile(uintptr(fd), dir.Name()+"/"+name)
			}
		})
	}
	return file
}
