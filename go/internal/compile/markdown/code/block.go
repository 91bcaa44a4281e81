package code

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// Block is a code block, ready to be shown.
type Block struct {
	Meta
	// Text is the code without magic comments.
	Text string
	// Annotated still has notations such as [!code ++], which say in plain text what the page shows by style.
	Annotated string
	lines     []line
}

// NewBlock prepares text, which has no final line break.
func NewBlock(meta Meta, text string) Block {
	block := Block{Meta: meta}
	annotated, marked := markLines(text, meta)
	block.Annotated = annotated
	block.Text, block.lines = readNotations(annotated, marked, meta)
	return block
}

// Highlight appends the inside of the block's code element. An error is that of appendHTML,
// and the HTML is complete all the same.
func (b Block) Highlight(dst []byte, appendHTML highlight.Func) ([]byte, error) {
	if b.lines == nil && !b.Numbered {
		return appendHTML(dst, b.Language, b.Text)
	}
	html, err := appendHTML(nil, b.Language, b.Text)
	texts := strings.Split(b.Text, "\n")
	for i, highlighted := range bytes.Split(html, []byte("\n")) {
		var shown line
		if i < len(b.lines) {
			shown = b.lines[i]
		}
		dst = shown.appendTo(dst, texts[i], highlighted)
	}
	return dst, err
}

// Figure returns the block as the theme shows it, given its highlighted HTML.
func (b Block) Figure(html []byte) dom.Node {
	figure := dom.NewElement("figure", append(make([]dom.Attr, 0, 4), dom.Attr{Name: "class", Value: "oc-code"}))
	figure.SetUnlessEmpty("data-language", b.Language)
	if b.Numbered {
		figure.Set("data-numbered", "")
	}
	if b.Numbered && b.FirstLine != 1 {
		figure.Set("style", "--oc-first-line:"+strconv.Itoa(b.FirstLine))
	}
	if b.Title != "" {
		figure.Children = append(figure.Children, dom.NewElement("figcaption", nil, dom.NewText(b.Title)))
	}
	code := dom.NewElement("code", nil, &dom.Node{Kind: dom.Markup, Text: b.Text, HTML: html})
	figure.Children = append(figure.Children, dom.NewElement("pre", []dom.Attr{{Name: "tabindex", Value: "0"}}, code))
	return *figure
}

// Component returns the block for an app that renders code itself, given its highlighted HTML.
func (b Block) Component(html []byte) dom.Node {
	node := dom.Node{Kind: dom.Component, Name: "CodeBlock", Attrs: []dom.Attr{{Name: "code", Value: b.Text}, {Name: "html", Value: string(html)}}}
	node.SetUnlessEmpty("language", b.Language)
	node.SetUnlessEmpty("title", b.Title)
	node.SetUnlessEmpty("metastring", b.Rest)
	if b.Numbered {
		node.Set("numbered", true)
		node.Set("firstLine", b.FirstLine)
	}
	return node
}
