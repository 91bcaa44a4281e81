package pipeline

import (
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

func diagramsOf(c *config.Config, run media.Runner, diags *diag.List) markdown.Diagrams {
	setting := c.Markdown.Mermaid
	// Browsers draw them, so only a build that bundles needs the package.
	if setting.On && run != nil {
		run.Require("mermaid", "markdown.mermaid", setting.At, diags)
	}
	theme := setting.Value.Theme
	return markdown.Diagrams{On: setting.On, LightTheme: theme.Light, DarkTheme: theme.Dark, Options: setting.Value.Options}
}
