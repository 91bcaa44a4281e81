package markdown

import "github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"

// alerts are GitHub's way to write an admonition, and are rendered as one.
var alerts = feature{parser: always(syntax.Alerts)}
