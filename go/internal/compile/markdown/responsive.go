package markdown

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// textWidth is that of the theme's column of text, in pixels.
const textWidth = 704

// sizesUpTo describes an image that shrinks with a narrow screen.
func sizesUpTo(width int) string {
	return fmt.Sprintf("(max-width: %dpx) 100vw, %[1]dpx", min(width, textWidth))
}

// sizes leaves it to a browser that can measure a lazy image, since it may stand in a table or a wider column.
func (t Target) sizes() string { return "auto, " + sizesUpTo(t.Width) }

// noteImage lets the file of an address be optimised, and returns its Ref's index if the address is nothing else.
func (s *Summary) noteImage(address any) (index int, ok bool) {
	text, _ := address.(string)
	before, kind, index, after := dom.CutMark(text)
	if ok = kind == dom.URLMark && before+after == "" && index < len(s.Refs); ok {
		s.Refs[index].IsImage = true
	}
	return index, ok
}

// makeResponsive gives an img tag a srcset, unless that might change the size at which it is shown.
func makeResponsive(r *resolver, image *dom.Node) {
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return image.Get(name) != nil })
	}
	index, ok := r.summary.noteImage(image.Get("src"))
	if !ok || has("srcset", "srcSet", "sizes") || slices.ContainsFunc(image.Attrs, isComputed) {
		return
	}
	written, _ := jsx.Text(image.Get("width"))
	if width, err := strconv.Atoi(written); err == nil && width > 0 {
		image.Set("src", dom.Mark(dom.SrcsetMark, index))
		image.Set("sizes", sizesUpTo(width))
	} else if !has("width", "height", "style", "class", "className") {
		image.Set("src", dom.Mark(dom.ImageMark, index))
		if !has("loading") {
			image.Set("loading", "lazy")
		}
	}
}
