package docs

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// index is the generated index of a category.
type index struct {
	entry   *page.Entry
	slug    string
	row     *sidebars.Row
	sidebar *sidebars.Sidebar
}

// loadSidebars resolves the sidebars, and gives each doc its own.
func (v *versionBuilder) loadSidebars() {
	settings := v.settings
	opts := sidebars.Options{
		Tree: v.reader.Tree, Dir: v.dir, IDPrefix: v.idPrefix(), DraftIDs: v.draftIDs,
		Collapsible: settings.SidebarCollapsible, Collapsed: settings.SidebarCollapsed,
		CutPrefix: v.cutter(nil), IndexPath: v.path, Translate: v.labels.Translate,
		DrawIcon: func(icon frontmatter.Icon) *manifest.Icon { return v.reader.Icon(icon, v.diags) },
	}
	for _, d := range v.docs {
		opts.Docs = append(opts.Docs, &d.Doc)
	}
	v.sidebars = sidebars.Resolve(v.sidebarDefinitions(), opts, v.diags)

	var names []string
	v.Sidebars = map[string]manifest.Link{}
	for _, sidebar := range v.sidebars {
		names = append(names, sidebar.Name)
		if first, ok := sidebar.First(); ok {
			v.Sidebars[sidebar.Name] = first
		}
		for _, row := range sidebar.Pages {
			if row.Doc != nil {
				v.byID[row.Doc.ID].sidebar = sidebar
			}
		}
	}
	for _, d := range v.docs {
		switch displayed := d.entry.File.Front.Doc.DisplayedSidebar; {
		case displayed.Null:
			d.sidebar = nil
		case !displayed.IsSet():
		case slices.Contains(names, displayed.Value):
			d.sidebar = v.sidebars[slices.Index(names, displayed.Value)]
		default:
			v.diags.Add(diag.UnknownSidebar, displayed.At, fmt.Sprintf("there is no sidebar %q", displayed.Value), suggest.Hint(displayed.Value, names))
		}
	}
}

// listEntries lists docs and generated indexes in reading order, then the other docs and the tag pages.
func (v *versionBuilder) listEntries() {
	var main *doc
	listed := map[*doc]bool{}
	indexed := map[string]bool{}
	add := func(d *doc) {
		if listed[d] {
			return
		}
		listed[d], v.Entries = true, append(v.Entries, d.entry)
		if !d.Unlisted && (main == nil || d.slug == "/") {
			main = d
		}
	}
	for _, sidebar := range v.sidebars {
		for _, row := range sidebar.Pages {
			if row.Doc != nil {
				add(v.byID[row.Doc.ID])
			} else if !indexed[row.Href] {
				indexed[row.Href] = true
				v.addIndex(row, sidebar)
			}
		}
	}
	for _, d := range v.docs {
		add(d)
	}
	if v.MainPath = v.locale.Style.BaseURL; main != nil {
		v.MainDocID, v.MainPath = main.ID, main.Href
	}
	v.addTagPages()
}

func (v *versionBuilder) addIndex(row *sidebars.Row, sidebar *sidebars.Sidebar) {
	written := row.Index
	p := &manifest.CategoryPage{PageMeta: v.meta(written.Slug, cmp.Or(written.Title, row.Label)), DocsPlace: v.place()}
	p.Description, p.Keywords = written.Description, written.Keywords
	p.Image = v.reader.Image(written.Image.Value, written.Image.At, v.diags)
	entry := &page.Entry{Page: p, At: row.At}
	if row.IsUnlisted() {
		entry.Hide(page.Unlisted)
	}
	v.indexes, v.Entries = append(v.indexes, index{entry, written.Slug, row, sidebar}), append(v.Entries, entry)
}

func (v *versionBuilder) addTagPages() {
	base := v.settings.TagsBasePath
	set := tags.NewSet(v.reader.Tree, v.folder, v.locale.Style, route.Join(v.base, base), v.diags)
	for _, d := range v.docs {
		set.Add(d.entry)
	}
	if listed, at := set.Index(); listed != nil {
		p := &manifest.DocTagsPage{PageMeta: v.meta(base, v.locale.Catalog.Text("theme.tags.tagsPageTitle")), DocsPlace: v.place(), Tags: listed}
		v.Entries = append(v.Entries, &page.Entry{Page: p, At: at})
	}
	for _, tag := range set.All() {
		p := &manifest.DocTagPage{
			PageMeta: v.meta(base, tag.DocsTitle(v.locale.Catalog)), DocsPlace: v.place(),
			Tag: tag.Tag, AllTagsPath: route.Href(v.path(base)), Cards: []manifest.Card{},
		}
		p.Path, p.Description = v.locale.Style.Path(tag.Route), tag.Description
		for _, entry := range tag.Entries {
			meta := entry.Page.Meta()
			p.Cards = append(p.Cards, manifest.Card{Label: meta.ShownTitle(), Href: entry.Href(), Description: meta.Description})
		}
		slices.SortStableFunc(p.Cards, func(a, b manifest.Card) int { return cmp.Compare(a.Label, b.Label) })
		entry := &page.Entry{Page: p, At: tag.At}
		entry.Hide(tag.Visibility())
		v.Entries = append(v.Entries, entry)
	}
}
