package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	gmhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var links = feature{
	parser:    func(options Options) goldmark.Extender { return syntax.BareLinks(options.Variables) },
	renderers: renderers{ast.KindLink: around(renderLink), ast.KindAutoLink: whole(renderAutoLink)},
	elements:  map[string]resolveFunc{"a": resolveAnchor},
	builtins:  map[string]builtin{"Link": {module: "@docusaurus/Link", resolve: ifStatic(resolveLink)}},
}

const newTabRel = "noopener noreferrer"

// refer lists an address among the Refs and returns its mark. One that needs no resolving is
// returned as it is.
func (s *Summary) refer(kind RefKind, mark dom.MarkKind, address string, from *file, offset int) string {
	if isFinal(address) {
		return address
	}
	return s.referAt(kind, mark, address, from.At(offset))
}

func isFinal(address string) bool {
	return address == "" || hasScheme(address) && !strings.HasPrefix(address, "pathname:")
}

func (s *Summary) referAt(kind RefKind, mark dom.MarkKind, address string, at diag.Position) string {
	if isFinal(address) {
		return address
	}
	s.Refs = append(s.Refs, Ref{Kind: kind, Dest: address, At: at})
	return dom.Mark(mark, len(s.Refs)-1)
}

func hasScheme(address string) bool {
	for i := range len(address) {
		if c := address[i]; c == ':' {
			return i > 0
		} else if !util.IsAlphaNumeric(c) && (i == 0 || c != '+' && c != '.' && c != '-') {
			break
		}
	}
	return strings.HasPrefix(address, "//")
}

// isExternal reports whether a link leads to another website.
func isExternal(address string) bool {
	scheme, _, found := strings.Cut(address, "//")
	return found && (scheme == "" || strings.EqualFold(scheme, "http:") || strings.EqualFold(scheme, "https:"))
}

// setHref gives an a element its address. Another website opens in a new tab, unless the link has a target.
func setHref(link *dom.Node, href string) {
	link.Set("href", href)
	if isExternal(href) && link.Get("target") == nil {
		link.Set("target", "_blank")
		link.Set("rel", strings.TrimSpace(link.String("rel")+" "+newTabRel))
	}
}

// destination returns the address of a Markdown link or image: a mark, or a URL that is percent-encoded.
func destination(r *renderer, kind RefKind, mark dom.MarkKind, written []byte, node ast.Node) string {
	file, address := r.scope.file, r.compiler.fill(syntax.Decode(written))
	offset, inSource := file.OffsetOf(written)
	at := node.Pos()
	if at < 0 {
		at = offset
	}
	marked := r.summary.refer(kind, mark, address, file, at)
	if marked == address {
		fillInCopy(r, written, escapeAddress)
		return escapeAddress(address)
	}
	if inSource {
		r.scope.copy.replace(offset, offset+len(written), marked)
	}
	return marked
}

func escapeAddress(address string) string { return string(util.URLEscape([]byte(address), false)) }

// addTitleAndAttributes gives a link or image its title, and the attributes that a caller's extension has set.
func addTitleAndAttributes(r *renderer, element *dom.Node, node ast.Node, title []byte, allowed util.BytesFilter) {
	if title != nil {
		element.Set("title", r.compiler.fill(syntax.Decode(title)))
		fillTitleInCopy(r, node, title)
	}
	for _, attr := range node.Attributes() {
		if allowed.Contains(attr.Name) || bytes.HasPrefix(attr.Name, []byte("data-")) {
			value, _ := attr.Value.(string)
			if raw, ok := attr.Value.([]byte); ok {
				value = string(raw)
			}
			element.Set(string(attr.Name), value)
		}
	}
}

// openLink writes the start tag of a link. One within another needs the tree, whose repair unwraps it.
func openLink(r *renderer, link *dom.Node) {
	if r.inLink {
		r.Add(dom.Node{Kind: dom.Group})
	}
	r.Open(*link)
}

func openMarkdownLink(r *renderer, href string, node ast.Node, title []byte) {
	link := dom.NewElement("a", make([]dom.Attr, 0, 4))
	setHref(link, href)
	link.SetUnlessEmpty(modeAttribute, modeOfLink(node))
	addTitleAndAttributes(r, link, node, title, gmhtml.LinkAttributeFilter)
	addPluginAttributes(r, link, node)
	openLink(r, link)
}

func renderLink(r *renderer, node *ast.Link, entering bool) ast.WalkStatus {
	if entering {
		openMarkdownLink(r, destination(r, LinkRef, dom.LinkMark, node.Destination, node), node, node.Title)
	} else {
		r.WriteString("</a>")
	}
	r.inLink = entering
	return ast.WalkContinue
}

func renderAutoLink(r *renderer, node *ast.AutoLink) {
	source := r.scope.file.Source
	href := escapeAddress(r.compiler.fill(string(node.URL(source))))
	fillInCopy(r, node.Label(source), escapeAddress)
	if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(strings.ToLower(href), "mailto:") {
		href = "mailto:" + href
	}
	openMarkdownLink(r, href, node, nil)
	r.WriteText(r.compiler.fill(string(node.Label(source))))
	r.WriteString("</a>")
}

// resolveAnchor treats the href of an a tag as that of a Markdown link, but never as a file.
func resolveAnchor(r *resolver, node *dom.Node, tag authoredTag) {
	href, ok := node.Get("href").(string)
	if !ok {
		return
	}
	mark := dom.LinkMark
	if node.Get("target") != nil || node.Get("download") != nil || node.Get("rel") != nil {
		mark = dom.URLMark
	}
	if before, kind, index, after := dom.CutMark(href); kind == 0 {
		href = r.summary.refer(HrefRef, mark, href, tag.scope.file, tag.Start)
	} else if before == "" && after == "" {
		href = dom.Mark(mark, index)
	}
	setHref(node, href)
}

func resolveLink(r *resolver, node *dom.Node, tag authoredTag) {
	node.Kind, node.Name = dom.Element, "a"
	if to := node.Take("to"); to != nil {
		node.Set("href", to)
	}
	for _, prop := range []string{"autoAddBaseUrl", "isNavLink", "activeClassName", "data-noBrokenLinkCheck"} {
		node.Take(prop)
	}
	resolveAnchor(r, node, tag)
}
