//go:build !linux

package source

import "os"

func openPlain(*os.File, string) *os.File { return nil }
