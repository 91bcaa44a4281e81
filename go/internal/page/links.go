package page

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Linker resolves and checks an address in a sidebar, the navbar or the footer.
type Linker func(address string, at diag.Position) string

// LinksFrom returns the entry's links for use on another page, or with an origin on another site.
func (e *Entry) LinksFrom(origin string) markdown.Links {
	links := e.Links
	links.Targets = slices.Clone(links.Targets)
	for i := range links.Targets {
		switch url := &links.Targets[i].URL; {
		case strings.HasPrefix(*url, "#"), strings.HasPrefix(*url, "?"):
			*url = origin + route.Escape(e.Path()) + *url
		case strings.HasPrefix(*url, "/") && !route.IsExternal(*url):
			*url = origin + *url
		}
	}
	return links
}
