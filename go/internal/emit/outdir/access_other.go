//go:build !linux && !darwin && !windows

package outdir

func accessRules(string) (string, bool) { return "", false }

func isForeign(string) bool { return false }
