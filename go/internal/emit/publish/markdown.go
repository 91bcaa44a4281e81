package publish

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// MarkdownCopy returns a page as Markdown, under its title.
func MarkdownCopy(entry *page.Linked) []byte {
	text := entry.File.Document().Copy(entry.Links)
	title := entry.Page.Meta().ShownTitle()
	if landing := entry.File.Landing.Copy(entry.Links); landing != nil {
		text = append(bytes.TrimRight(append(landing, text...), "\n"), '\n')
	}
	if hero := entry.File.Landing.Marked.Hero; hero != nil {
		title = cmp.Or(hero.Title, title)
	}
	if title == "" || bytes.HasPrefix(bytes.TrimSpace(text), []byte("# ")) || entry.File.OwnTitle && entry.Article().HideTitle {
		return text
	}
	return append(fmt.Appendf(nil, "# %s\n\n", oneLine(title)), bytes.TrimLeft(text, "\n")...)
}

// LLMs lists the pages, or their Markdown copies, by section, in the form that llms.txt has.
func LLMs(site *manifest.Site, entries []*page.Linked) []byte {
	text, section := llmsHead(site), ""
	for _, entry := range entries {
		article, meta := entry.Article(), entry.Page.Meta()
		if article == nil || !entry.IsIndexable() {
			continue
		}
		if entry.Section != section {
			section = entry.Section
			text = fmt.Appendf(text, "\n## %s\n\n", oneLine(section))
		}
		text = fmt.Appendf(text, "- [%s](%s)", oneLine(meta.ShownTitle()), inParentheses.Replace(absolute(site, cmp.Or(article.MarkdownPath, meta.Path))))
		if meta.Description != "" {
			text = fmt.Appendf(text, ": %s", oneLine(meta.Description))
		}
		text = append(text, '\n')
	}
	return text
}

func llmsHead(site *manifest.Site) []byte {
	text := fmt.Appendf(nil, "# %s\n", oneLine(site.Title))
	if site.Tagline != "" {
		text = fmt.Appendf(text, "\n> %s\n", oneLine(site.Tagline))
	}
	return text
}

var inParentheses = strings.NewReplacer("(", "%28", ")", "%29")

// markup matches what Markdown would not take as text within a line. An underscore inside a word is text.
var markup = regexp.MustCompile("[\\\\\\[\\]<*`~]|&#?\\w+;|[\\pL\\pN]+(?:_+[\\pL\\pN]+)+|_|\\B#$")

// oneLine spells text so that Markdown shows it as it is.
func oneLine(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	// The expression is slow, and most titles have none of its signs.
	if !strings.ContainsAny(text, "\\[]<*`~&_#") {
		return text
	}
	return markup.ReplaceAllStringFunc(text, func(match string) string {
		if len(match) > 1 && match[0] != '&' {
			return match
		}
		return `\` + match
	})
}
