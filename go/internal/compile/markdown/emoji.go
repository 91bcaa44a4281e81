package markdown

import (
	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var emoji = feature{
	parser: func(options Options) goldmark.Extender {
		if options.NoEmoji {
			return nil
		}
		return syntax.EmojiCodes
	},
	renderers: renderers{syntax.KindEmoji: whole(func(r *renderer, node *syntax.Emoji) { r.WriteString(node.Glyph) })},
}
