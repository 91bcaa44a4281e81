package docs

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// builder makes the versions of one collection.
type builder struct {
	id string
	// at is the place of the collection's settings, if the site has any.
	at       diag.Position
	settings config.Docs
	locale   *locale.Locale
	reader   *article.Reader
	diags    *diag.List
}

// versionBuilder makes the pages of one version.
type versionBuilder struct {
	*builder
	*Version
	// base is the version's route below the base URL.
	base    string
	noIndex bool
}

// Load returns the docs with these settings, or nil if there are none. Their pages lack their places in sidebars.
func Load(ctx context.Context, id string, settings yamldata.Switch[config.Docs], l *locale.Locale, reader *article.Reader, diags *diag.List) *Collection {
	b := &builder{id, settings.At, settings.Value, l, reader, diags}
	c := &Collection{ID: id, Path: l.Style.Path(b.settings.RouteBasePath), breadcrumbs: b.settings.Breadcrumbs}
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

func (v *versionBuilder) loadDocs(ctx context.Context) {
	files, drafts := v.reader.Read(ctx, frontmatter.DocKind, v.dir, v.settings.Patterns, v.diags)
	if len(files)+len(drafts) == 0 {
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
}

func (v *versionBuilder) namesOf(file *content.File) names {
	id := file.Front.Doc.ID
	if strings.Contains(id.Value, "/") {
		v.diags.Add(diag.InvalidValue, id.At, fmt.Sprintf("the id %q holds a slash", id.Value),
			"The folders give that part of an id. To change the address, set slug.")
		id.Value = path.Base(id.Value)
	}
	relative, _ := source.Below(v.dir, file.Name)
	return namesOf(relative, id.Value, file.Front.Slug.Value, v.cutter(file))
}

func (v *versionBuilder) cutter(file *content.File) prefixCutter {
	if !v.settings.NumberPrefixes || file != nil && !file.Front.Doc.ParseNumberPrefixes.Or(true) {
		return keepPrefix
	}
	return cutPrefix
}

func (v *versionBuilder) newDoc(file *content.File, named names) *doc {
	settings, front, relative := v.settings, file.Front, named.file
	p := &manifest.DocPage{ID: named.id, PageMeta: v.meta(named.slug, named.localID), DocsPlace: v.place()}
	entry := v.reader.NewEntry(p, file, v.dir, settings.Collection, v.diags)
	entry.Tag = "docs-" + v.id + "-" + v.Name

	editDir := v.dir
	if settings.EditCurrentVersion {
		editDir = settings.Path.Value
	}
	p.EditURL = article.EditURL(file, settings.EditURL, editDir, relative, v.Name)

	return &doc{slug: named.slug, entry: entry, Doc: sidebars.Doc{
		ID: named.id, File: relative, Href: entry.Href(), Title: p.ShownTitle(), Description: p.Description,
		Label: front.SidebarLabel, PagerLabel: front.Doc.PaginationLabel,
		ClassName: front.Doc.SidebarClassName, CustomProps: front.Doc.SidebarCustomProps,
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
