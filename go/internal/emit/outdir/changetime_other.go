//go:build !unix

package outdir

// changeTime knows no time that tools cannot set back, so every folder is listed.
func changeTime(string) int64 { return unknownTime }
