package markdown

import (
	"maps"
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Document is a compiled page. It never changes, so its methods are safe for concurrent use.
type Document struct {
	Summary
	Sections []Section
	// Exports and Props are set for a file that code imports. Props provides what it reads as "props", if it does.
	Exports map[string]*manifest.Import
	Props   *manifest.Import
	// body and preview have marks where the addresses of Refs and the messages of the interface belong.
	body, preview manifest.Nodes
	copy          *markdownCopy
}

// Body returns the page's body, which is never nil.
func (d *Document) Body(links Links) manifest.Nodes {
	return append(manifest.Nodes{}, links.fillNodes(d.body)...)
}

// Preview returns a post up to its truncate marker, or all of it if it has none. Its headings and
// footnotes have no ids.
func (d *Document) Preview(links Links) manifest.Nodes {
	if d.preview == nil {
		return d.Body(links)
	}
	return append(manifest.Nodes{}, links.fillNodes(d.preview)...)
}

// Title returns the markup of a heading with the messages in it filled in.
func (l Links) Title(heading manifest.Heading) string { return l.fill(heading.Value, inHTML) }

// siteCards stands, among props, for Links.Cards.
type siteCards struct{}

func (l Links) target(index int) Target {
	if index >= len(l.Targets) {
		return Target{}
	}
	return l.Targets[index]
}

func (l Links) fillNodes(nodes manifest.Nodes) (filled manifest.Nodes) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *manifest.HTML:
			filled = append(filled, &manifest.HTML{HTML: l.fill(node.HTML, inHTML)})
		case *manifest.Text:
			filled = append(filled, &manifest.Text{Text: l.fill(node.Text, inText)})
		case *manifest.Element:
			filled = append(filled, &manifest.Element{Tag: node.Tag, Props: l.fillElement(node.Props), Children: l.fillNodes(node.Children)})
		case *manifest.Component:
			filled = append(filled, &manifest.Component{
				Name: node.Name, Import: node.Import, Props: l.fillProps(node.Props), Children: l.fillNodes(node.Children),
			})
		}
	}
	return filled
}

// encoding tells how what a mark stands for is written.
type encoding struct {
	address func(*strings.Builder, dom.MarkKind, Target)
	escape  func(string) string
}

var (
	inHTML = encoding{writeInHTML, dom.Escape}
	inText = encoding{writeURL, func(text string) string { return text }}
)

// fill replaces each mark in text with its target or its message.
func (l Links) fill(text string, in encoding) string {
	before, kind, index, after := dom.CutMark(text)
	if kind == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + len(text)/8)
	for ; kind != 0; before, kind, index, after = dom.CutMark(after) {
		out.WriteString(before)
		switch kind {
		case dom.MessageMark:
			var value string
			value, after, _ = strings.Cut(after, messageEnd)
			out.WriteString(messageText(l.Messages, index, withoutMessages(value), in.escape))
		case dom.MessageEndMark:
		default:
			in.address(&out, kind, l.target(index))
		}
	}
	out.WriteString(before)
	return out.String()
}

func writeURL(out *strings.Builder, _ dom.MarkKind, target Target) { out.WriteString(target.URL) }

// writeInHTML may end the attribute that it is in, to add more before the closing quotation mark.
func writeInHTML(out *strings.Builder, kind dom.MarkKind, target Target) {
	out.WriteString(dom.Escape(target.URL))
	switch {
	case kind == dom.LinkMark && target.NewTab:
		out.WriteString(`" target="_blank" rel="` + newTabRel)
	case kind == dom.ImageMark && target.Width > 0 && target.Height > 0:
		out.WriteString(`" width="` + strconv.Itoa(target.Width) + `" height="` + strconv.Itoa(target.Height))
	}
	if target.Srcset != "" && (kind == dom.ImageMark || kind == dom.SrcsetMark) {
		if out.WriteString(`" srcset="` + dom.Escape(target.Srcset)); kind == dom.ImageMark {
			out.WriteString(`" sizes="` + target.sizes())
		}
	}
}

func (l Links) fillElement(props map[string]any) map[string]any {
	filled := l.fillProps(props)
	for _, name := range []string{"href", "src"} {
		address, _ := props[name].(string)
		switch _, kind, index, _ := dom.CutMark(address); {
		case kind == dom.LinkMark && l.target(index).NewTab:
			filled["target"], filled["rel"] = "_blank", newTabRel
		case kind == dom.ImageMark && l.target(index).Width > 0 && l.target(index).Height > 0:
			filled["width"], filled["height"] = l.target(index).Width, l.target(index).Height
			if target := l.target(index); target.Srcset != "" {
				filled["srcSet"], filled["sizes"] = target.Srcset, target.sizes()
			}
		case kind == dom.SrcsetMark && l.target(index).Srcset != "":
			filled["srcSet"] = l.target(index).Srcset
		}
	}
	return filled
}

func (l Links) fillProps(props map[string]any) map[string]any {
	filled := maps.Clone(props)
	for name, value := range props {
		filled[name] = l.fillValue(value)
		if _, isCards := value.(siteCards); isCards && l.CardsFile != "" {
			filled["itemsFile"] = l.CardsFile
		}
	}
	return filled
}

func (l Links) fillValue(value any) any {
	switch value := value.(type) {
	case string:
		return l.fill(value, inText)
	case siteCards:
		return append([]manifest.Card{}, l.Cards...)
	case map[string]any:
		return l.fillProps(value)
	case []any:
		filled := make([]any, len(value))
		for i, item := range value {
			filled[i] = l.fillValue(item)
		}
		return filled
	}
	return value
}

// PlainHTML returns a body as HTML, with components reduced to their children.
func PlainHTML(nodes manifest.Nodes) string {
	if len(nodes) == 1 {
		if only, ok := nodes[0].(*manifest.HTML); ok {
			return withFormulasAsTeX(withoutDarkImages(only.HTML))
		}
	}
	var out strings.Builder
	writePlain(&out, nodes)
	return withFormulasAsTeX(withoutDarkImages(out.String()))
}

func writePlain(out *strings.Builder, nodes manifest.Nodes) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *manifest.HTML:
			out.WriteString(node.HTML)
		case *manifest.Text:
			out.WriteString(dom.Escape(node.Text))
		case *manifest.Element:
			start, end := dom.Tags(node)
			out.WriteString(start)
			writePlain(out, node.Children)
			out.WriteString(end)
		case *manifest.Component:
			writeComponent(out, node)
		}
	}
}

func writeComponent(out *strings.Builder, node *manifest.Component) {
	if node.Import != nil && node.Import.Module == headModule {
		return
	}
	out.WriteString(plainDiagram(node))
	// The built-ins that take content as a prop would lose it.
	if node.Import == nil {
		if html, ok := node.Props["html"].(string); ok && node.Name == "CodeBlock" {
			out.WriteString("<pre><code>" + html + "</code></pre>")
		}
		if sources, ok := node.Props["sources"].(map[string]any); ok && node.Name == "ThemedImage" {
			image := dom.NewElement("img", []dom.Attr{{Name: "src", Value: sources["light"]}})
			for _, name := range []string{"alt", "title", "width", "height"} {
				image.Set(name, node.Props[name])
			}
			out.WriteString(dom.HTML(image))
		}
		if caption, ok := node.Props[captionProps[node.Name]].(string); ok {
			out.WriteString("<p><strong>" + dom.Escape(caption) + "</strong></p>")
		}
	}
	writePlain(out, node.Children)
}

var captionProps = map[string]string{"Admonition": "title", "Details": "summary", "TabItem": "label"}
