package sidebars

import (
	"cmp"
	"iter"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

type rowKind uint8

const (
	docLinkRow rowKind = iota
	refRow
	linkRow
	htmlRow
	categoryRow
)

// Row is a row of a sidebar.
type Row struct {
	looks
	// Href is empty for markup, and for a category with no page.
	Href string
	// Doc or Index is the page that the row leads to.
	Doc      *Doc
	Index    *Index
	Children []*Row
	// PageNumber counts the rows of listed pages from 1.
	PageNumber int

	kind                   rowKind
	parent                 *Row
	previous, next         *Row
	collapsible, collapsed bool
	verbatim, defaultStyle bool
	// isGroup is set for a category, also one that shows as a link because its items are unlisted.
	isGroup bool
	html    string
	icon    *manifest.Icon
	// An unlisted row is not among its parent's Children. Position is the number of listed rows before a row.
	unlisted bool
	position int
	// home holds the row; inside holds its first children, if home does not.
	home, inside *chunk
}

// Sidebar is a tree of rows.
type Sidebar struct {
	Name string
	// Pages holds, in reading order, the first row of each page that belongs to the sidebar.
	Pages []*Row

	rows   []*Row
	byPage map[target]*Row
	root   *chunk
}

// target tells pages apart. Two docs may have one path.
type target struct {
	doc  *Doc
	href string
}

func newSidebar(name string, rows []*Row) *Sidebar {
	s := &Sidebar{Name: name, byPage: map[target]*Row{}}
	markUnlisted(rows)
	var last *Row
	for row := range walk(rows) {
		for _, child := range row.Children {
			child.parent = row
		}
		if row.kind == refRow || row.Doc == nil && row.Index == nil {
			continue
		}
		if key := (target{row.Doc, row.Href}); s.byPage[key] == nil {
			s.byPage[key], s.Pages = row, append(s.Pages, row)
		}
		if row.publicHref() == "" {
			continue
		}
		if row.previous, row.PageNumber = last, 1; last != nil {
			last.next, row.PageNumber = row, last.PageNumber+1
		}
		last = row
	}
	s.rows = withoutUnlisted(rows)
	return s
}

// walk yields rows and all below them, parents first.
func walk(rows []*Row) iter.Seq[*Row] {
	return func(yield func(*Row) bool) { visit(rows, yield) }
}

func visit(rows []*Row, yield func(*Row) bool) bool {
	for _, row := range rows {
		if !yield(row) || !visit(row.Children, yield) {
			return false
		}
	}
	return true
}

// ResolveLinks resolves the addresses of link items.
func (s *Sidebar) ResolveLinks(link page.Linker) {
	for row := range walk(s.rows) {
		if row.kind == linkRow && !row.verbatim {
			row.Href = link(row.Href, row.At)
		}
	}
}

// DocRow returns the row of a doc, or nil.
func (s *Sidebar) DocRow(doc *Doc) *Row { return s.byPage[target{doc, doc.Href}] }

// First returns the first listed page of the sidebar.
func (s *Sidebar) First() (manifest.Link, bool) {
	if row := firstPage(s.rows); row != nil {
		return manifest.Link{Label: row.Label, Href: row.Href}, true
	}
	return manifest.Link{}, false
}

func firstPage(rows []*Row) *Row {
	for row := range walk(rows) {
		if row.kind != linkRow && row.publicHref() != "" {
			return row
		}
	}
	return nil
}

// Pager returns the links to the pages before and after a row.
func (r *Row) Pager() (previous, next *manifest.Link) {
	return r.previous.pagerLink(), r.next.pagerLink()
}

func (r *Row) pagerLink() *manifest.Link {
	switch {
	case r == nil:
		return nil
	case r.Doc == nil:
		return &manifest.Link{Label: r.Label, Href: r.Href}
	case r.kind == categoryRow:
		return r.Doc.PagerLink("")
	}
	return r.Doc.PagerLink(r.Label)
}

// PagerLink is the link to a doc from its neighbour. The label of its sidebar item may be empty.
func (d *Doc) PagerLink(itemLabel string) *manifest.Link {
	return &manifest.Link{Label: cmp.Or(d.PagerLabel, d.Label, itemLabel, d.Title), Href: d.Href}
}

// Breadcrumbs lists the rows from the root down to r.
func (r *Row) Breadcrumbs() (crumbs []manifest.Breadcrumb) {
	for row := r; row != nil; row = row.parent {
		crumbs = append(crumbs, manifest.Breadcrumb{Label: row.Label, Href: row.publicHref()})
	}
	slices.Reverse(crumbs)
	return crumbs
}

// Categories returns the label of each category that holds or is r, outermost first.
func (r *Row) Categories() (labels []string) {
	for row := r; row != nil; row = row.parent {
		if row.kind == categoryRow {
			labels = append(labels, row.Label)
		}
	}
	slices.Reverse(labels)
	return labels
}
