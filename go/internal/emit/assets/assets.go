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
	tree      *source.Tree
	copies    sync.Map // of a name to func() (Asset, error)
	files     sync.Map // of a name to func() (output.File, error)
	maker     Maker
	optimized sync.Map // of a name to func() *Responsive
	made      sync.Map // of a path to output.File
}

// NewStore returns a store for the files of tree.
func NewStore(tree *source.Tree, maker Maker) *Store { return &Store{tree: tree, maker: maker} }

var unsafeInName = regexp.MustCompile(`[^\p{L}\p{N}._-]+`)

// stemOf returns the path at which a file is published, without its extension.
func stemOf(name string, key output.Key) string {
	const maxStem = 50
	stem := []rune(strings.TrimLeft(content.WithoutExtension(unsafeInName.ReplaceAllString(path.Base(name), "-")), "."))
	return "assets/" + string(stem[:min(len(stem), maxStem)]) + "-" + key.String()[:10]
}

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
		asset := Asset{Path: stemOf(name, file.Key) + path.Ext(unsafeInName.ReplaceAllString(path.Base(name), "-"))}
		asset.Width, asset.Height = imageSize(name, header)
		asset.file, asset.file.Path = file, asset.Path
		return asset, nil
	}))
	return copied.(func() (Asset, error))()
}

// Copies returns the files that have been published, by path.
func (s *Store) Copies() map[string]output.File {
	files := map[string]output.File{}
	for _, copied := range s.copies.Range {
		if asset, err := copied.(func() (Asset, error))(); err == nil {
			files[asset.Path] = asset.file
		}
	}
	for path, file := range s.made.Range {
		files[path.(string)] = file.(output.File)
	}
	return files
}

// File returns a file of the site, under its own name. Where images are optimised, a photo loses its location.
func (s *Store) File(name string) (output.File, error) {
	original, err := s.original(name)
	if err != nil || s.maker.Sharp == "" || !isPhoto(name) {
		return original, err
	}
	return output.File{Path: name, Key: output.KeyOf(original.Key[:]), Bytes: func() ([]byte, error) {
		content, err := original.Bytes()
		clearLocation(content)
		return content, err
	}}, nil
}

// original reads a file once, to find its key.
func (s *Store) original(name string) (output.File, error) {
	file, _ := s.files.LoadOrStore(name, sync.OnceValues(func() (output.File, error) { return output.Copy(s.tree, name) }))
	return file.(func() (output.File, error))()
}

// readHeader returns the part of a file in which an image states its size. Metadata may come first.
func readHeader(file output.File) ([]byte, error) {
	const maxHeaderSize = 8 << 20
	opened, err := file.Reader()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, maxHeaderSize))
}
