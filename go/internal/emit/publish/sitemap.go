package publish

import (
	"encoding/xml"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Sitemap lists the pages that search engines may index.
func Sitemap(site *manifest.Site, entries []*page.Entry) ([]byte, error) {
	type url struct {
		Location     string `xml:"loc"`
		LastModified string `xml:"lastmod,omitempty"`
	}
	var set struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		URLs    []url    `xml:"url"`
	}
	for _, entry := range entries {
		if site.NoIndex || entry.Page.Meta().NoIndex {
			continue
		}
		listed := url{Location: absolute(site, entry.Path())}
		if article := entry.Article(); article != nil && article.LastUpdate != nil {
			listed.LastModified = article.LastUpdate.Date
		}
		set.URLs = append(set.URLs, listed)
	}
	return encodeXML(set)
}
