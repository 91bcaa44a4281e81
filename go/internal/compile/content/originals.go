package content

import (
	"path"
	"strings"
)

// Originals tells which files are copies of others. Each pair holds the start of a copy's name, and the start
// of its original's.
type Originals struct {
	Translations [][2]string
	// Versions has the name of a version left out: {"versioned_docs/version-", "docs/"}.
	Versions [][2]string
}

// Of returns the name of a translation's original, or "" for a file that is none.
func (o Originals) Of(name string) string {
	for _, pair := range o.Translations {
		if rest, ok := strings.CutPrefix(name, pair[0]); ok {
			return path.Clean(pair[1] + rest)
		}
	}
	return ""
}

// inCurrentVersion returns the name that a file of a version has in the current one. Any other keeps its name.
func (o Originals) inCurrentVersion(name string) string {
	for _, pair := range o.Versions {
		if rest, ok := strings.CutPrefix(name, pair[0]); ok {
			_, inVersion, _ := strings.Cut(rest, "/")
			return pair[1] + inVersion
		}
	}
	return name
}

// Places lists the files from whose folders a relative path in a file may be meant: the file itself, and then
// its original. A path that leaves a version's folder may have been written before the version was cut.
func (o Originals) Places(name, relative string) []string {
	places := []string{name}
	if original := o.Of(name); original != "" {
		places, name = append(places, original), original
	}
	for _, pair := range o.Versions {
		rest, ok := strings.CutPrefix(name, pair[0])
		if _, inVersion, _ := strings.Cut(rest, "/"); ok && strings.HasPrefix(path.Join(path.Dir(inVersion), relative), "../") {
			places = append(places, path.Clean(pair[1]+inVersion))
		}
	}
	return places
}
