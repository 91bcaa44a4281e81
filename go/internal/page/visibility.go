package page

import "github.com/octavo-docs/octavo/go/internal/compile/content"

// Visibility tells how far a page is made known. Every output asks it, and none looks at front matter
// for itself. Each level hides more than the one before.
type Visibility uint8

const (
	// Public pages are in every output.
	Public Visibility = iota
	// NoIndex pages are for readers alone: they are kept out of the sitemap and llms.txt.
	NoIndex
	// Unlisted pages are served, but nothing else that is generated leads to them or names them.
	Unlisted
	// Draft pages leave no trace.
	Draft
)

// VisibilityOf tells what a file asks for. A preview shows drafts and lists unlisted pages.
func VisibilityOf(file *content.File, preview bool) Visibility {
	switch {
	case file.Front.Draft && !preview:
		return Draft
	case file.Front.Unlisted && !preview:
		return Unlisted
	case file.NoIndex:
		return NoIndex
	}
	return Public
}

// Hide lowers the page's visibility to at most v, and has the page say so to readers and crawlers.
func (e *Entry) Hide(v Visibility) {
	e.visibility = max(e.visibility, v)
	if e.visibility >= NoIndex {
		e.Page.Meta().NoIndex = true
	}
	if article := e.Article(); article != nil {
		article.Unlisted = e.visibility >= Unlisted
	}
}

// IsListed reports whether sidebars, lists, feeds and the site's search may lead to the page.
func (e *Entry) IsListed() bool { return e.visibility < Unlisted }

// IsIndexable reports whether the page may be offered to crawlers, on a site that admits them.
func (e *Entry) IsIndexable() bool { return !e.Page.Meta().NoIndex }
