package content

import (
	"path"
	"strings"
)

// Originals tells which files are translations. Each pair holds the start of a translation's name, and
// the start of its original's.
type Originals [][2]string

// Of returns the name of a translation's original, or "" for a file that is none.
func (o Originals) Of(name string) string {
	for _, pair := range o {
		if rest, ok := strings.CutPrefix(name, pair[0]); ok {
			return path.Clean(pair[1] + rest)
		}
	}
	return ""
}

// Places lists the files from whose folders a relative name in a file may be meant: itself, and then its original.
func (o Originals) Places(name string) []string {
	if original := o.Of(name); original != "" {
		return []string{name, original}
	}
	return []string{name}
}
