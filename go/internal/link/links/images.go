package links

import (
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/route"
)

// optimized leads to the largest variant of an image, and offers the others. ok is false if the file stays as it is.
func (r *resolution) optimized(name, suffix string) (found address, target markdown.Target, ok bool) {
	image := r.Assets.Optimize(name)
	if image == nil {
		return found, target, false
	}
	var candidates []string
	for _, variant := range image.Variants {
		found = address{r.Routes.FileStyle.File(variant.Path), suffix}
		candidates = append(candidates, route.Escape(found.path)+" "+strconv.Itoa(variant.Width)+"w")
	}
	target = markdown.Target{Width: image.Width, Height: image.Height}
	if len(candidates) > 1 {
		target.Srcset = strings.Join(candidates, ", ")
	}
	return found, target, true
}

// optimizedStatic replaces an address that has led to an image in a static folder.
func (r *resolution) optimizedStatic(found address, target markdown.Target) (address, markdown.Target) {
	for _, base := range []string{r.Routes.Style.BaseURL, r.Routes.FileStyle.BaseURL} {
		if relative, ok := strings.CutPrefix(found.path, base); ok {
			if variant, responsive, ok := r.optimized(r.Routes.StaticName(relative), found.suffix); ok {
				return variant, responsive
			}
		}
	}
	return found, target
}
