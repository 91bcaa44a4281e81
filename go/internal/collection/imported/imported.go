// Package imported finds the content that a site's own code imports: Markdown files, which it shows as
// components, and the list of the docs. That content has no address, and is compiled into modules.
package imported

import (
	"context"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Set is what the code of one locale imports.
type Set struct {
	// Markdown has an entry for each file. Its relative URLs start from the home page.
	Markdown  []*page.Entry
	ListsDocs bool
}

// Load follows the imports of some scripts, and of the modules that some pages need.
func Load(ctx context.Context, scanner *Scanner, scripts []string, pages []*page.Entry, reader *article.Reader, diags *diag.List) (set Set) {
	var queue []string
	seen := map[string]bool{}
	follow := func(code script) {
		set.ListsDocs = set.ListsDocs || code.listsDocs
		for _, name := range code.imports {
			if name = strings.TrimPrefix(name, "@site/"); !seen[name] {
				seen[name], queue = true, append(queue, name)
			}
		}
	}
	followPage := func(file *content.File) {
		for _, module := range file.Modules {
			if strings.HasPrefix(module.Specifier, "@site/") {
				follow(script{imports: []string{module.Specifier}})
			}
		}
		if file.Script != nil && !seen[file.Script.Path] {
			seen[file.Script.Path] = true
			follow(scanner.scan([]byte(file.Script.Code), "."))
		}
	}

	follow(script{imports: scripts})
	for _, entry := range pages {
		if entry.File != nil {
			followPage(entry.File)
		}
	}
	for i := 0; i < len(queue); i++ {
		if !content.IsMarkdown(queue[i]) {
			follow(scanner.file(queue[i]))
			continue
		}
		for _, file := range reader.Loader.Load(ctx, frontmatter.ImportedKind, queue[i:i+1], diags) {
			home := &manifest.MarkdownPage{PageMeta: manifest.PageMeta{Path: reader.Locale.Style.BaseURL}}
			set.Markdown = append(set.Markdown, &page.Entry{Page: home, File: file, Original: file.Name, Root: ".", At: diag.Position{File: file.Name}})
			followPage(file)
		}
	}
	return set
}
