package markdown

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/code"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var codeBlocks = feature{
	renderers: renderers{ast.KindCodeBlock: whole(renderIndentedCode), ast.KindFencedCodeBlock: whole(renderFence)},
	builtins:  map[string]builtin{"CodeBlock": {module: codeBlockModule, resolve: ifStatic(resolveCodeBlock)}},
}

const codeBlockModule = "@theme/CodeBlock"

// codeNode returns a highlighted block: a component if the site renders code itself.
// The node may hold on to buffer.
func codeNode(files *loader, block code.Block, buffer []byte, from *file, offset int) dom.Node {
	appendHTML := files.input.Highlight
	if appendHTML == nil {
		appendHTML = highlight.Append
	}
	html, err := block.Highlight(buffer, appendHTML)
	if err != nil {
		from.Report(diag.HighlightStalled, offset, fmt.Sprintf("this %s code is not highlighted: %v", block.Language, err),
			"Check its language, or split very long lines.")
	}
	if files.compiler.overrides["CodeBlock"] {
		return block.Component(html)
	}
	return block.Figure(html)
}

// highlightBuffer has room for the HTML of most blocks, on its way to the stream.
type highlightBuffer [16 << 10]byte

var highlightBuffers = sync.Pool{New: func() any { return new(highlightBuffer) }}

func writeCode(r *renderer, block code.Block, source ast.Node) {
	buffer := highlightBuffers.Get().(*highlightBuffer)
	defer highlightBuffers.Put(buffer)
	node := codeNode(r.files, block, buffer[:0], r.scope.file, source.Pos())
	r.Add(node)
	r.endLine(node)
}

func codeIn(node ast.Node, source []byte) string {
	var text strings.Builder
	lines := node.Lines().Sliced(0, node.Lines().Len())
	if len(lines) > 0 {
		text.Grow(lines[len(lines)-1].Stop - lines[0].Start)
	}
	for _, line := range lines {
		text.Write(line.Value(source))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func renderIndentedCode(r *renderer, node *ast.CodeBlock) {
	writeCode(r, code.NewBlock(code.Meta{}, r.compiler.fill(codeIn(node, r.scope.file.Source))), node)
	for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
		fillInCopy(r, r.scope.file.Source[line.Start:line.Stop], asTyped)
	}
}

func renderFence(r *renderer, node *ast.FencedCodeBlock) {
	file := r.scope.file
	if r.compiler.options.Math.On && syntax.TeXOf(node, file.Source) != nil {
		renderFormula(r, node)
		return
	}
	var meta code.Meta
	if node.Info != nil {
		meta = code.ParseMeta(syntax.Decode(node.Info.Value(file.Source)))
		meta.Title = r.compiler.fill(meta.Title)
		fillInCopy(r, node.Info.Value(file.Source), asTyped)
	}
	written := codeIn(node, file.Source)
	text := r.compiler.fill(written)
	// A fence that has code of its own may use file= as a mere label.
	if meta.File != "" && (strings.TrimSpace(text) == "" || strings.HasPrefix(meta.File, ".") || strings.HasPrefix(meta.File, "@site/")) {
		if content, ok := readCodeFile(r.files, file, meta.File, node.Pos()); ok {
			name, _, _ := strings.Cut(meta.File, "#")
			text, meta.Language = content, cmp.Or(meta.Language, strings.TrimPrefix(path.Ext(name), "."))
		}
	}
	meta.Comments = r.compiler.options.MagicComments
	block := code.NewBlock(meta, text)
	if node.Info != nil && block.Annotated != written {
		end := node.Info.Segment.Stop
		if lines := node.Lines(); lines.Len() > 0 {
			end = lines.At(lines.Len()-1).Stop - 1
		}
		r.scope.copy.replace(node.Info.Segment.Stop, end, "\n"+block.Annotated)
	}
	switch options := &r.compiler.options; {
	case meta.Npm2Yarn && options.Npm2Yarn:
		writeManagerTabs(r, meta, text, node)
	case options.Diagrams.On && strings.EqualFold(meta.Language, "mermaid"):
		writeDiagram(r, meta.Title, text, node)
	default:
		writeCode(r, block, node)
	}
}

// writeManagerTabs writes npm commands once for each package manager.
func writeManagerTabs(r *renderer, meta code.Meta, commands string, source ast.Node) {
	tabs := dom.Node{Kind: dom.Component, Name: "Tabs"}
	if r.compiler.options.SyncNpm2Yarn {
		tabs.Set("groupId", "npm2yarn")
	}
	r.Open(tabs)
	for _, manager := range code.Managers {
		tab := dom.Node{Kind: dom.Component, Name: "TabItem", Attrs: []dom.Attr{{Name: "value", Value: manager.Name}, {Name: "label", Value: manager.Label}}}
		r.Open(tab)
		writeCode(r, code.NewBlock(meta, manager.Convert(commands)), source)
		r.Close(tab)
	}
	r.Close(tabs)
}

// readCodeFile returns the text of a file or, after a fragment such as #L3-L9, of some of its lines.
func readCodeFile(files *loader, from *file, written string, offset int) (string, bool) {
	written, lines, hasRange := strings.Cut(written, "#L")
	name, inside := files.nameInSite(from, strings.Replace(written, "<rootDir>/", "@site/", 1), offset, diag.MissingCodeFile)
	if !inside {
		return "", false
	}
	if !files.exists(name) {
		from.Report(diag.MissingCodeFile, offset, fmt.Sprintf("there is no file %s to show", name),
			"Name it relative to this page, or starting with @site/.")
		return "", false
	}
	content, ok := files.read(from, name, offset)
	if !ok || !hasRange {
		return strings.TrimRight(string(content), "\n"), ok
	}
	text, err := code.Excerpt(string(content), lines)
	if err != nil {
		from.Report(diag.InvalidValue, offset, fmt.Sprintf("cannot show #L%s of %s: %v", lines, name, err),
			"Name lines that the file has, as in #L3, #L3-L9, or #L3- for all from there on.")
	}
	return text, err == nil
}

// resolveCodeBlock highlights a CodeBlock tag just like a fence, unless only the browser can tell its code.
func resolveCodeBlock(r *resolver, node *dom.Node, tag authoredTag) {
	children := dom.Ungroup(node.Children)
	if slices.ContainsFunc(children, func(child *dom.Node) bool { return child.Kind == dom.Component }) {
		r.importDefault(node, codeBlockModule, tag)
		return
	}
	language := node.String("language")
	if _, class, found := strings.Cut(node.String("className"), "language-"); found && language == "" {
		language, _, _ = strings.Cut(class, " ")
	}
	meta := code.ParseMeta(language)
	meta.Add(node.String("metastring"))
	meta.Comments = r.compiler.options.MagicComments
	meta.Title = cmp.Or(meta.Title, node.String("title"))
	switch numbers := node.Get("showLineNumbers").(type) {
	case bool:
		meta.Numbered = numbers
	case float64:
		meta.Numbered, meta.FirstLine = true, int(numbers)
	}
	var parts []string
	for _, child := range dom.MergeText(children) {
		parts = append(parts, child.TextContent())
	}
	*node = codeNode(r.files, code.NewBlock(meta, strings.Trim(strings.Join(parts, "\n"), "\n")), nil, tag.scope.file, tag.Start)
}
