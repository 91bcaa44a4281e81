package service

import (
	"cmp"
	"context"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/link/sitefile"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

func sitePlugins(ctx context.Context, p protocol.PluginsParams) (protocol.SitePlugins, error) {
	found := protocol.SitePlugins{Entries: []protocol.PluginEntry{}}
	folders, err := discover.OpenFolders(p.SiteDir)
	if err != nil {
		return found, err
	}
	defer folders.Close()
	unreported := &diag.List{} // Compiling finds these again.
	project := discover.Open(ctx, folders, p.BaseURL, unreported)
	c := project.Config
	for _, entry := range c.Plugins {
		if at := entry.At; entry.Module != "" {
			found.Entries = append(found.Entries, protocol.PluginEntry{Module: entry.Module, Options: entry.Options, File: at.File, Line: at.Line, Column: at.Column})
		}
	}
	all := locale.All(c, project.Tree, locale.Options{Only: p.Locales, OneOrigin: p.Preview}, unreported)
	for _, l := range all {
		found.Locales = append(found.Locales, protocol.PluginLocale{
			Code: l.Code, Site: new(sitefile.Site(project, l, all, unreported)), IsBuilt: l.IsBuilt, Dir: l.Dir, Folders: translatedFolders(c, l),
		})
	}
	return found, nil
}

func translatedFolders(c *config.Config, l *locale.Locale) map[string]string {
	folders := map[string]string{"src/pages": l.PagesDir()}
	for _, docs := range c.Docs {
		folders[docs.Path.Value] = l.DocsDir(docs.ID.Value, config.CurrentVersion)
	}
	for _, blog := range c.Blog {
		folders[blog.Path.Value] = l.BlogDir(blog.ID.Value)
	}
	return folders
}

func additionsOf(given *protocol.Additions) *pipeline.Additions {
	if given == nil {
		return nil
	}
	additions := &pipeline.Additions{Locales: map[string]pipeline.LocaleAdditions{}, Diagnostics: diagnosticsOf(given.Findings)}
	if len(given.Files) > 0 {
		files := fstest.MapFS{}
		for name, text := range given.Files {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		additions.Files = files
	}
	for code, added := range given.Locales {
		additions.Locales[code] = pipeline.LocaleAdditions(added)
	}
	return additions
}

func diagnosticsOf(findings []protocol.Finding) (list diag.List) {
	for _, f := range findings {
		list.Add(diag.Code(f.Code), diag.Position{File: f.File, Line: f.Line, Column: f.Column}, f.Message, f.Hint)
	}
	return list
}

// draft gives plugins a copy, since the files of the stage are shared with the published site and the cache.
func (b *build) draft(ctx context.Context, p protocol.DraftParams) (draft protocol.Draft, err error) {
	if err := cmp.Or(b.awaitStage(), b.preparing.Wait()); err != nil {
		return draft, err
	}
	draft.Pages = []protocol.PlannedPage{}
	for _, own := range b.listings {
		for _, listed := range own.pages {
			listed.Locale = own.site.Locale
			draft.Pages = append(draft.Pages, protocol.PlannedPage(listed))
		}
	}
	if err := b.complete(ctx, p.NoIndex); err != nil {
		return draft, err
	}
	b.draftDir = p.Dir
	return draft, b.stage.CopyTo(ctx, p.Dir)
}
