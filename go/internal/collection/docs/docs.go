// Package docs makes the pages of a docs folder and its versions.
package docs

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// CollectionID names the one collection that a site has.
const CollectionID = "default"

// Collection is a site's docs.
type Collection struct {
	// Versions are newest first. There are none if the site has no docs.
	Versions []*Version
}

// Version is one version of the docs.
type Version struct {
	manifest.Version
	// Entries are in reading order.
	Entries []*page.Entry

	in *page.Inputs
	// dir is its folder, and base its route below the base URL.
	dir, base string
	// at is the place that names the folder.
	at       diag.Position
	noIndex  bool
	docs     []*doc
	byID     map[string]*doc
	draftIDs []string
	sidebars []*sidebars.Sidebar
	indexes  []index
}

type doc struct {
	sidebars.Doc
	slug    string
	entry   *page.Entry
	page    *manifest.DocPage
	sidebar *sidebars.Sidebar
}

// Load finds every route of the docs. Their pages are whole once Finish has run.
func Load(ctx context.Context, in *page.Inputs) *Collection {
	c := &Collection{}
	if !in.Config.Docs.On {
		return c
	}
	for _, v := range readVersions(in) {
		v.loadDocs(ctx)
		if len(v.docs) == 0 && len(v.draftIDs) == 0 {
			in.Diags.Add(diag.NoContent, v.at, fmt.Sprintf("the folder %s holds no docs", v.dir),
				"Add a Markdown file, or look at include and exclude. For a site without docs, write `docs: false` in octavo.yaml.")
		}
		if len(v.docs) > 0 && ctx.Err() == nil {
			v.loadSidebars()
			v.listEntries()
			c.Versions = append(c.Versions, v)
		}
	}
	if len(c.Versions) > 0 && !slices.ContainsFunc(c.Versions, func(v *Version) bool { return v.IsLast }) {
		c.Versions[0].IsLast = true
	}
	return c
}

// Last returns the version that readers get by default, or nil.
func (c *Collection) Last() *Version {
	for _, v := range c.Versions {
		if v.IsLast {
			return v
		}
	}
	return nil
}

func (v *Version) cutter(file *content.File) prefixCutter {
	if !v.in.Config.Docs.Value.NumberPrefixes || file != nil && !file.Front.Doc.ParseNumberPrefixes.Or(true) {
		return keepPrefix
	}
	return cutPrefix
}

func (v *Version) loadDocs(ctx context.Context) {
	v.byID, v.draftIDs = map[string]*doc{}, []string{}
	for _, file := range v.in.LoadMarkdown(ctx, frontmatter.DocKind, v.dir, v.in.Config.Docs.Value.Collection) {
		id := file.Front.Doc.ID
		if strings.Contains(id.Value, "/") {
			v.in.Diags.Add(diag.InvalidValue, id.At, fmt.Sprintf("the id %q holds a slash", id.Value),
				"The folders give that part of an id. To change the address, set slug.")
			id.Value = path.Base(id.Value)
		}
		relative, _ := source.Below(v.dir, file.Name)
		named := namesOf(relative, id.Value, file.Front.Slug.Value, v.cutter(file))
		switch other := v.byID[named.id]; {
		case v.in.IsDraft(file):
			v.draftIDs = append(v.draftIDs, named.id)
		case other != nil:
			id.At.File = file.Name
			v.in.Diags.Add(diag.DuplicateID, id.At, fmt.Sprintf("the id %q is also that of %s", named.id, other.entry.File.Name),
				"Rename one of the files, or give it another id in its front matter.")
			*v.in.Diags = append(*v.in.Diags, file.Diagnostics...)
		default:
			d := v.newDoc(file, relative, named)
			v.docs, v.byID[d.ID] = append(v.docs, d), d
		}
	}
}

func (v *Version) newDoc(file *content.File, relative string, named names) *doc {
	settings, front := v.in.Config.Docs.Value, file.Front
	p := &manifest.DocPage{ID: named.id, PageMeta: v.meta(named.slug, named.localID), DocsPlace: v.place()}
	entry := v.in.NewEntry(p, file, v.dir, settings.Collection)
	entry.Tag = "docs-" + CollectionID + "-" + v.Name

	editDir := v.dir
	if settings.EditCurrentVersion {
		editDir = settings.Path.Value
	}
	p.EditURL = page.EditURL(file, settings.EditURL, editDir, relative, v.Name)

	return &doc{slug: named.slug, entry: entry, page: p, Doc: sidebars.Doc{
		ID: named.id, File: relative, Href: entry.Href(), Title: p.ShownTitle(), Description: p.Description,
		Label: front.SidebarLabel, PagerLabel: front.Doc.PaginationLabel,
		ClassName: front.Doc.SidebarClassName, CustomProps: front.Doc.SidebarCustomProps,
		Position: front.Doc.SidebarPosition.Or(named.position), IsIndex: named.isIndex, Unlisted: !entry.IsListed(),
	}}
}

func (v *Version) path(slug string) string { return v.in.Style.Path(v.base, route.Join(slug)) }

func (v *Version) meta(slug, title string) manifest.PageMeta {
	return manifest.PageMeta{Path: v.path(slug), Title: title, NoIndex: v.noIndex}
}

func (v *Version) place() manifest.DocsPlace {
	return manifest.DocsPlace{Collection: CollectionID, Version: v.Name}
}

// DocTarget tells where a navbar item for a doc leads. A draft or an unlisted doc is known, and leads nowhere.
func (v *Version) DocTarget(id string) (target manifest.NavbarTarget, known bool) {
	d := v.byID[id]
	if d == nil || d.Unlisted {
		return target, d != nil || slices.Contains(v.draftIDs, id)
	}
	target = manifest.NavbarTarget{Label: d.Title, Href: d.Href}
	if d.sidebar != nil {
		target.Sidebar = d.sidebar.Name
	}
	return target, true
}

// DocIDs lists the ids of the version's docs.
func (v *Version) DocIDs() []string {
	ids := make([]string, len(v.docs))
	for i, d := range v.docs {
		ids[i] = d.ID
	}
	return ids
}

// HasUnlistedIn reports whether a sidebar holds an unlisted doc, and so may be empty on purpose.
func (v *Version) HasUnlistedIn(sidebar string) bool {
	return slices.ContainsFunc(v.docs, func(d *doc) bool { return d.Unlisted && d.sidebar != nil && d.sidebar.Name == sidebar })
}
