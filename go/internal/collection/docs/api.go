package docs

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// firstGeneratedPosition lets hand-written docs that have a position precede generated ones.
const firstGeneratedPosition = 1000

// addReference adds the pages of an API. Their addresses are flat, so that they outlive a change of tag, while a
// generated sidebar sees them in a folder for each tag.
func (v *versionBuilder) addReference(ctx context.Context, reference *openapi.Reference) {
	pages := reference.Pages(v.locale.Catalog)
	generated := make([]content.Generated, len(pages))
	for i, p := range pages {
		generated[i] = p.Generated
	}
	files := v.reader.Loader.Generate(ctx, generated)
	if ctx.Err() != nil {
		return
	}
	dir, _ := source.Below(v.dir, reference.Dir)
	for i, p := range pages {
		file := article.Source{File: files[i], Root: v.dir, IsTranslation: reference.IsTranslation, GeneratedAt: p.At}
		file.Relative, _ = source.Below(v.dir, p.Name)
		stem := content.WithoutExtension(path.Base(p.Name))
		slug := stem
		if stem == "index" {
			slug = ""
		}
		named := namesOf(file.Relative, stem, slug, v.cutter(nil))
		d := v.byID[named.id]
		if isOverview := i == 0; isOverview && d == nil {
			d = v.docAt(named.slug)
		}
		switch {
		case d == nil:
			d = v.newDoc(file, named)
			v.docs, v.byID[d.ID] = append(v.docs, d), d
		case d.entry.Replaces == "" && d.entry.Article().Source == d.entry.File.Name && reference.GivesWayTo(p, d.entry.File):
			if d.entry.Replaces = p.Name; d.entry.File.Front.Doc.SidebarPosition.IsSet() && !p.IsIndex {
				continue
			}
		default:
			v.diags.Add(diag.DuplicateID, p.At, fmt.Sprintf("the page of this has the id %q, which is also that of %s", named.id, d.entry.Article().Source),
				"Rename one of them. A doc takes the place of an operation's page only if it shows the operation, with <ApiOperation>.")
			continue
		}
		d.File, d.IsIndex = path.Join(dir, p.Folder, stem+".md"), p.IsIndex
		if isOverview := i == 0; !isOverview || dir == "." {
			d.Position = d.entry.File.Front.Doc.SidebarPosition.Or(float64(firstGeneratedPosition + p.Position))
		}
	}
}

// docAt finds the doc with a slug, such as a README.md, or returns nil.
func (v *versionBuilder) docAt(slug string) *doc {
	if i := slices.IndexFunc(v.docs, func(d *doc) bool { return route.Key(d.slug) == route.Key(slug) }); i >= 0 {
		return v.docs[i]
	}
	return nil
}
