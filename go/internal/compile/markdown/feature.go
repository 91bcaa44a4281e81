package markdown

import (
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	gmrenderer "github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

// features lists all that a page can hold beyond goldmark's CommonMark. Each has a file of its own.
var features = []feature{
	admonitions, alerts, cards, codeBlocks, components, details, emoji, expressions, footnotes, formulas, head, headings, images, links,
	markedWords, modeImages, operations, previews, tables, tabs, tags, taskLists, variables,
}

// feature is one kind of content, in each way that it can be written. Any field may be left out.
type feature struct {
	// parser returns the extension that reads its Markdown syntax, or nil if the site has that off.
	parser func(Options) goldmark.Extender
	// renderers write the nodes of its syntax.
	renderers renderers
	// elements resolve the HTML tags that belong to it, by name.
	elements map[string]resolveFunc
	// builtins are its components, by name.
	builtins map[string]builtin
}

// builtin is a component that Octavo provides.
type builtin struct {
	// module is where a page or its script may import it from.
	module      string
	needsImport bool
	// inTheme is set for one that the theme renders, even if the app registers its name too.
	inTheme bool
	// ignores picks the attributes that are not to be evaluated.
	ignores func(jsx.Attr) bool
	resolve resolveFunc
}

// resolveFunc changes the node of a tag in place. Its attributes and children are resolved already.
type resolveFunc func(r *resolver, node *dom.Node, tag authoredTag)

// ifStatic resolves a built-in only if all its props are known. Otherwise the page's script imports its module.
func ifStatic(resolve resolveFunc) resolveFunc {
	return func(r *resolver, node *dom.Node, tag authoredTag) {
		if !slices.ContainsFunc(node.Attrs, isComputed) {
			resolve(r, node, tag)
		}
	}
}

func always(parser goldmark.Extender) func(Options) goldmark.Extender {
	return func(Options) goldmark.Extender { return parser }
}

// Goldmark's own renderers have priority 1000, and those of its extensions 500. Lower wins, so a
// caller's extension with the customary 500 replaces ours, except for GitHub's extensions.
const (
	overGoldmark   = 900
	overExtensions = 499
)

var gitHubKinds = []ast.NodeKind{
	extast.KindTable, extast.KindTaskCheckBox,
	extast.KindFootnote, extast.KindFootnoteList, extast.KindFootnoteLink, extast.KindFootnoteBacklink,
}

// newDialect returns a goldmark that reads and renders MDX or, if mdx is false, Markdown with raw HTML.
func newDialect(options Options, mdx bool) goldmark.Markdown {
	var parsers []goldmark.Extender
	ordinary, gitHub := renderers{}, renderers{}
	for _, feature := range features {
		if feature.parser != nil {
			if parser := feature.parser(options); parser != nil {
				parsers = append(parsers, parser)
			}
		}
		for kind, render := range feature.renderers {
			if slices.Contains(gitHubKinds, kind) {
				gitHub[kind] = render
			} else {
				ordinary[kind] = render
			}
		}
	}
	markdown := syntax.New(mdx, parsers, options.Extensions)
	markdown.Renderer().AddOptions(gmrenderer.WithNodeRenderers(util.Prioritized(ordinary, overGoldmark), util.Prioritized(gitHub, overExtensions)))
	return markdown
}

type renderers map[ast.NodeKind]gmrenderer.NodeRendererFunc

func (r renderers) RegisterFuncs(registry gmrenderer.NodeRendererFuncRegisterer) {
	for kind, render := range r {
		registry.Register(kind, render)
	}
}

// around adapts a function that is called before and after a node's children. The writer that
// goldmark passes on is the renderer.
func around[N ast.Node](render func(r *renderer, node N, entering bool) ast.WalkStatus) gmrenderer.NodeRendererFunc {
	return func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		return render(w.(*renderer), node.(N), entering), nil
	}
}

// whole adapts a function that writes all of a node.
func whole[N ast.Node](render func(r *renderer, node N)) gmrenderer.NodeRendererFunc {
	return around(func(r *renderer, node N, entering bool) ast.WalkStatus {
		if entering {
			render(r, node)
		}
		return ast.WalkSkipChildren
	})
}

// between returns a renderer that writes HTML before and after a node's children.
func between(start, end string) gmrenderer.NodeRendererFunc {
	return around(func(r *renderer, _ ast.Node, entering bool) ast.WalkStatus { return r.enclose(entering, start, end) })
}
