// Package authoring writes files into a site folder for its author: a new version, or the files that translators fill in.
package authoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// change is a file or folder to put in a site.
type change struct {
	name string
	// write creates it at a place on disk.
	write func(place string) error
}

func fileOf(name string, content []byte) change {
	return change{name, func(place string) error { return os.WriteFile(place, content, 0o666) }}
}

// apply makes every change or none. All is written aside first, and then moved into place in order. Only
// files are replaced, so that no folder is ever lost.
func apply(ctx context.Context, siteDir string, changes []change) (err error) {
	aside, err := os.MkdirTemp(siteDir, ".octavo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(aside)) }()
	for i, c := range changes {
		if err := cmp.Or(ctx.Err(), c.write(filepath.Join(aside, strconv.Itoa(i)))); err != nil {
			return fmt.Errorf("cannot write %s: %w", c.name, err)
		}
	}

	var undo []func() error
	for i, c := range changes {
		if err := move(filepath.Join(aside, strconv.Itoa(i)), filepath.Join(siteDir, filepath.FromSlash(c.name)), &undo); err != nil {
			for _, step := range slices.Backward(undo) {
				err = errors.Join(err, step())
			}
			return fmt.Errorf("cannot write %s: %w", c.name, err)
		}
	}
	return nil
}

// move renames from to to, and adds to undo the steps that take this back.
func move(from, to string, undo *[]func() error) error {
	if err := makeFolder(filepath.Dir(to), undo); err != nil {
		return err
	}
	old, readErr := os.ReadFile(to)
	if err := os.Rename(from, to); err != nil {
		return err
	}
	*undo = append(*undo, func() error {
		if readErr == nil {
			return os.WriteFile(to, old, 0o666)
		}
		return os.Rename(to, from)
	})
	return nil
}

func makeFolder(dir string, undo *[]func() error) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := cmp.Or(makeFolder(filepath.Dir(dir), undo), os.Mkdir(dir, 0o777)); err != nil {
		return err
	}
	*undo = append(*undo, func() error { return os.Remove(dir) })
	return nil
}
