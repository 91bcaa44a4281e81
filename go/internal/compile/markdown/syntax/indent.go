package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// codeIndent is the indentation that makes code in CommonMark.
const codeIndent = 4

// indentation settles what four spaces mean. Docusaurus 2 makes code of them and Docusaurus 3
// ignores them, and a file does not say which it was written for. Within a tag they are ignored.
// Elsewhere the first line decides.
type indentation struct{ blockDefaults }

func (p indentation) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityBeforeCode) }

func (indentation) Trigger() []byte             { return nil }
func (indentation) CanAcceptIndentedLine() bool { return true }

func (indentation) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	whole, _ := reader.PeekLine()
	indent, _ := util.IndentWidth(whole, reader.LineOffset())
	if indent < codeIndent || util.IsBlank(whole) {
		return nil, parser.NoChildren
	}
	file := fileOf(pc, reader)
	line, start := restOfLine(reader)
	markdown := file.opensBlock(line, start)
	if last := pc.LastOpenedBlock().Node; !markdown && (last == nil || !ast.IsParagraph(last)) {
		markdown = parent.Kind() == KindIndented || file.isInTag(start) || readsAsProse(line, file.isMDXFile() || parent.Kind() == KindAdmonition)
	}
	if !markdown {
		return nil, parser.NoChildren
	}
	node := &Indented{width: indent - indent%codeIndent}
	skipIndent(reader, node.width)
	return node, parser.HasChildren
}

func (indentation) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	width := node.(*Indented).width
	line, _ := reader.PeekLine()
	indent, _ := util.IndentWidth(line, reader.LineOffset())
	if indent < width && !util.IsBlank(line) && !inVerbatimBlock(reader, pc) {
		return parser.Close
	}
	skipIndent(reader, min(indent, width))
	return parser.Continue | parser.HasChildren
}

func skipIndent(reader text.Reader, width int) {
	line, _ := reader.PeekLine()
	if pos, padding := util.IndentPosition(line, reader.LineOffset(), width); pos > 0 {
		reader.AdvanceAndSetPadding(pos, padding)
	}
}

var (
	// A single # may be a comment, and "- key:" YAML.
	markdownBlock = regexp.MustCompile("^(?:```|~~~|:::|#{2,6} |(?:[-*+]|\\d{1,9}[.)])[ \t]+\\S|<!--|\\{/\\*)")
	yamlItem      = regexp.MustCompile(`^- [a-z][\w-]*:(?: \S+)?$`)
	anyBlock      = regexp.MustCompile(`^(?:#{1,6} |>|- |</?[A-Za-z])`)
	leadingTag    = regexp.MustCompile(`^</?([A-Za-z]\w*)`)
	markdownLine  = regexp.MustCompile(`^(?:!?\[[^\]]*\][(\[:]|\|.*\|$|\*\*\S|> [A-Z*_]|<(?:img|br|details|iframe|video)\b)`)
	inlineMarkup  = regexp.MustCompile("`[^`]+`|\\]\\([^)]*\\)")
	sentence      = regexp.MustCompile(`^(?:\p{Lu}[\p{Ll}']*,? [^;{}=\\]*(?:[.:!?]|(?: \p{Ll}+,?){4})|\p{Lo}[^;{}=]*)$`)
	codeLine      = regexp.MustCompile(`[;{}]$|^(?:\$ |//|#!|import |export )`)
)

// opensBlock reports whether an indented line starts a Markdown block or a tag, beyond doubt.
func (f *File) opensBlock(line []byte, start int) bool {
	if markdownBlock.Match(line) && !yamlItem.Match(line) {
		return true
	}
	if line[0] == '|' {
		_, below, _ := bytes.Cut(f.Source[start:], []byte("\n"))
		below, _, _ = bytes.Cut(below, []byte("\n"))
		return tableRule.Match(below)
	}
	if tag := leadingTag.FindSubmatch(line); tag != nil && f.isBound(string(tag[1])) {
		return true
	}
	return anyBlock.Match(line) && f.isInTag(start)
}

// readsAsProse gives the benefit of the doubt to code, unless prose is likely.
func readsAsProse(line []byte, likely bool) bool {
	if likely {
		return !codeLine.Match(line) || line[0] == '<' || line[0] == '{'
	}
	words := inlineMarkup.ReplaceAll(line, []byte("x"))
	return markdownLine.Match(line) || sentence.Match(words) || line[0] == '`' && bytes.Count(line, []byte("`")) > 1
}
