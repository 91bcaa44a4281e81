// Package page holds what collections hand to the later stages: a route and what its page is made from.
package page

import (
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Entry is a route and all that its page is made from. It does not change once its collection has returned it.
type Entry struct {
	// Page lacks what comes from bodies, so that an unchanged page costs no compiling.
	Page manifest.Page
	// At is the place in the site that asks for the route.
	At diag.Position
	// File is the Markdown of the page, if it has any. It may be a translation.
	File *content.File
	// Original is the name of the file that File translates or is, and Root the folder of its collection and version.
	Original, Root string
	// Replaces is the name of the generated doc whose place it has taken, if any.
	Replaces string
	// CurrentRoot is the folder of a doc's current version.
	CurrentRoot string
	// Previews are the posts of a PostList.
	Previews []*Entry
	// Section heads the page in llms.txt; Group and Tag place it in search.
	Section, Group, Tag string

	visibility Visibility
}

// Path is the entry's route.
func (e *Entry) Path() string { return e.Page.Meta().Path }

// Href is the address with which other pages link to it.
func (e *Entry) Href() string { return route.Href(e.Path()) }

// Article returns the part of the page that its File fills, or nil.
func (e *Entry) Article() *manifest.Article { return articleOf(e.Page) }

func articleOf(page manifest.Page) *manifest.Article {
	if article, ok := page.(interface{ Content() *manifest.Article }); ok {
		return article.Content()
	}
	return nil
}
