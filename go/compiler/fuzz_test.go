package compiler_test

import (
	"html"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

const fuzzedSite = `-- docs/a.md --
## One
-- docs/b/index.md --
-- docs/b/c d.md --
-- blog/2024-01-01-post.md --
-- blog/authors.yml --
desk: {name: Desk}
-- static/file.pdf --
`

// compileFuzzed compiles a small site with one file replaced, and checks what must hold for any input.
func compileFuzzed(t *testing.T, name, content string) (*manifest.Manifest, compiler.Diagnostics) {
	files := siteOf(fuzzedSite)
	files[name] = &fstest.MapFile{Data: []byte(content)}
	site, diagnostics := compile(t, files, compiler.Options{Workers: 1})
	for _, d := range diagnostics {
		if d.Code == "internal-error" || d.File == "" || d.Hint == "" || d.Level == "" {
			t.Fatalf("%+v", d)
		}
	}
	seen := map[string]bool{}
	for _, page := range site.Pages {
		route := page.Meta().Path
		file := manifest.PageFile(site.Site.BaseURL, route)
		if !strings.HasPrefix(route, site.Site.BaseURL) || path.Clean(file) != file || seen[file] {
			t.Fatalf("the route %q is stored at %q", route, file)
		}
		seen[file] = true
	}
	encode(t, []any{site.Site, site.Pages, site.Sidebars})
	return site, diagnostics
}

// fuzzFiles fuzzes the text of one of the named files at a time. Its seeds are the files of the test
// sites whose names match the pattern.
func fuzzFiles(f *testing.F, pattern string, names ...string) {
	matches := regexp.MustCompile(pattern).MatchString
	for _, file := range archives(f) {
		archive, _ := readArchive(f, file)
		for _, file := range archive.Files {
			if !matches(file.Name) || len(file.Data) == 0 {
				continue
			}
			for which := range names {
				f.Add(uint8(which), string(file.Data))
			}
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) { compileFuzzed(t, names[int(which)%len(names)], text) })
}

func FuzzSidebars(f *testing.F) {
	fuzzFiles(f, `sidebars\.|_category_`, "sidebars.json", "sidebars.yaml", "docs/b/_category_.yml")
}

func FuzzConfiguration(f *testing.F) {
	fuzzFiles(f, `\.ya?ml$|versions\.json`, "octavo.yaml", "blog/authors.yml", "blog/tags.yml", "versions.json")
}

func FuzzFrontMatter(f *testing.F) {
	fuzzFiles(f, `^(blog/.*|docs/[ab])\.md$`, "docs/x.md", "blog/x.md", "src/pages/x.md")
}

var firstHref = regexp.MustCompile(`^<p><a href="([^"]*)"[^>]*>x</a></p>\s*$`)

// FuzzLinks checks that a link about which the compiler says nothing leads to a page or a file.
func FuzzLinks(f *testing.F) {
	for _, link := range []string{
		"../a.md#one", "c%20d", "/docs/b", "./", "..", "/file.pdf", "@site/docs/a.md", "/blog/rss.xml", "../a.html?x#one", "/DOCS/A/", "%zz", "/docs/a.md",
	} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		site, diagnostics := compileFuzzed(t, "docs/b/from.md", "[x](<"+link+">)")
		body, _ := field(subject(t, site, "/docs/b/from"), []string{"body", "0", "html"}).(string)
		match := firstHref.FindStringSubmatch(body)
		if match == nil || len(diagnostics) > 0 || strings.Contains(link, ":") {
			return
		}
		written, _, _ := strings.Cut(html.UnescapeString(match[1]), "#")
		written, _, _ = strings.Cut(written, "?")
		target, err := url.PathUnescape(written)
		if written == "" || strings.HasPrefix(written, "//") || strings.Contains(written, ":") || site.Files[manifest.PublicDir+target] != nil {
			return
		}
		for _, page := range site.Pages {
			if err == nil && page.Meta().Path == target {
				return
			}
		}
		t.Fatalf("%q was accepted as %q", link, match[1])
	})
}
