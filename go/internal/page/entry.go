// Package page holds what the stages of a build share: what they read, and the routes that they make.
package page

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Entry is a route and all that its page is made from.
type Entry struct {
	// Page lacks what comes from bodies, so that an unchanged page costs no compiling. Complete adds that.
	Page manifest.Page
	// At is the place in the site that asks for the route.
	At diag.Position
	// File is the Markdown of the page, if it has any, and Root the folder of its collection.
	File *content.File
	Root string
	// Links is set by the link stage, but for its Cards.
	Links markdown.Links
	// Previews are the posts of a PostList.
	Previews []*Entry
	// Section heads the page in llms.txt; Group and Tag place it in search.
	Section, Group, Tag string
	// Sidebar is zero for a page that has no row in one.
	Sidebar SidebarPlace

	visibility Visibility
}

// SidebarPlace tells where a page stands in its sidebar.
type SidebarPlace struct {
	// Position counts the sidebar's listed pages from 1.
	Position int
	Label    string
	// Categories holds the label of each category that holds or is the row, outermost first.
	Categories []string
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

// Complete returns a copy of the page with its bodies.
func (e *Entry) Complete(toc config.TableOfContents) manifest.Page {
	copied := reflect.New(reflect.TypeOf(e.Page).Elem())
	copied.Elem().Set(reflect.ValueOf(e.Page).Elem())
	page := copied.Interface().(manifest.Page)
	meta := page.Meta()

	if file := e.File; file != nil {
		article := articleOf(page)
		article.Body = file.Document().Body(e.Links)
		article.TOC = tableOfContents(file, toc)
		article.FrontMatter = file.Front.All.Map()
		meta.Modules = appendModules(nil, file)
	}
	if list, ok := page.(interface{ List() *manifest.PostList }); ok {
		posts := slices.Clone(list.List().Posts)
		for i, post := range e.Previews {
			posts[i].Body = post.File.Document().Preview(post.LinksFrom(""))
			meta.Modules = appendModules(meta.Modules, post.File)
		}
		list.List().Posts = posts
	}
	return page
}

func tableOfContents(file *content.File, toc config.TableOfContents) (headings []manifest.Heading) {
	if file.Front.HideTOC {
		return nil
	}
	lowest := cmp.Or(file.Front.TOCMinLevel.Value, toc.MinHeadingLevel.Value, 2)
	highest := cmp.Or(file.Front.TOCMaxLevel.Value, toc.MaxHeadingLevel.Value, max(3, lowest))
	for _, heading := range file.Headings {
		if lowest <= heading.Level && heading.Level <= highest {
			headings = append(headings, heading)
		}
	}
	return headings
}

func appendModules(specifiers []string, file *content.File) []string {
	for _, module := range file.Modules {
		if !slices.Contains(specifiers, module.Specifier) {
			specifiers = append(specifiers, module.Specifier)
		}
	}
	return specifiers
}
