// Package assets publishes the files that pages refer to, and the static folders.
package assets

import (
	"io"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Asset is a copy of a file, under a name that changes with its content.
type Asset struct {
	// Path is relative to the base URL.
	Path string
	// Width and Height are those of an image, in pixels, or 0.
	Width, Height int

	file output.File
}

// Store holds the files of a site that are served as they are. It is safe for concurrent use.
type Store struct {
	tree   *source.Tree
	copies sync.Map // of a name to func() (Asset, error)
	files  sync.Map // of a name to func() (output.File, error)
}

// NewStore returns a store for the files of tree.
func NewStore(tree *source.Tree) *Store { return &Store{tree: tree} }

var unsafeInName = regexp.MustCompile(`[^\p{L}\p{N}._-]+`)

// Copy publishes a file of the site.
func (s *Store) Copy(name string) (Asset, error) {
	copied, _ := s.copies.LoadOrStore(name, sync.OnceValues(func() (Asset, error) {
		file, err := s.File(name)
		if err != nil {
			return Asset{}, err
		}
		header, err := readHeader(file)
		if err != nil {
			return Asset{}, err
		}
		const maxStem = 50
		base := unsafeInName.ReplaceAllString(path.Base(name), "-")
		stem := []rune(strings.TrimLeft(content.WithoutExtension(base), "."))
		asset := Asset{Path: "assets/" + string(stem[:min(len(stem), maxStem)]) + "-" + file.Key.String()[:10] + path.Ext(base)}
		asset.Width, asset.Height = imageSize(name, header)
		asset.file, asset.file.Path = file, asset.Path
		return asset, nil
	}))
	return copied.(func() (Asset, error))()
}

// Copies returns the files that Copy has published, by path.
func (s *Store) Copies() map[string]output.File {
	files := map[string]output.File{}
	for _, copied := range s.copies.Range {
		if asset, err := copied.(func() (Asset, error))(); err == nil {
			files[asset.Path] = asset.file
		}
	}
	return files
}

// File returns a file of the site, under its own name. It reads the file once, to find its key.
func (s *Store) File(name string) (output.File, error) {
	file, _ := s.files.LoadOrStore(name, sync.OnceValues(func() (output.File, error) { return output.Copy(s.tree, name) }))
	return file.(func() (output.File, error))()
}

// readHeader returns the part of a file in which an image states its size. Metadata may come first.
func readHeader(file output.File) ([]byte, error) {
	const maxHeaderSize = 8 << 20
	opened, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, maxHeaderSize))
}
