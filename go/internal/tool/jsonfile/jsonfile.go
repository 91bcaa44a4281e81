// Package jsonfile makes and reads the JSON files of a manifest.
package jsonfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Encode returns a file for each value, in order of name.
func Encode(ctx context.Context, values map[string]any, workers int) ([]output.File, error) {
	names := slices.Sorted(maps.Keys(values))
	files := make([]output.File, len(names))
	return files, parallel.Try(ctx, len(names), workers, func(i int) error {
		encoded, err := output.JSON(values[names[i]])
		files[i] = output.Fixed(names[i], encoded)
		return err
	})
}

// Read decodes a file into target.
func Read(fsys fs.FS, name string, target any) error {
	content, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, target); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// ErrFormatVersion is what CheckFormat wraps.
var ErrFormatVersion = errors.New("unknown manifest format version")

// CheckFormat reads only a file's format version, since the rest of another format may have any shape.
func CheckFormat(fsys fs.FS, name string, version int) error {
	var head struct{ FormatVersion int }
	if err := Read(fsys, name, &head); err != nil {
		return err
	}
	if head.FormatVersion != version {
		return fmt.Errorf("%w %d: this release reads version %d", ErrFormatVersion, head.FormatVersion, version)
	}
	return nil
}
