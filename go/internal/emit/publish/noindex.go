package publish

import (
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

var (
	sitemapPart = regexp.MustCompile(`^sitemap-\d+\.xml$`)
	// These match a line as Sitemaps and LLMs write it, and capture its address.
	sitemapLine = regexp.MustCompile(`(?m)^<(?:url|sitemap)><loc>([^<]*)</loc>.*</(?:url|sitemap)>\n`)
	llmsLine    = regexp.MustCompile(`(?m)^- \[(?:\\.|[^\\\]\n])*\]\(([^)\n]*)\).*\n`)
)

// fewAddresses is how many can be looked for one by one in less time than the lines of a listing can be matched.
const fewAddresses = 100

// IsListing reports whether a path of a built site is that of llms.txt, llms-full.txt, the sitemap or a part of it.
func IsListing(path string) bool {
	return path == LLMsFile || path == LLMsFullFile || path == SitemapFile || sitemapPart.MatchString(path)
}

// WithoutPages takes the pages at paths out of finished listings. A page that React code marks as noindex is known
// only once it is rendered, and by then nothing but a manifest may be left. A sitemap that becomes empty is left out.
func WithoutPages(site *manifest.Site, listings []output.File, paths []string) ([]output.File, error) {
	if len(paths) == 0 {
		return listings, nil
	}
	style := route.Style{BaseURL: site.BaseURL, TrailingSlash: site.TrailingSlash}
	inSitemap, inLLMs, urls := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, path := range paths {
		urls[absolute(site, path)] = true
		inSitemap[html.EscapeString(absolute(site, path))] = true
		inLLMs[inParentheses.Replace(absolute(site, path))] = true
		inLLMs[inParentheses.Replace(absolute(site, site.BaseURL+style.MarkdownFile(path)))] = true
	}

	// By name, the parts of a sitemap come before their index, which must not name one that is left out.
	byPath := func(a, b output.File) int { return strings.Compare(a.Path, b.Path) }
	var kept []output.File
	for _, file := range slices.SortedFunc(slices.Values(listings), byPath) {
		if file.Path == LLMsFullFile {
			kept = append(kept, withoutTexts(file, urls))
			continue
		}
		content, err := file.Bytes()
		if err != nil {
			return nil, err
		}
		line, addresses := sitemapLine, inSitemap
		if file.Path == LLMsFile {
			line, addresses = llmsLine, inLLMs
		}
		text := withoutLines(string(content), line, addresses)
		switch {
		case len(text) == len(content):
		case file.Path == LLMsFile:
			text = withoutEmptySections(text)
		case !strings.Contains(text, "<loc>"):
			inSitemap[html.EscapeString(absolute(site, site.BaseURL+file.Path))] = true
			continue
		}
		kept = append(kept, output.Fixed(file.Path, []byte(text)))
	}
	return kept, nil
}

func withoutLines(text string, line *regexp.Regexp, addresses map[string]bool) string {
	// Nearly every site has a page or two to take out, such as that of search, which it has never listed.
	isListed := func(address string) bool {
		return strings.Contains(text, address+")") || strings.Contains(text, address+"<")
	}
	if len(addresses) <= fewAddresses && !slices.ContainsFunc(slices.Collect(maps.Keys(addresses)), isListed) {
		return text
	}
	return line.ReplaceAllStringFunc(text, func(match string) string {
		if addresses[line.FindStringSubmatch(match)[1]] {
			return ""
		}
		return match
	})
}

func withoutEmptySections(text string) string {
	const start = "\n## "
	parts := strings.Split(text, start)
	sections := slices.DeleteFunc(parts[1:], func(section string) bool { return strings.Index(section, "\n\n") == len(section)-2 })
	return strings.Join(parts[:1+len(sections)], start)
}
