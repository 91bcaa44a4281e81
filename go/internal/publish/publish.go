// Package publish makes the files that a site offers to other programs: Markdown twins, feeds,
// sitemap.xml, llms.txt and _redirects.
package publish

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The files that every site has, below its base URL.
const (
	SitemapFile   = "sitemap.xml"
	LLMsFile      = "llms.txt"
	RedirectsFile = "_redirects"
)

// absolute gives the URL of a path, which is only the encoded path in a site with no url.
func absolute(site *manifest.Site, path string) string { return site.URL + route.Escape(path) }

func encodeXML(root any) ([]byte, error) {
	encoded, err := xml.MarshalIndent(root, "", "  ")
	return append(append([]byte(xml.Header), encoded...), '\n'), err
}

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

var markdownEscaper = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "<", `\<`)

func oneLine(text string) string {
	return markdownEscaper.Replace(strings.Join(strings.Fields(text), " "))
}

// LLMs lists the Markdown twins by section, in the form that llms.txt has.
func LLMs(site *manifest.Site, entries []*page.Entry) []byte {
	text := fmt.Appendf(nil, "# %s\n", oneLine(site.Title))
	if site.Tagline != "" {
		text = fmt.Appendf(text, "\n> %s\n", oneLine(site.Tagline))
	}
	section := ""
	for _, entry := range entries {
		article, meta := entry.Article(), entry.Page.Meta()
		if article == nil || article.MarkdownPath == "" || meta.NoIndex {
			continue
		}
		if entry.Section != section {
			section = entry.Section
			text = fmt.Appendf(text, "\n## %s\n\n", oneLine(section))
		}
		text = fmt.Appendf(text, "- [%s](%s)", oneLine(meta.ShownTitle()), absolute(site, article.MarkdownPath))
		if meta.Description != "" {
			text = fmt.Appendf(text, ": %s", oneLine(meta.Description))
		}
		text = append(text, '\n')
	}
	return text
}

// TwinFile is where the Markdown twin of the page at a path is served, below the base URL.
func TwinFile(style route.Style, path string) string {
	if relative := style.Relative(path); relative != "" {
		return relative + ".md"
	}
	return "index.md"
}

// Twin returns a page as Markdown, under its title.
func Twin(entry *page.Entry) []byte {
	text := entry.File.Document().Twin(entry.Links)
	title := entry.Page.Meta().ShownTitle()
	if title == "" || bytes.HasPrefix(bytes.TrimSpace(text), []byte("# ")) || entry.File.OwnTitle && entry.Article().HideTitle {
		return text
	}
	return append(fmt.Appendf(nil, "# %s\n\n", oneLine(title)), bytes.TrimLeft(text, "\n")...)
}

// In a rule, a star or a colon would be a pattern, and a space would end the field.
var (
	sourceEscaper = strings.NewReplacer("*", "%2A", ":", "%3A")
	targetEscaper = strings.NewReplacer(" ", "%20", "\t", "%09", "\n", "%0A", "\r", "%0D")
)

// Redirects gives the rules that hosts such as Netlify read, after the site's own, if it has any.
func Redirects(own []byte, entries []*page.Entry) []byte {
	rules := bytes.Clone(own)
	if len(rules) > 0 && !bytes.HasSuffix(rules, []byte("\n")) {
		rules = append(rules, '\n')
	}
	for _, entry := range entries {
		redirect := entry.Page.(*manifest.RedirectPage)
		to := redirect.To
		if !route.IsExternal(to) {
			end := strings.IndexAny(to+"#", "?#")
			to = sourceEscaper.Replace(route.Escape(to[:end])) + to[end:]
		}
		rules = fmt.Appendf(rules, "%s %s 301!\n", sourceEscaper.Replace(route.Escape(redirect.Path)), targetEscaper.Replace(to))
	}
	return rules
}
