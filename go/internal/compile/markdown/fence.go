package markdown

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/code"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

func (p *page) codeOf(node ast.Node) string {
	var text strings.Builder
	lines := node.Lines().Sliced(0, node.Lines().Len())
	if len(lines) > 0 {
		text.Grow(lines[len(lines)-1].Stop - lines[0].Start)
	}
	for _, line := range lines {
		text.Write(line.Value(p.scope.file.Source))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func (p *page) indentedCode(node *ast.CodeBlock) {
	p.writeCode(code.NewBlock(code.Meta{}, p.codeOf(node)), p.scope.file, node.Pos())
}

func (p *page) fencedCode(node *ast.FencedCodeBlock) {
	file := p.scope.file
	var meta code.Meta
	if node.Info != nil {
		meta = code.ParseMeta(syntax.Decode(node.Info.Value(file.Source)))
	}
	written := p.codeOf(node)
	text := written
	// A fence that has code of its own may use file= as a mere label.
	if meta.File != "" && (strings.TrimSpace(text) == "" || strings.HasPrefix(meta.File, ".") || strings.HasPrefix(meta.File, "@site/")) {
		if content, ok := p.codeFile(meta.File, node.Pos()); ok {
			text = content
			name, _, _ := strings.Cut(meta.File, "#")
			meta.Language = cmp.Or(meta.Language, strings.TrimPrefix(path.Ext(name), "."))
		}
	}
	if !meta.Npm2Yarn || !p.compiler.options.Npm2Yarn {
		block := code.NewBlock(meta, text)
		if node.Info != nil && block.Text != written {
			p.inlineInTwin(node, block.Text)
		}
		p.writeCode(block, file, node.Pos())
		return
	}
	if text != written {
		p.inlineInTwin(node, text)
	}
	tabs := dom.Node{Kind: dom.Component, Name: "Tabs"}
	if p.compiler.options.SyncNpm2Yarn {
		tabs.Set("groupId", "npm2yarn")
	}
	p.Open(tabs)
	for _, manager := range code.Managers {
		tab := dom.Node{Kind: dom.Component, Name: "TabItem", Attrs: []dom.Attr{{Name: "value", Value: manager.Name}, {Name: "label", Value: manager.Label}}}
		p.Open(tab)
		p.writeCode(code.NewBlock(meta, manager.Convert(text)), file, node.Pos())
		p.Close(tab)
	}
	p.Close(tabs)
}

// codeFile returns the text of a file or, after a fragment such as #L3-L9, of some of its lines.
func (p *page) codeFile(written string, offset int) (string, bool) {
	file := p.scope.file
	written, fragment, hasRange := strings.Cut(written, "#L")
	name, inside := p.nameInSite(file, strings.Replace(written, "<rootDir>/", "@site/", 1), offset, diag.MissingCodeFile)
	if !inside {
		return "", false
	}
	if !p.input.Files.Exists(name) {
		file.Report(diag.MissingCodeFile, offset, fmt.Sprintf("there is no file %s to show", name),
			"Name it relative to this page, or starting with @site/.")
		return "", false
	}
	content, ok := p.read(file, name, offset)
	if !ok || !hasRange {
		return strings.TrimRight(string(content), "\n"), ok
	}
	text, err := code.Excerpt(string(content), fragment)
	if err != nil {
		file.Report(diag.InvalidValue, offset, fmt.Sprintf("cannot show #L%s of %s: %v", fragment, name, err),
			"Name lines that the file has, as in #L3, #L3-L9, or #L3- for all from there on.")
	}
	return text, err == nil
}

func (p *page) inlineInTwin(node *ast.FencedCodeBlock, text string) {
	end := node.Info.Segment.Stop
	if lines := node.Lines(); lines.Len() > 0 {
		end = lines.At(lines.Len()-1).Stop - 1
	}
	p.scope.twin.replace(node.Info.Segment.Stop, end, "\n"+text)
}

func (p *page) writeCode(block code.Block, from *file, offset int) {
	var err error
	if p.compiler.overrides["CodeBlock"] {
		var html []byte
		html, err = block.AppendCode(nil)
		p.Add(codeComponent(block, string(html)))
	} else {
		var html []byte
		html, err = block.AppendFigure(p.AvailableBuffer())
		p.Write(append(html, '\n'))
	}
	if err != nil {
		from.Report(diag.HighlightStalled, offset, fmt.Sprintf("this %s code is not highlighted: %v", block.Language, err),
			"Check its language, or split very long lines.")
	}
}

func codeComponent(block code.Block, html string) dom.Node {
	node := dom.Node{Kind: dom.Component, Name: "CodeBlock", Attrs: []dom.Attr{{Name: "code", Value: block.Text}, {Name: "html", Value: html}}}
	for name, value := range map[string]string{"language": block.Language, "title": block.Title, "metastring": block.Rest} {
		if value != "" {
			node.Set(name, value)
		}
	}
	if block.Numbered {
		node.Set("numbered", true)
		node.Set("firstLine", block.FirstLine)
	}
	return node
}

// resolveCodeBlock highlights a typed CodeBlock just like a fence.
func (p *page) resolveCodeBlock(node *dom.Node, at *typedTag) {
	language := node.String("language")
	if _, class, found := strings.Cut(node.String("className"), "language-"); found && language == "" {
		language, _, _ = strings.Cut(class, " ")
	}
	meta := code.ParseMeta(language)
	meta.Add(node.String("metastring"))
	meta.Title = cmp.Or(meta.Title, node.String("title"))
	switch numbers := node.Get("showLineNumbers").(type) {
	case bool:
		meta.Numbered = numbers
	case float64:
		meta.Numbered, meta.FirstLine = true, int(numbers)
	}
	var parts []string
	for _, child := range dom.MergeText(dom.Ungroup(node.Children)) {
		parts = append(parts, child.TextContent())
	}
	start := p.Len()
	p.writeCode(code.NewBlock(meta, strings.Trim(strings.Join(parts, "\n"), "\n")), at.scope.file, at.offset)
	*node = *p.build(start).Root
}
