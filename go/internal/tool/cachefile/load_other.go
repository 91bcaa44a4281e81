//go:build !unix

package cachefile

import "os"

func load(name string) ([]byte, error) { return os.ReadFile(name) }
