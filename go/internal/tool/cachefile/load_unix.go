//go:build unix

package cachefile

import (
	"os"

	"golang.org/x/sys/unix"
)

// load maps a file, which is several times as fast as filling new memory with it.
func load(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		if content, err := unix.Mmap(int(file.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_PRIVATE); err == nil {
			return content, nil
		}
	}
	return os.ReadFile(name)
}
