package markdown

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/diag"
	"github.com/octavo-docs/octavo/go/internal/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Compiler compiles the pages of one site. It is safe for concurrent use.
type Compiler struct{ markdown goldmark.Markdown }

// New returns a compiler.
func New(options Options) *Compiler {
	return &Compiler{goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithExtensions(options.Extensions...))}
}

// Document is a compiled page.
type Document struct {
	Summary
	Sections []Section
	html     string
	source   []byte
}

var (
	frontMatter = regexp.MustCompile(`\A(\s*---[ \t]*\n)((?s:.*?\n)??)---[ \t]*(?:\n|\z)`)
	explicitID  = regexp.MustCompile(`\s*\{#([^}]+)\}$`)
	scheme      = regexp.MustCompile(`^(\w[\w+.-]*:|//)`)
	hole        = regexp.MustCompile(`octavo-ref:\d+`)
)

// Compile compiles one page.
func (c *Compiler) Compile(in Input) (doc *Document) {
	doc = &Document{source: in.Source}
	defer func() {
		if cause := recover(); cause != nil {
			doc.Diagnostics.Add(diag.InternalError, diag.Position{File: in.File}, fmt.Sprint(cause), "")
		}
	}()
	if m := frontMatter.FindSubmatch(in.Source); m != nil {
		doc.FrontMatter, doc.FrontMatterLine = m[2], 1+bytes.Count(m[1], []byte("\n"))
		doc.source = in.Source[len(m[0]):]
	}
	source := doc.source
	root := c.markdown.Parser().Parse(text.NewReader(source))
	slugger := slug.New()
	doc.Sections = []Section{{}}
	refer := func(kind RefKind, node ast.Node, dest *[]byte) {
		if scheme.Match(*dest) && !bytes.HasPrefix(*dest, []byte("pathname:")) {
			return
		}
		line := 1 + bytes.Count(in.Source[:len(in.Source)-len(source)+max(node.Pos(), 0)], []byte("\n"))
		doc.Refs = append(doc.Refs, Ref{kind, string(*dest), diag.Position{File: in.File, Line: line}})
		*dest = fmt.Appendf(nil, "octavo-ref:%d", len(doc.Refs)-1)
	}
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			refer(LinkRef, node, &node.Destination)
		case *ast.Image:
			refer(ImageRef, node, &node.Destination)
		case *ast.Paragraph:
			doc.Sections[len(doc.Sections)-1].Text += string(node.Text(source)) + "\n"
		case *ast.Heading:
			label := string(node.Text(source))
			var id string
			if m := explicitID.FindStringSubmatch(label); m != nil {
				label, id = strings.TrimSuffix(label, m[0]), m[1]
			} else {
				id = slugger.Slug(label)
			}
			if node.Level > 1 {
				node.SetAttributeString("id", id)
				doc.HeadingIDs = append(doc.HeadingIDs, id)
				doc.Headings = append(doc.Headings, manifest.Heading{ID: id, Value: html.EscapeString(label), Level: node.Level})
				doc.Sections = append(doc.Sections, Section{Anchor: id, Heading: label, Level: node.Level})
			} else if node == root.FirstChild() {
				doc.Title = label
			}
		}
		return ast.WalkContinue, nil
	})
	var out bytes.Buffer
	if err := c.markdown.Renderer().Render(&out, source, root); err != nil {
		panic(err)
	}
	doc.html = out.String()
	return doc
}

// Body returns the page's body.
func (d *Document) Body(links Links) manifest.Nodes {
	return manifest.Nodes{&manifest.HTML{HTML: hole.ReplaceAllStringFunc(d.html, func(ref string) string {
		i, _ := strconv.Atoi(strings.TrimPrefix(ref, "octavo-ref:"))
		return html.EscapeString(links.Targets[i].URL)
	})}}
}

// Preview returns what lists show of a post.
func (d *Document) Preview(links Links) manifest.Nodes { return d.Body(links) }

// Twin returns the page as Markdown.
func (d *Document) Twin(Links) []byte { return d.source }

// PlainHTML returns a body as HTML.
func PlainHTML(nodes manifest.Nodes) string {
	var out strings.Builder
	for _, node := range nodes {
		if node, ok := node.(*manifest.HTML); ok {
			out.WriteString(node.HTML)
		}
	}
	return out.String()
}
