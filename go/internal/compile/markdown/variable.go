package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var variables = feature{
	parser: func(options Options) goldmark.Extender {
		if len(options.Variables) == 0 {
			return nil
		}
		return options.Variables
	},
	renderers: renderers{syntax.KindFilledCode: between("<code>", "</code>")},
}

// fill replaces the variables in an address, a title or code.
func (c *Compiler) fill(text string) string { return c.options.Variables.Fill(text) }

// fillInCopy replaces, in the copy, the variables in a slice of the source.
func fillInCopy(r *renderer, part []byte, escape func(string) string) {
	if len(r.compiler.options.Variables) == 0 {
		return
	}
	if offset, ok := r.scope.file.OffsetOf(part); ok {
		for _, use := range r.compiler.options.Variables.UsesIn(string(part), offset) {
			r.scope.copy.replace(use.Start, use.End, escape(use.Value))
		}
	}
}

var quotedValue = regexp.MustCompile(`=(?:"[^"]*"|'[^']*')`)

// fillTagInCopy fills the quoted attributes of a tag. Braces elsewhere in it are JavaScript.
func fillTagInCopy(r *renderer, tag []byte) {
	if len(r.compiler.options.Variables) == 0 {
		return
	}
	for _, value := range quotedValue.FindAllIndex(tag, -1) {
		fillInCopy(r, tag[value[0]:value[1]], dom.Escape)
	}
}

// fillTitleInCopy looks for the title of a link or an image, of which goldmark keeps no position.
func fillTitleInCopy(r *renderer, node ast.Node, title []byte) {
	if r.compiler.options.Variables.UsesIn(string(title), 0) == nil {
		return
	}
	rest := r.scope.file.Source[max(node.Pos(), 0):]
	if start := bytes.Index(rest, []byte(`"`+string(title)+`"`)); start >= 0 {
		fillInCopy(r, rest[start+1:][:len(title)], dom.Escape)
	}
}

func asTyped(value string) string { return value }

var markupCharacter = regexp.MustCompile("[\\\\`*_~<>\\[\\]{}&|#=]")

// valueInCopy returns Markdown that shows the value of a variable in prose or inline code.
func valueInCopy(use syntax.Use) string {
	value := strings.ReplaceAll(use.Value, "\n", " ")
	if use.InProse {
		return markupCharacter.ReplaceAllString(value, `\$0`)
	}
	return value
}

// htmlFiller fills the text and attributes of raw HTML on their way to the page.
type htmlFiller struct {
	*renderer
	// inCode is set within a script or a style sheet, where a value would not stay text.
	inCode bool
}

func (f *htmlFiller) Open(node dom.Node) {
	f.inCode = node.Name == "script" || node.Name == "style"
	f.renderer.Open(f.fillAttributes(node))
}

func (f *htmlFiller) Add(node dom.Node) { f.renderer.Add(f.fillAttributes(node)) }

func (f *htmlFiller) Close(node dom.Node) {
	f.inCode = false
	f.renderer.Close(node)
}

func (f *htmlFiller) WriteText(text string) {
	if !f.inCode {
		text = f.compiler.fill(text)
	}
	f.renderer.WriteText(text)
}

func (f *htmlFiller) fillAttributes(node dom.Node) dom.Node {
	for i, attr := range node.Attrs {
		if text, ok := attr.Value.(string); ok {
			node.Attrs[i].Value = f.compiler.fill(text)
		}
	}
	return node
}
