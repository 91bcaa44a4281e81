package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

// refer lists an address among the Refs and returns its mark. One that needs no resolving is
// returned as it is.
func (p *page) refer(kind RefKind, mark dom.MarkKind, address string, from *file, offset int) string {
	if address == "" || hasScheme(address) && !strings.HasPrefix(address, "pathname:") {
		return address
	}
	p.doc.Refs = append(p.doc.Refs, Ref{Kind: kind, Dest: address, At: from.At(offset)})
	return dom.Mark(mark, len(p.doc.Refs)-1)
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

// destination writes the address of a link or image.
func (p *page) destination(kind RefKind, mark dom.MarkKind, written []byte, node ast.Node) {
	file, address := p.scope.file, syntax.Decode(written)
	offset, inSource := file.OffsetOf(written)
	at := node.Pos()
	if at < 0 {
		at = offset
	}
	marked := p.refer(kind, mark, address, file, at)
	if marked == address {
		p.externalAddress([]byte(address), kind == LinkRef)
		return
	}
	p.WriteString(marked)
	if inSource {
		p.scope.twin.replace(offset, offset+len(written), marked)
	}
}

func (p *page) externalAddress(address []byte, isLink bool) {
	p.Write(util.EscapeHTML(util.URLEscape(address, false)))
	if isLink && isExternal(string(address)) {
		p.WriteString(`" target="_blank" rel="` + newTabRel)
	}
}

// endTag ends the start tag of a link or image, with the attributes that an extension gave it.
func (p *page) endTag(node ast.Node, title []byte, allowed util.BytesFilter) {
	if title != nil {
		p.WriteString(`" title="` + dom.Escape(syntax.Decode(title)))
	}
	p.WriteString(`"`)
	html.RenderAttributes(p, node, allowed)
	p.WriteString(">")
}

func (p *page) link(node *ast.Link, entering bool) ast.WalkStatus {
	if entering {
		p.startLink()
		p.destination(LinkRef, dom.LinkMark, node.Destination, node)
		p.endTag(node, node.Title, html.LinkAttributeFilter)
	} else {
		p.WriteString("</a>")
	}
	p.inLink = entering
	return ast.WalkContinue
}

// startLink writes an a element up to its address. Within another, it needs the tree to mend it.
func (p *page) startLink() {
	if p.inLink {
		p.Add(dom.Node{Kind: dom.Group})
	}
	p.WriteString(`<a href="`)
}

func (p *page) autoLink(node *ast.AutoLink) {
	source := p.scope.file.Source
	address := node.URL(source)
	p.startLink()
	if node.AutoLinkType == ast.AutoLinkEmail && !bytes.HasPrefix(bytes.ToLower(address), []byte("mailto:")) {
		p.WriteString("mailto:")
	}
	p.externalAddress(address, true)
	p.endTag(node, nil, html.LinkAttributeFilter)
	p.WriteText(string(node.Label(source)))
	p.WriteString("</a>")
}

func (p *page) image(node *ast.Image) {
	p.WriteString(`<img src="`)
	p.destination(ImageRef, dom.ImageMark, node.Destination, node)
	p.WriteString(`" alt="` + dom.Escape(p.plainText(node)) + `" loading="lazy" decoding="async`)
	p.endTag(node, node.Title, html.ImageAttributeFilter)
}

// resolveAnchor treats the href of a typed a element as that of a Markdown link, but never as a file.
func (p *page) resolveAnchor(node *dom.Node, at *typedTag) {
	address, ok := node.Get("href").(string)
	if !ok {
		return
	}
	mark := dom.LinkMark
	if node.Get("target") != nil || node.Get("download") != nil || node.Get("rel") != nil {
		mark = dom.URLMark
	}
	switch before, kind, index, after := dom.CutMark(address); {
	case isExternal(address) && node.Get("target") == nil:
		node.Set("target", "_blank")
		node.Set("rel", strings.TrimSpace(node.String("rel")+" "+newTabRel))
	case kind == 0:
		node.Set("href", p.refer(HrefRef, mark, address, at.scope.file, at.offset))
	case before == "" && after == "":
		node.Set("href", dom.Mark(mark, index))
	}
}

// resolveMedia resolves the files that a typed image, video or sound names.
func (p *page) resolveMedia(node *dom.Node, at *typedTag) {
	for i, attr := range node.Attrs {
		switch value, ok := attr.Value.(string); {
		case ok && (attr.Name == "src" || attr.Name == "poster"):
			node.Attrs[i].Value = p.referToMedia(value, at)
		case ok && strings.EqualFold(attr.Name, "srcset"):
			node.Attrs[i].Value = dom.MapSrcset(value, func(address string) string { return p.referToMedia(address, at) })
		}
	}
}

// referToMedia returns the mark of an address in a tag, and puts it in the copy too.
func (p *page) referToMedia(address string, at *typedTag) string {
	if dom.HasMark(address) {
		return address
	}
	marked := p.refer(MediaRef, dom.URLMark, strings.TrimSpace(address), at.scope.file, at.offset)
	for _, before := range []string{`"`, `'`, `=`, ` `} {
		if i := bytes.Index(at.scope.file.Source[at.offset:at.end], []byte(before+address)); i >= 0 && marked != address {
			at.scope.twin.replace(at.offset+i+1, at.offset+i+1+len(address), marked)
			break
		}
	}
	return marked
}
