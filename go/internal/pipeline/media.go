package pipeline

import (
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

func diagramsOf(c *config.Config, run media.Runner, diags *diag.List) markdown.Diagrams {
	setting := c.Markdown.Mermaid
	// Browsers draw them, so only a build that bundles needs the package.
	if setting.On && run != nil {
		run.Require("markdown.mermaid", setting.At, diags, "mermaid")
	}
	theme := setting.Value.Theme
	return markdown.Diagrams{On: setting.On, LightTheme: theme.Light, DarkTheme: theme.Dark, Options: setting.Value.Options}
}

func mathOf(c *config.Config, run media.Runner, diags *diag.List) markdown.Math {
	setting := c.Markdown.Math
	if !setting.On {
		return markdown.Math{}
	}
	return markdown.Math{On: true, Version: run.Require("markdown.math", setting.At, diags, "katex"), Macros: setting.Value.Macros}
}

func makerOf(c *config.Config, opts Options, diags *diag.List) assets.Maker {
	maker := assets.Maker{Run: opts.Media, Cache: opts.Cache.images}
	if setting := c.Images.Optimize; setting.Value {
		maker.Sharp = opts.Media.Require("images.optimize", setting.At, diags, "sharp")
	}
	return maker
}
