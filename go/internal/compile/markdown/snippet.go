package markdown

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmrenderer "github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/route"
)

// Snippets compiles Markdown that is no page of the site, such as a description in an OpenAPI file. Others may have
// written it, so it runs no code, reads no file, and has only such HTML as formats text.
type Snippets struct{ compiler *Compiler }

// NewSnippets takes the syntax of a site's options. Without headings, they become bold paragraphs.
func NewSnippets(site Options, withHeadings bool) Snippets {
	return Snippets{New(Options{Format: "md", NoEmoji: site.NoEmoji, Admonitions: site.Admonitions, Extensions: []goldmark.Extender{inert{withHeadings}}})}
}

// Snippet is compiled text. Its HTML and its Markdown have a mark for each of the Refs.
type Snippet struct {
	Summary
	HTML, Markdown string
}

// Compile compiles text that lies in a file. Positions count from the start of the text.
func (s Snippets) Compile(file, written string) Snippet {
	// Nothing in it may pass for front matter.
	if start := strings.TrimSpace(written); strings.HasPrefix(start, "---") || strings.HasPrefix(start, "+++") {
		written = "<!---->\n" + written
	}
	doc := s.compiler.Compile(Input{File: file, Source: []byte(written), Files: noFiles{}})
	made := Snippet{Summary: doc.Summary, HTML: strings.TrimSpace(PlainHTML(doc.body))}
	if doc.copy != nil {
		made.Markdown = string(doc.copy.write(func(text string) string { return text }))
	}
	return made
}

// From returns the snippet for a page on which its Refs start at an index.
func (s Snippet) From(firstRef int) Snippet {
	if len(s.Refs) > 0 {
		s.HTML, s.Markdown = renumber(s.HTML, firstRef), renumber(s.Markdown, firstRef)
	}
	return s
}

func renumber(text string, firstRef int) string {
	var out strings.Builder
	before, kind, index, after := dom.CutMark(text)
	for ; kind != 0; before, kind, index, after = dom.CutMark(after) {
		if kind != dom.MessageMark && kind != dom.MessageEndMark {
			index += firstRef
		}
		out.WriteString(before + dom.Mark(kind, index))
	}
	return out.String() + before
}

type noFiles struct{}

func (noFiles) ReadText(string) ([]byte, error)     { return nil, fs.ErrNotExist }
func (noFiles) Exists(string) bool                  { return false }
func (noFiles) Locate(from, relative string) string { return path.Join(path.Dir(from), relative) }

// inert is the extension that takes out of Markdown whatever could run.
type inert struct{ withHeadings bool }

func (i inert) Extend(m goldmark.Markdown) {
	const beforeAll = -1000
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(i, beforeAll)))
	m.Renderer().AddOptions(gmrenderer.WithNodeRenderers(util.Prioritized(
		renderers{ast.KindHTMLBlock: whole(renderInertHTML), ast.KindRawHTML: whole(renderInertHTML)}, beforeAll)))
}

// Transform unwraps the links that are not safe, and leaves the h1 to the page.
func (i inert) Transform(root *ast.Document, reader text.Reader, _ parser.Context) {
	var headings []*ast.Heading
	var unsafe []ast.Node
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		address := ""
		switch node := node.(type) {
		case *ast.Heading:
			if entering {
				headings = append(headings, node)
			}
		case *ast.Link:
			address = syntax.Decode(node.Destination)
		case *ast.Image:
			if address = syntax.Decode(node.Destination); strings.HasPrefix(address, "data:image/") {
				address = ""
			}
		case *ast.AutoLink:
			address = string(node.URL(reader.Source()))
		}
		if entering && !IsSafeAddress(address) {
			unsafe = append(unsafe, node)
		}
		return ast.WalkContinue, nil
	})
	for _, node := range unsafe {
		if link, ok := node.(*ast.AutoLink); ok {
			label := ast.NewString(link.Label(reader.Source()))
			label.SetRaw(true)
			node.AppendChild(node, label)
		}
		for node.HasChildren() {
			node.Parent().InsertBefore(node.Parent(), node, node.FirstChild())
		}
		node.Parent().RemoveChild(node.Parent(), node)
	}
	hasTitle := slices.ContainsFunc(headings, func(h *ast.Heading) bool { return h.Level == 1 })
	for _, heading := range headings {
		if !i.withHeadings {
			embolden(heading)
		} else if hasTitle {
			heading.Level = min(heading.Level+1, 6)
		}
	}
}

func embolden(heading *ast.Heading) {
	paragraph, strong := ast.NewParagraph(), ast.NewEmphasis(2)
	for heading.HasChildren() {
		strong.AppendChild(strong, heading.FirstChild())
	}
	paragraph.AppendChild(paragraph, strong)
	heading.Parent().ReplaceChild(heading.Parent(), heading, paragraph)
}

// IsSafeAddress reports whether an address has a scheme that only leads somewhere, or is relative. A link publishes
// the file that it names, so that must not be a hidden one. An address such as /.well-known/jwks names none.
func IsSafeAddress(address string) bool {
	if end := strings.IndexAny(address, ":/?#"); end >= 0 && address[end] == ':' {
		return slices.Contains([]string{"http", "https", "mailto", "tel"}, strings.ToLower(address[:end]))
	}
	name := strings.TrimPrefix(route.Unescape(strings.TrimSpace(address)), "/.well-known/")
	return source.HiddenPart(strings.ReplaceAll(name, `\`, "/")) == ""
}

const (
	inertElements = " a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark" +
		" ol p pre q s samp small span strong sub summary sup table tbody td tfoot th thead tr tt u ul var "
	inertAttributes = " align alt colspan height href open rowspan src start title width "
)

// renderInertHTML shows any other tag as text, which <your-token> or List<Pet> is meant to be.
func renderInertHTML(r *renderer, node ast.Node) {
	raw := r.scope.file.RawHTML(node)
	for token := range dom.Tokenize(raw.Text) {
		start, end := raw.Offset(token.Start), raw.Offset(token.End-1)+1
		if token.IsComment() {
			r.scope.copy.replace(start, start+len(bytes.TrimRight(r.scope.file.Source[start:end], "\n")), "")
		} else if written := string(raw.Text[token.Start:token.End]); token.IsUnfinished() {
			r.WriteText(written)
		} else {
			token.Write(inertWriter{r, written}, &dom.Tag{Scope: r.scope.index, Start: start, End: end})
		}
	}
}

// inertWriter writes one token.
type inertWriter struct {
	*renderer
	written string
}

func (w inertWriter) Open(node dom.Node)  { w.pass(node, w.renderer.Open) }
func (w inertWriter) Close(node dom.Node) { w.pass(node, w.renderer.Close) }
func (w inertWriter) Add(node dom.Node)   { w.pass(node, w.renderer.Add) }

func (w inertWriter) pass(node dom.Node, write func(dom.Node)) {
	if !strings.Contains(inertElements, " "+node.Name+" ") {
		w.WriteText(w.written)
		return
	}
	if node.Name == "h1" {
		node.Name = "h2"
	}
	node.Attrs = slices.DeleteFunc(node.Attrs, func(attr dom.Attr) bool {
		value, _ := attr.Value.(string)
		return !strings.Contains(inertAttributes, " "+attr.Name+" ") || (attr.Name == "href" || attr.Name == "src") && !IsSafeAddress(value)
	})
	write(node)
}
