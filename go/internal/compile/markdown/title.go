package markdown

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var (
	titleEnding = regexp.MustCompile(`(?:\{#*[\w-]+\}|#+)$`)
	codeSpan    = regexp.MustCompile("`([^`]*)`")
)

// writtenTitle returns the title that Docusaurus takes from a body. It does not parse the h1, so
// all markup stays but for backticks and an id. Here comments go too.
func writtenTitle(file *syntax.File) string {
	// A comment above the h1 keeps it from being the title, so each leaves a trace until the end.
	const trace = "\x00"
	body := file.Source
	if comments := file.Comments(); comments != nil {
		body = bytes.Clone(body)
		for _, comment := range comments {
			copy(body[comment.Start:], strings.Repeat(trace, comment.End-comment.Start))
		}
	}
	body = bytes.TrimSpace(body[file.FrontMatter.Body:])
	for len(body) > len("import") && bytes.HasPrefix(body, []byte("import")) && unicode.IsSpace(rune(body[len("import")])) {
		_, body, _ = bytes.Cut(body, []byte("\n\n"))
		body = bytes.TrimLeft(body, "\n")
	}
	first, rest, _ := bytes.Cut(bytes.TrimSpace(body), []byte("\n"))
	second, _, _ := bytes.Cut(rest, []byte("\n"))

	var title string
	switch {
	case bytes.HasPrefix(first, []byte("# ")), bytes.HasPrefix(first, []byte("#\t")):
		if title = string(bytes.TrimSpace(first[1:])); strings.HasSuffix(title, "}") || strings.HasSuffix(title, "#") {
			title = titleEnding.ReplaceAllString(title, "")
		}
	case len(second) > 0 && len(bytes.Trim(second, "=")) == 0:
		title = strings.TrimRight(string(bytes.TrimSpace(first)), "=")
	}
	if strings.Contains(title, "`") {
		title = codeSpan.ReplaceAllString(title, "$1")
	}
	return strings.TrimSpace(strings.ReplaceAll(title, trace, ""))
}

// repeatedTitle returns the first heading if it is an h1 that only repeats the front matter's title,
// as it often does below a post's banner.
func (p *page) repeatedTitle() *ast.Heading {
	for block := p.scope.file.Root.FirstChild(); block != nil; block = block.NextSibling() {
		heading, ok := block.(*ast.Heading)
		if !ok {
			continue
		}
		if heading.Level == 1 {
			if title, _ := p.scope.file.frontMatterValue()["title"].(string); strings.EqualFold(collapseSpace(title), collapseSpace(p.plainText(heading))) {
				return heading
			}
		}
		break
	}
	return nil
}
