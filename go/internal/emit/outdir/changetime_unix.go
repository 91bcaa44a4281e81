//go:build unix

package outdir

import "golang.org/x/sys/unix"

// changeTime returns when a folder last changed. Unlike the time of modification, this is one that
// no tool can copy or set back.
func changeTime(name string) int64 {
	var info unix.Stat_t
	if unix.Lstat(name, &info) != nil {
		return unknownTime
	}
	return max(unknownTime, info.Ctim.Nano())
}
