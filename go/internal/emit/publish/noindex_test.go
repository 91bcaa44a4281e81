package publish

import (
	"maps"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

func TestWithoutPages(t *testing.T) {
	site := &manifest.Site{URL: "https://example.org", BaseURL: "/m/"}
	sitemap := func(name, root, element string, paths ...string) output.File {
		var elements []string
		for _, path := range paths {
			elements = append(elements, sitemapElement(element, absolute(site, path), "2024-03-01"))
		}
		return sitemapFile(name, root, elements)
	}
	contents := func(files ...output.File) map[string]string {
		byPath := map[string]string{}
		for _, file := range files {
			content, _ := file.Bytes()
			byPath[file.Path] = string(content)
		}
		return byPath
	}
	const guides = "\n## Guides\n\n- [A \\](x)](https://example.org/m/a.md): See \\[B\\](https://example.org/m/b.md)\n"

	got, err := WithoutPages(site, []output.File{
		sitemap(SitemapFile, "sitemapindex", "sitemap", "/m/sitemap-1.xml", "/m/sitemap-2.xml"),
		sitemap("sitemap-1.xml", "urlset", "url", "/m/a", "/m/b", "/m/b/c"),
		sitemap("sitemap-2.xml", "urlset", "url", "/m/Q&A (ü)"),
		output.Fixed(LLMsFile, []byte("# Site\n\n## First\n\n- [B](https://example.org/m/b.md)\n"+guides+
			"\n## Last\n\n- [Q](https://example.org/m/Q&A%20%28%C3%BC%29): Without a copy\n")),
	}, []string{"/m/b", "/m/Q&A (ü)"})
	want := contents(
		sitemap(SitemapFile, "sitemapindex", "sitemap", "/m/sitemap-1.xml"),
		sitemap("sitemap-1.xml", "urlset", "url", "/m/a", "/m/b/c"),
		output.Fixed(LLMsFile, []byte("# Site\n"+guides)),
	)
	if err != nil || !maps.Equal(contents(got...), want) {
		t.Errorf("got %q, %v\nwant %q", contents(got...), err, want)
	}
}
