// Package history tells when the files of a site were made and changed.
package history

import "time"

// Change is the latest change to a file. It is the zero value if unknown.
type Change struct {
	Time   time.Time
	Author string
}

// Log is the history of a site. Files go by their names in the site.
type Log interface {
	LastChange(name string) Change
	// Created returns the zero time if it is unknown.
	Created(name string) time.Time
}

// File is the history of one file.
type File struct {
	Created, Updated time.Time
	// Author made the latest change.
	Author string
}

// Given is a history that the caller knows.
type Given map[string]File

// LastChange implements Log.
func (g Given) LastChange(name string) Change { return Change{g[name].Updated, g[name].Author} }

// Created implements Log.
func (g Given) Created(name string) time.Time { return g[name].Created }
