package pipeline

import (
	"slices"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/code"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/link/sitefile"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// plan is what is known of a locale before its Markdown is read.
type plan struct {
	site   manifest.Site
	react  []manifest.ReactPage
	reader *article.Reader
	// apis is nil on a site that has none.
	apis *openapi.Set
	// assets is shared by the locales of one host.
	assets *assets.Store
	diags  *diag.List
}

func (p plan) isBuilt() bool { return p.reader.Locale.IsBuilt }

// planLocales returns a plan for each locale, the app that those which are built share, and the loader of their APIs.
func planLocales(project *discover.Project, locales []*locale.Locale, opts Options, diags *diag.List) ([]plan, manifest.App, *openapi.Loader) {
	c, tree := project.Config, project.Tree
	syntax := markdownOptions(c, tree, opts.Extensions)
	syntax.Diagrams, syntax.Math = diagramsOf(c, opts.Media, diags), mathOf(c, opts.Media, diags)
	maker := makerOf(c, opts, diags)
	syntax.OptimizeImages = maker.Sharp != ""
	loader := content.NewLoader(tree, content.Options{
		Markdown: syntax, Search: c.Search.On && c.Algolia == nil, SeveralLanguages: len(locales) > 1,
		HasTranslations: slices.ContainsFunc(locales[1:], func(l *locale.Locale) bool { return l.Originals.Translations != nil }),
		Workers:         opts.Workers, Cache: opts.Cache.pages, OnRead: opts.OnRead, Runner: opts.Runner, Media: opts.Media,
	})
	stores, hidden := map[*locale.Locale]*assets.Store{}, map[string]page.Visibility{}
	app, plans := sitefile.App(project, diags), make([]plan, len(locales))
	if syntax.HasAPI {
		// Known this early, it lets the command choose the ready-built app that has it.
		app.Modules = []manifest.Module{{Specifier: openapi.Module, File: c.File}}
	}
	for i, l := range locales {
		if stores[l.Host] == nil {
			stores[l.Host] = assets.NewStore(tree, maker)
		}
		p := plan{assets: stores[l.Host], diags: &diag.List{}}
		p.site, p.react = sitefile.Site(project, l, locales, p.diags), pages.React(tree, c.Pages.Patterns, l, p.diags)
		if !opts.Drafts {
			sitefile.AddAnalytics(&p.site, c)
		}
		opts.Additions.addTo(&p, l)
		p.reader = &article.Reader{
			Locale: l, Tree: tree, History: project.History, Drafts: opts.Drafts, Hidden: hidden,
			Loader: loader.With(syntax, l.HTMLLang, l.Originals),
			Publish: func(name string) (string, error) {
				asset, err := p.assets.Copy(name)
				return asset.Path, err
			},
		}
		if l.IsBuilt {
			for _, react := range p.react {
				react.Locale = p.site.Locale
				app.Pages = append(app.Pages, react)
			}
			if slices.ContainsFunc(plans[:i], plan.isBuilt) {
				app.Locales = append(app.Locales, l.Code)
			}
		}
		plans[i] = p
	}
	return plans, app, openapi.NewLoader(c, tree, syntax)
}

func magicComments(written []config.MagicComment) (comments []code.MagicComment) {
	for _, each := range written {
		comments = append(comments, code.MagicComment{Class: each.ClassName, Line: each.Line, Start: each.Block.Start, End: each.Block.End})
	}
	return comments
}

func markdownOptions(c *config.Config, tree *source.Tree, extensions []goldmark.Extender) markdown.Options {
	return markdown.Options{
		Format: c.Markdown.Format, Npm2Yarn: c.Markdown.Npm2Yarn.On, SyncNpm2Yarn: c.Markdown.Npm2Yarn.Value.Sync,
		NoEmoji: !c.Markdown.Emoji, Admonitions: c.Markdown.Admonitions.Keywords, Variables: c.Markdown.Variables,
		Components: withRegistered(c.Markdown.Components, tree), Overrides: slices.Concat(c.Markdown.Overrides, wrappedBuiltins(tree)),
		Extensions: extensions, HasRegistry: hasRegistry(tree), StaticDirs: c.StaticDirs(),
		MagicComments: magicComments(c.Markdown.MagicComments), HasAPI: len(c.OpenAPI) > 0,
	}
}
