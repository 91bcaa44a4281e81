package article

import (
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// WithPlugins returns a reader whose files go through the site's remark and rehype plugins, and a collection's own.
func (r *Reader) WithPlugins(site, own config.MarkdownPlugins, diags *diag.List) *Reader {
	var plugins []unified.MarkdownPlugin
	add := func(stage unified.Stage, lists ...[]config.Plugin) {
		for _, list := range lists {
			for _, entry := range list {
				if !r.Loader.RunsPlugins() {
					diags.Add(diag.NeedsNode, entry.At, "remark and rehype plugins need Node, which the compiler alone does not have",
						"Build this site with `octavo build`.")
				} else if entry.Module != "" {
					plugins = append(plugins, unified.MarkdownPlugin{Stage: stage, Module: entry.Module, Options: entry.Options})
				}
			}
		}
	}
	add(unified.BeforeRemark, site.BeforeDefaultRemarkPlugins, own.BeforeDefaultRemarkPlugins)
	add(unified.Remark, site.RemarkPlugins, own.RemarkPlugins)
	add(unified.BeforeRehype, site.BeforeDefaultRehypePlugins, own.BeforeDefaultRehypePlugins)
	add(unified.Rehype, site.RehypePlugins, own.RehypePlugins)
	reader := *r
	reader.Loader = r.Loader.WithPlugins(plugins)
	return &reader
}
