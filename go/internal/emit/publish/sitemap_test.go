package publish

import (
	"encoding/xml"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

type parsedSitemap struct {
	URLs     []string `xml:"url>loc"`
	Sitemaps []string `xml:"sitemap>loc"`
}

func sitemapsOf(t *testing.T, count int, stem string) map[string]parsedSitemap {
	t.Helper()
	entries := make([]*page.Linked, count)
	for i := range entries {
		entries[i] = &page.Linked{Entry: page.Entry{Page: &manifest.AppPage{PageMeta: manifest.PageMeta{Path: fmt.Sprint("/site/", stem, i)}}}}
	}
	site := &manifest.Site{URL: "https://example.org", BaseURL: "/site/"}
	found := map[string]parsedSitemap{}
	for _, file := range Sitemaps(site, entries, func(file string) bool { return file == "sitemap-2.xml" }) {
		content, _ := file.Bytes()
		if len(content) > 50<<20 {
			t.Errorf("%s has %d bytes", file.Path, len(content))
		}
		var parsed parsedSitemap
		// Parsing 50 MB would take seconds.
		if len(content) < 10<<20 {
			if err := xml.Unmarshal(content, &parsed); err != nil {
				t.Fatal(err)
			}
		}
		found[file.Path] = parsed
	}
	return found
}

func TestOneSitemapHoldsFiftyThousandURLs(t *testing.T) {
	if files := sitemapsOf(t, 50_000, "a"); len(files) != 1 || len(files[SitemapFile].URLs) != 50_000 {
		t.Errorf("got %d files, with %d URLs in the first", len(files), len(files[SitemapFile].URLs))
	}
}

func TestMoreURLsGetAnIndex(t *testing.T) {
	files := sitemapsOf(t, 50_001, "a&")
	want := parsedSitemap{Sitemaps: []string{"https://example.org/site/sitemap-1.xml", "https://example.org/site/sitemap-3.xml"}}
	if !reflect.DeepEqual(files[SitemapFile], want) {
		t.Errorf("the index lists %v", files[SitemapFile].Sitemaps)
	}
	if first, last := files["sitemap-1.xml"].URLs, files["sitemap-3.xml"].URLs; len(first) != 50_000 || !slices.Equal(last, []string{"https://example.org/site/a&50000"}) {
		t.Errorf("got %d URLs, then %v", len(first), last)
	}
}

func TestLongURLsGetAnIndexSooner(t *testing.T) {
	if files := sitemapsOf(t, 26_000, strings.Repeat("潮", 230)); len(files[SitemapFile].Sitemaps) != 2 {
		t.Errorf("the index lists %v", files[SitemapFile].Sitemaps)
	}
}
