package docs

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// builder makes the versions of one collection.
type builder struct {
	id       string
	settings config.Docs
	locale   *locale.Locale
	reader   *article.Reader
	// apis is nil on a site without any.
	apis  *openapi.Set
	diags *diag.List
}

// versionBuilder makes the pages of one version.
type versionBuilder struct {
	*builder
	*Version
	// base is the version's route below the base URL.
	base    string
	noIndex bool
	folder  locale.Folder
	labels  *locale.Labels
}

// Load returns the docs with these settings, or nil if there are none. Their pages lack their places in sidebars.
func Load(ctx context.Context, settings config.Docs, reader *article.Reader, apis *openapi.Set, diags *diag.List) *Collection {
	id, l := settings.ID.Value, reader.Locale
	b := &builder{id, settings, l, reader, apis, diags}
	c := &Collection{ID: id, Title: titleOf(id, l), Path: l.Style.Path(b.settings.RouteBasePath), breadcrumbs: b.settings.Breadcrumbs}
	if c.searchGroup = c.Title; id == config.DefaultID {
		c.searchGroup = l.Catalog.Text("octavo.search.defaultGroup")
	}
	for _, v := range b.readVersions() {
		if v.loadDocs(ctx); len(v.docs) > 0 && ctx.Err() == nil {
			v.loadSidebars()
			v.listEntries()
			c.Versions = append(c.Versions, v.Version)
		}
	}
	if len(c.Versions) == 0 {
		return nil
	}
	if !slices.ContainsFunc(c.Versions, func(v *Version) bool { return v.IsLast }) {
		c.Versions[0].IsLast = true
	}
	return c
}

// titleOf names a collection where the site gives it no label.
func titleOf(id string, l *locale.Locale) string {
	if id == config.DefaultID {
		return l.Catalog.Text("octavo.docs.title")
	}
	return strings.ToUpper(id[:1]) + strings.NewReplacer("-", " ", "_", " ").Replace(id[1:])
}

func (v *versionBuilder) loadDocs(ctx context.Context) {
	files, drafts := v.reader.Read(ctx, frontmatter.DocKind, v.folder, v.settings.Patterns, v.diags)
	if len(files)+len(drafts) == 0 && !v.apis.IsConfiguredIn(v.dir) {
		at := diag.Position{File: v.dir}
		if v.Name == current {
			at = cmp.Or(v.settings.Path.At, at)
		}
		v.diags.Add(diag.NoContent, at, fmt.Sprintf("the folder %s holds no docs", v.dir),
			"Add a Markdown file, or look at include and exclude. For a site without docs, write `docs: false` in octavo.yaml.")
	}
	for _, file := range drafts {
		v.draftIDs = append(v.draftIDs, v.namesOf(file).id)
	}
	v.byID = make(map[string]*doc, len(files))
	for _, file := range files {
		named := v.namesOf(file)
		if other := v.byID[named.id]; other != nil {
			v.diags.Add(diag.DuplicateID, cmp.Or(file.Front.Doc.ID.At, diag.Position{File: file.Name}),
				fmt.Sprintf("the id %q is also that of %s", named.id, other.entry.File.Name),
				"Rename one of the files, or give it another id in its front matter.")
			*v.diags = append(*v.diags, file.Diagnostics...)
			continue
		}
		d := v.newDoc(file, named)
		v.docs, v.byID[d.ID] = append(v.docs, d), d
	}
	for _, reference := range v.apis.In(v.dir) {
		v.addReference(ctx, reference)
	}
}

func (v *versionBuilder) namesOf(file article.Source) names {
	id := file.Front.Doc.ID
	if strings.Contains(id.Value, "/") {
		v.diags.Add(diag.InvalidValue, id.At, fmt.Sprintf("the id %q holds a slash", id.Value),
			"The folders give that part of an id. To change the address, set slug.")
		id.Value = path.Base(id.Value)
	}
	return namesOf(file.Relative, id.Value, file.Front.Slug.Value, v.cutter(file.File))
}

func (v *versionBuilder) cutter(file *content.File) prefixCutter {
	if !v.settings.NumberPrefixes || file != nil && !file.Front.Doc.ParseNumberPrefixes.Or(true) {
		return keepPrefix
	}
	return cutPrefix
}

func (v *versionBuilder) newDoc(file article.Source, named names) *doc {
	settings, front, relative := v.settings, file.Front, file.Relative
	p := &manifest.DocPage{ID: named.id, PageMeta: v.meta(named.slug, named.localID), DocsPlace: v.place()}
	entry := v.reader.NewEntry(p, file, settings.Collection, v.diags)
	entry.Tag, entry.CurrentRoot = "docs-"+v.id+"-"+v.Name, settings.Path.Value

	edited := v.Name
	if settings.EditCurrentVersion {
		edited = current
	}
	p.EditURL = v.reader.EditURL(file, settings.Collection, settings.VersionDir(edited), v.locale.DocsDir(v.id, edited), v.Name)

	return &doc{slug: named.slug, entry: entry, Doc: sidebars.Doc{
		ID: named.id, File: relative, Href: entry.Href(), Title: p.ShownTitle(), Description: p.Description,
		Label: front.SidebarLabel, PagerLabel: front.Doc.PaginationLabel,
		ClassName: front.Doc.SidebarClassName, CustomProps: front.Doc.SidebarCustomProps, Icon: front.Doc.SidebarIcon, Badge: front.Doc.SidebarBadge,
		Position: front.Doc.SidebarPosition.Or(named.position), IsIndex: named.isIndex, Unlisted: !entry.IsListed(),
	}}
}

func (v *versionBuilder) path(slug string) string {
	return v.locale.Style.Path(v.base, route.Join(slug))
}

func (v *versionBuilder) meta(slug, title string) manifest.PageMeta {
	return manifest.PageMeta{Path: v.path(slug), Title: title, NoIndex: v.noIndex}
}

func (v *versionBuilder) place() manifest.DocsPlace {
	return manifest.DocsPlace{Collection: v.id, Version: v.Name}
}
