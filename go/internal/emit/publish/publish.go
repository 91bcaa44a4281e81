// Package publish makes the files that a site offers to other programs: Markdown copies, feeds,
// sitemap.xml, llms.txt, llms-full.txt and _redirects.
package publish

import (
	"encoding/xml"

	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The files that every site has, below its base URL.
const (
	SitemapFile   = "sitemap.xml"
	LLMsFile      = "llms.txt"
	LLMsFullFile  = "llms-full.txt"
	RedirectsFile = "_redirects"
)

// absolute gives the URL of a path, which is only the encoded path in a site with no url.
func absolute(site *manifest.Site, path string) string { return site.URL + route.Escape(path) }

func encodeXML(root any) ([]byte, error) {
	encoded, err := xml.MarshalIndent(root, "", "  ")
	return append(append([]byte(xml.Header), encoded...), '\n'), err
}
