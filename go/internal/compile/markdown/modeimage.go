package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// modeImages are GitHub's images for one colour mode. The theme hides those of the other mode.
var modeImages = feature{elements: map[string]resolveFunc{"picture": resolvePicture}}

const modeAttribute = "data-oc-mode"

// cutMode takes a fragment such as #gh-dark-mode-only off an address.
func cutMode(address []byte) (rest []byte, mode string) {
	for _, mode := range []string{"light", "dark"} {
		if rest, found := bytes.CutSuffix(address, []byte("#gh-"+mode+"-mode-only")); found {
			return rest, mode
		}
	}
	return address, ""
}

// modeOfLink returns the mode of the image that is all that a link shows. The link is hidden with it.
func modeOfLink(link ast.Node) (mode string) {
	if image, ok := link.FirstChild().(*ast.Image); ok && link.ChildCount() == 1 {
		_, mode = cutMode(image.Destination)
	}
	return mode
}

var colorScheme = regexp.MustCompile(`^\s*\(\s*prefers-color-scheme\s*:\s*(light|dark)\s*\)\s*$`)

// resolvePicture makes a picture that only chooses by colour scheme follow the site's mode, and not the system's.
func resolvePicture(_ *resolver, node *dom.Node, _ authoredTag) {
	var image *dom.Node
	sources, isSimple := map[string]string{}, len(node.Attrs) == 0
	node.Walk(func(child *dom.Node) {
		if child.Is("img") {
			image = child
		} else if child.Is("source") {
			match, address := colorScheme.FindStringSubmatch(child.String("media")), child.String("srcset")+child.String("srcSet")
			if isSimple = isSimple && match != nil && address != "" && !strings.Contains(address, " "); isSimple {
				sources[match[1]] = address
			}
		}
	})
	if !isSimple || image == nil || len(sources) == 0 {
		return
	}
	node.Children = nil
	for _, mode := range []string{"light", "dark"} {
		one := *image
		one.Attrs = slices.Clone(image.Attrs)
		if address, ok := sources[mode]; ok {
			one.Take("srcset")
			one.Take("srcSet")
			one.Set("src", address)
		}
		if mode == "dark" {
			one.Take("id")
		}
		one.Set("loading", "lazy")
		one.Set(modeAttribute, mode)
		node.Children = append(node.Children, &one)
	}
}

var darkImage = regexp.MustCompile(`<img [^>]*` + modeAttribute + `="dark"[^>]*>`)

// withoutDarkImages is for HTML that is shown without the theme, where both of a pair would appear.
func withoutDarkImages(html string) string {
	if !strings.Contains(html, modeAttribute) {
		return html
	}
	return darkImage.ReplaceAllString(html, "")
}
