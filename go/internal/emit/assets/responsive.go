package assets

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

// Responsive is an image as WebP, at several widths.
type Responsive struct {
	// Width and Height are those of the original.
	Width, Height int
	// Variants are in order of width.
	Variants []Variant
}

// Variant is one file of a responsive image.
type Variant struct {
	// Path is relative to the base URL.
	Path  string
	Width int
}

// The first suits a phone, and the others the column of text at one, one and a half, two and three device pixels.
var variantWidths = []int{400, 720, 1080, 1440, 2160}

const (
	maxWidth = 3840
	// maxSide is the limit of the WebP format.
	maxSide = 16383
)

// isPhoto reports whether a file is of a format that is optimised, and that may tell where it was taken.
func isPhoto(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".jpg", ".jpeg", ".png", ".webp":
		return true
	}
	return false
}

// Optimize publishes an image as WebP, and not itself. It returns nil if the site has that off, and for a file that is
// no still image or cannot be read.
func (s *Store) Optimize(name string) *Responsive {
	if s.maker.Sharp == "" || !isPhoto(name) {
		return nil
	}
	optimized, _ := s.optimized.LoadOrStore(name, sync.OnceValue(func() *Responsive { return s.optimize(name) }))
	return optimized.(func() *Responsive)()
}

func (s *Store) optimize(name string) *Responsive {
	file, err := s.original(name)
	if err != nil {
		return nil
	}
	header, err := readHeader(file)
	image := &Responsive{}
	if image.Width, image.Height = imageSize(name, header); err != nil || image.Width == 0 || image.Height == 0 || isAnimated(header) {
		return nil
	}
	key := output.KeyOf(file.Key[:], []byte(s.maker.Sharp))
	for _, width := range widthsFor(image.Width, image.Height) {
		variant := Variant{fmt.Sprintf("%s-%d.webp", stemOf(name, key), width), width}
		image.Variants = append(image.Variants, variant)
		s.Make(variant.Path, name, output.KeyOf(key[:], fmt.Append(nil, width)), func() (media.Job, error) {
			source, err := file.Bytes()
			return media.Job{Image: &media.Conversion{Source: source, Width: width}}, err
		})
	}
	return image
}

// widthsFor ends with the image's own width, within the limits, and leaves out those that would save little.
func widthsFor(width, height int) (widths []int) {
	full := max(1, min(width, maxWidth, maxSide*width/height))
	for _, smaller := range variantWidths {
		if smaller*5 <= full*4 {
			widths = append(widths, smaller)
		}
	}
	return append(widths, full)
}
