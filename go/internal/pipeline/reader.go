package pipeline

import (
	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/locale"
)

func newReader(project *discover.Project, l *locale.Locale, store *assets.Store, opts Options) *article.Reader {
	c := project.Config
	return &article.Reader{
		Tree: project.Tree, History: project.History, Files: l.Style, SiteTitle: c.Title, Drafts: opts.Drafts,
		Publish: func(name string) (string, error) {
			asset, err := store.Copy(name)
			return asset.Path, err
		},
		Loader: content.NewLoader(project.Tree, content.Options{
			Markdown: markdownOptions(c, project.Tree, opts.Extensions),
			Search:   c.Search.On && c.Algolia == nil, Language: l.Code,
			Workers: opts.Workers, Cache: opts.Cache.pages, OnRead: opts.OnRead,
		}),
	}
}

func markdownOptions(c *config.Config, tree *source.Tree, extensions []goldmark.Extender) markdown.Options {
	return markdown.Options{
		Format: c.Markdown.Format, Npm2Yarn: c.Markdown.Npm2Yarn.On, SyncNpm2Yarn: c.Markdown.Npm2Yarn.Value.Sync,
		NoEmoji: !c.Markdown.Emoji, Admonitions: c.Markdown.Admonitions.Keywords,
		Components: c.Markdown.Components, Overrides: c.Markdown.Overrides, Extensions: extensions,
		HasRegistry: hasRegistry(tree),
	}
}

// hasRegistry looks for the module in which a Docusaurus site registers components for all its pages.
func hasRegistry(tree *source.Tree) bool {
	const stem = "src/theme/MDXComponents"
	return tree.IsDir(stem) || tree.First(stem+".js", stem+".jsx", stem+".ts", stem+".tsx") != ""
}
